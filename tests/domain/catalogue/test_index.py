from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from random import Random

import pytest
from sqlalchemy import delete, select

from mansard.demo.agency import demo_listings
from mansard.domain.agency import Agency
from mansard.domain.catalogue import changes
from mansard.domain.catalogue.listing import Listing, Status
from mansard.domain.catalogue.search import Criteria, search_listings
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.catalogue.tables import catalogue_state, listing_terms
from mansard.domain.inquiries.directory import Directory
from mansard.domain.inquiries.references import id_references, named_references
from mansard.storage.schema import now
from tests.support.index import index_built_anew, stored_index


def flat(listing_id, **fields):
    return Listing(**{"id": listing_id, "title": "Flat", "offer_type": "rent", "currency": "EUR"} | fields)


def found(agency, **criteria):
    return [listing.id for listing in search_listings(agency, Criteria(**criteria)).listings]


def named(agency, text, near=()):
    return [list(ref.ids) for ref in named_references(text, agency.service(Directory).names(), near, strict=False)]


def test_after_any_changes_the_index_is_what_a_fresh_one_would_be(any_agency):
    chance, demo = Random(3), demo_listings()
    for _ in range(12):
        # Few ids, so that a listing often takes another's place twice in one batch.
        updates = ({"id": f"X-{chance.randint(100, 106)}", "status": chance.choice(list(Status)[:3])} for _ in range(5))
        any_agency.service(Catalogue).save(chance.choice(demo).model_copy(update=update) for update in updates)
    kept_up = stored_index(any_agency)
    assert len(kept_up) > 100
    assert kept_up == index_built_anew(any_agency)


def test_workers_that_write_at_once_lose_none_of_each_others_listings(any_agency):
    def save_five(worker):
        with closing(Agency(any_agency.settings)) as own:
            for number in range(5):
                own.service(Catalogue).save([flat(f"W{worker}-{number}", city="Kiel", price=500 + number)])

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(save_five, range(3)))
    assert search_listings(any_agency, Criteria(city="Kiel")).total == 15
    assert stored_index(any_agency) == index_built_anew(any_agency)


def test_a_worker_whose_clock_is_behind_is_noticed_at_once(any_agency, monkeypatch):
    any_agency.service(Catalogue).save([flat("A", title="The Old Forge")])
    assert named(any_agency, "Is the Old Forge free?") == [["A"]]
    monkeypatch.setattr(changes, "now", lambda: now() - timedelta(hours=1))
    with closing(Agency(any_agency.settings)) as other:
        other.service(Catalogue).save([flat("A", title="Kestrel Barn")])
    assert named(any_agency, "Is the Old Forge free?") == []
    assert named(any_agency, "Is Kestrel Barn free?") == [["A"]]


def test_a_database_without_an_index_gets_one_when_it_is_opened(any_agency):
    any_agency.service(Catalogue).save([flat("A", city="Kiel")])
    with any_agency.db.write() as connection:
        connection.execute(delete(listing_terms))
        connection.execute(delete(catalogue_state))
    with closing(Agency(any_agency.settings)) as reopened:
        assert found(reopened, city="Kiel") == ["A"]


def test_a_snapshot_does_not_see_a_later_change(any_agency):
    any_agency.service(Catalogue).save([flat("A")])
    with any_agency.db.snapshot() as connection:
        before = connection.scalar(select(catalogue_state.c.changed_at))
        any_agency.service(Catalogue).save([flat("B")])
        assert changes.last_change(connection) == before


def test_endless_words_can_be_stored_and_found(any_agency):
    chance = Random(1)
    word = "".join(chr(chance.randint(0x4E00, 0x9FA5)) for _ in range(3000))
    any_agency.service(Catalogue).save([flat("A", title=f"{word} {word}", address=word, features=[word, "Boat house"])])
    assert found(any_agency, features=["boat house"]) == ["A"]


def test_the_words_of_a_place_must_stand_together(agency):
    rows = [flat("A", address="Mill Road 4"), flat("B", address="Station Road 1", locality="Mill Hill")]
    agency.service(Catalogue).save(rows)
    assert (found(agency, locality="Mill Road"), found(agency, locality="mill")) == (["A"], ["A", "B"])


@pytest.mark.parametrize(
    ("text", "near", "ids"),
    [
        ("How big is the house in Kiel?", (), ["K-1500"]),
        ("How big is the flat in Kiel?", ("K-1400",), ["K-1400"]),
        ("How big is the 5 bed flat in Kiel?", (), ["K-1007", "K-1207", "K-1407"]),
    ],
)
def test_one_listing_is_told_from_hundreds_in_its_city(agency, text, near, ids):
    flats = [flat(f"K-{n}", city="Kiel", bedrooms=5 if n % 200 == 7 else 2) for n in range(1000, 1500)]
    agency.service(Catalogue).save([*flats, flat("K-1500", title="House", city="Kiel")])
    assert named(agency, text, near) == [ids]


@pytest.mark.parametrize(
    ("place", "ids"), [("Elmwick", ["TOWN"]), ("Elmwick Road", ["ROAD"]), ("Elmwick Green", ["GREEN"])]
)
def test_a_title_does_not_take_the_first_word_of_a_longer_place(agency, place, ids):
    town = flat("TOWN", title="Sunny house in Elmwick")
    agency.service(Catalogue).save(
        [town, flat("ROAD", address="4 Elmwick Road"), flat("GREEN", locality="Elmwick Green")]
    )
    assert named(agency, f"How big is the house in {place}?") == [ids]


def test_an_ids_number_is_not_taken_for_one_that_ends_alike(agency):
    agency.service(Catalogue).save([flat("A-712345"), flat("A-812345")])
    names = agency.service(Directory).names()
    assert [reference.ids for reference in id_references("what about 812345", names)] == [("A-812345",)]
