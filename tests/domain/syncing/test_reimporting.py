import io
import json

import pytest
from PIL import Image
from sqlalchemy import select

from mansard.domain import audit
from mansard.domain.access import OPERATOR
from mansard.domain.catalogue.editing import Editor
from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.search import Criteria, search_listings
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.catalogue.tables import listings
from mansard.domain.imports.exports import export_listings
from mansard.domain.imports.feed import Feed
from mansard.domain.inquiries.directory import Directory
from mansard.domain.submissions.photos import Photos
from mansard.domain.syncing import saving
from mansard.domain.syncing.sources import Sources
from mansard.errors import BadInputError, ConflictError
from tests.support.feeds import feed, flat, stored


def edit(agency, listing_id, changes):
    return agency.service(Editor).edit(OPERATOR, listing_id, changes)


def counts(report):
    return report.imported, report.updated, report.unchanged, report.withdrawn


def offered(agency, **criteria):
    return [found.id for found in search_listings(agency, Criteria(**criteria)).listings]


def test_only_what_changed_is_written(any_agency):
    def stamps():
        with any_agency.db.read() as connection:
            return dict(connection.execute(select(listings.c.id, listings.c.updated_at)).all())

    feed(any_agency, flat("A", facing="east", view="park"), flat("B"))
    before = stamps()
    rows = [flat("A", view="park", facing="east"), flat("B", price=950), flat("C")]
    assert counts(feed(any_agency, *rows, dry_run=True)) == (1, 1, 1, 0)
    assert stamps() == before
    assert counts(feed(any_agency, *rows)) == (1, 1, 1, 0)
    assert (stamps()["A"], stamps()["B"] != before["B"]) == (before["A"], True)
    assert offered(any_agency, min_price=920) == ["B"]


def test_sold_and_let_stock_is_kept_but_never_offered(agency):
    feed(agency, flat("A"), flat("B"), flat("C"))
    feed(agency, flat("A", status="let"), flat("B", status="sold"))
    feed(agency, flat("C"), full=True)
    assert stored(agency, "status") == {"A": "let", "B": "sold", "C": "published"}
    assert (offered(agency), agency.service(Catalogue).published("A")) == (["C"], None)


def test_two_sources_share_an_id(any_agency):
    feed(any_agency, flat("1"), source="north")
    report = feed(any_agency, flat("1", price=500), flat("1-south", price=600), flat("2"), source="South")
    assert [(new.feed_id, new.id) for new in report.renamed] == [("1", "1-south-2")]
    assert counts(feed(any_agency, flat("1", price=550), source="south", full=True)) == (0, 1, 0, 2)
    assert stored(any_agency, "price") == {"1": 900, "1-south-2": 550, "1-south": 600, "2": 900}
    assert offered(any_agency) == ["1", "1-south-2"]


def test_a_feed_never_takes_a_brokers_listing(agency):
    agency.service(Catalogue).save([Listing(**flat("ML-1", price=700), owner_id="key_1")])
    feed(agency, flat("ML-1"))
    assert stored(agency, "price") == {"ML-1": 700, "ML-1-import": 900}


def test_unnamed_tables_are_told_apart_by_what_their_ids_stand_for(agency):
    theirs = flat("1", title="Barn", city="York", currency="GBP", price=400)
    feed(agency, flat("1"), name="march.json")
    assert counts(feed(agency, flat("1", title="Bright flat", price=950), name="april.json")) == (0, 1, 0, 0)
    report = feed(agency, theirs, name="York.json")
    assert (report.source, "--source import" in report.warnings[0]) == ("import-file-york", True)
    assert counts(feed(agency, theirs | {"price": 450}, name="York (1).json")) == (0, 1, 0, 0)
    assert stored(agency, "price") == {"1": 950, "1-import-file-york": 450}


def test_a_strangers_full_file_withdraws_nothing_of_ours(agency):
    feed(agency, flat("A"), flat("B"))
    assert counts(feed(agency, flat("X"), flat("Y"), name="york.json", full=True)) == (2, 0, 0, 0)
    assert counts(feed(agency, flat("X"), name="york-2.json", full=True)) == (0, 0, 1, 1)
    assert offered(agency) == ["A", "B", "X"]


def test_only_a_full_feed_withdraws_and_a_listing_can_return(agency):
    feed(agency, flat("A"), flat("B"))
    assert counts(feed(agency, flat("A"))) == (0, 0, 1, 0)
    assert counts(feed(agency, flat("A"), full=True, dry_run=True)) == (0, 0, 1, 1)
    assert offered(agency) == ["A", "B"]
    assert counts(feed(agency, flat("A"), full=True)) == (0, 0, 1, 1)
    assert counts(feed(agency, flat("A"), full=True)) == (0, 0, 1, 0)
    assert (offered(agency), agency.service(Editor).entry(OPERATOR, "B").edits) == (["A"], [])
    assert counts(feed(agency, flat("A"), flat("B"), full=True)) == (0, 1, 1, 0)
    assert offered(agency) == ["A", "B"]


@pytest.mark.parametrize(
    ("rows", "left", "warning"),
    [
        ([flat("A"), flat("B", price="cheap")], ["A", "B"], ""),
        ([flat("A"), flat("")], ["A", "B", "C"], "id of rejected row 2 is unknown"),
        ([flat("B", price="cheap")], ["A", "B", "C"], "no listing at all"),
    ],
)
def test_a_rejected_row_withdraws_nothing(agency, rows, left, warning):
    feed(agency, flat("A"), flat("B"), flat("C"))
    report = feed(agency, *rows, full=True)
    assert (offered(agency), warning in "".join(report.warnings)) == (left, True)


def test_a_feed_removes_only_its_own_ids(agency):
    feed(agency, flat("A"), source="north")
    feed(agency, flat("B"), source="south")
    with agency.db.write() as connection:
        removal = saving.Saving(connection, Feed("openimmo", removed_ids=["A", "B", "Z"]), "south", dry_run=False)
        removal.plan(connection, is_full=False)
        removal.write(connection)
    assert (removal.report.withdrawn, offered(agency)) == (1, ["A"])


def test_an_interrupted_import_leaves_nothing(any_agency, monkeypatch):
    def interrupt(*arguments, **options):
        raise KeyboardInterrupt

    feed(any_agency, flat("A"), flat("B"))
    rows = [flat("A", price=1), flat("C"), flat("D")]
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(saving, "_BATCH", 1)
        patch.setattr(Sources, "put", interrupt)
        feed(any_agency, *rows, full=True)
    assert (stored(any_agency, "price"), offered(any_agency)) == ({"A": 900, "B": 900}, ["A", "B"])
    assert counts(feed(any_agency, *rows, full=True)) == (2, 1, 0, 1)


def test_edits_survive_field_by_field_until_given_back(any_agency):
    feed(any_agency, flat("A", price="€210 pw", rooms=2, facing="east", view="park"))
    edit(any_agency, "A", {"price": 850, "details.facing": None, "private.note": "Keys at no. 4"})
    report = feed(any_agency, flat("A", price="€240 pw", rooms=3, facing="east", view="river"))
    entry = any_agency.service(Editor).entry(OPERATOR, "A")
    listing = entry.listing
    assert (listing.price, listing.advertised, listing.rooms) == (850, None, 3)
    assert (listing.details, listing.private) == ({"view": "river"}, {"note": "Keys at no. 4"})
    assert [(kept.id, kept.fields) for kept in report.kept_edits] == [("A", ["price"])]
    assert {e.field: e.feed_value for e in entry.edits} == {
        "price": 1040,
        "details.facing": "east",
        "private.note": None,
    }
    assert offered(any_agency, max_price=860) == ["A"]

    listing = any_agency.service(Editor).give_back(OPERATOR, "A", "price").listing
    assert (listing.price, listing.advertised.amount, listing.details) == (1040, 240, {"view": "river"})
    feed(any_agency, flat("A", price=999))
    assert stored(any_agency, "price") == {"A": 999}


def test_an_edited_status_holds_unless_the_feed_takes_the_listing_off_the_market(agency):
    feed(agency, flat("A"), flat("B", status="draft"), flat("C"))
    for listing_id, status in {"A": "let", "B": "published", "C": "withdrawn"}.items():
        edit(agency, listing_id, {"status": status})
    assert [(entry.action, entry.subject) for entry in audit.entries(agency)] == [("listing_published", "B")]
    feed(agency, flat("A", price=1), flat("B", status="draft", price=1), full=True)
    assert stored(agency, "status") == {"A": "let", "B": "published", "C": "withdrawn"}
    feed(agency, flat("B", status="let"), flat("C"))
    assert stored(agency, "status") == {"A": "let", "B": "let", "C": "withdrawn"}


def test_uploaded_photos_stand_beside_the_feeds(agency):
    picture = io.BytesIO()
    Image.new("RGB", (4, 4)).save(picture, "PNG")
    feed(agency, flat("A", photos=["https://example.org/1.jpg"]))
    uploaded = agency.service(Photos).add(OPERATOR, "A", picture.getvalue()).photo_id
    feed(agency, flat("A", photos=["https://example.org/2.jpg"]))
    assert stored(agency, "photos") == {"A": ["https://example.org/2.jpg", uploaded]}


def test_a_column_marked_private_stays_so_in_the_next_file(agency):
    feed(agency, flat("A", misc="will take 800"), mapping={"misc": "private"})
    report = feed(agency, flat("B", misc="in a hurry"))
    assert stored(agency, "details") == {"A": {}, "B": {}}
    assert "misc as private" in report.warnings[0]


def test_an_export_is_edited_in_place_and_moves_to_another_agency(agency, any_agency):
    feed(agency, flat("1"), source="north")
    feed(agency, flat("1", price=500), source="south")
    rows = json.loads(export_listings(agency.service(Catalogue).all(), "json"))
    rows[1]["title"] = "Loft"
    feed(any_agency, *rows)
    assert stored(any_agency, "title") == {"1": "Flat 1", "1-south": "Loft"}
    assert feed(any_agency, flat("1", price=550), source="south").updated == 1
    assert stored(any_agency, "price") == {"1": 900, "1-south": 550}
    assert stored(agency, "title")["1-south"] == ("Loft" if agency is any_agency else "Flat 1")


@pytest.mark.parametrize(
    "changes",
    [{"id": "B"}, {"colour": "red"}, {"price": -1}, {"title": " "}, {"currency": "EURO"}, {"details.price": "1"}],
)
def test_a_bad_edit_is_refused(agency, changes):
    feed(agency, flat("A"))
    with pytest.raises(BadInputError):
        edit(agency, "A", changes | {"rooms": 9})
    assert stored(agency, "rooms") == {"A": None}


def test_an_edit_does_not_publish_what_waits_for_moderation(agency):
    agency.service(Catalogue).save([Listing(**flat("ML-1"), status="pending", owner_id="key_1")])
    with pytest.raises(ConflictError, match="Moderation"):
        edit(agency, "ML-1", {"status": "published"})


def test_the_desks_names_follow_edits_and_feeds(any_agency):
    directory = any_agency.service(Directory)
    feed(any_agency, flat("A"), flat("B"))
    assert directory.names() is directory.names()
    edit(any_agency, "A", {"title": "Loft"})
    assert directory.names().entries(["A"])[0].title == "Loft"
    feed(any_agency, flat("A"), flat("C"), full=True)
    assert [entry.id for entry in directory.names().entries(["A", "B", "C"])] == ["A", "C"]
