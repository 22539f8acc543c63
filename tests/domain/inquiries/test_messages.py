from contextlib import closing

import pytest

from mansard.demo import load_demo
from mansard.domain.agency import Agency
from mansard.domain.catalogue.listing import Listing, Status
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.inquiries.claims import contradicted
from mansard.domain.inquiries.contacts import find_contact, names_a_time
from mansard.domain.inquiries.criteria import read_criteria
from mansard.domain.inquiries.directory import Directory
from mansard.domain.inquiries.references import id_references, named_references, position_references
from mansard.settings import Settings

FIELDS = ("id", "title", "address", "city", "locality", "property_type", "bedrooms", "rooms", "currency", "offer_type")
ROWS = [
    ("HH-1001", "Bright flat", "Osterstraße 4", "Hamburg", "Eimsbüttel", "apartment", 2, 3, "EUR", "rent"),
    ("2559_347614", "The Old Forge", "Mill Road", "York", "Haxby", "house", 4, None, "GBP", "sale"),
    ("1500", "Studio", None, "York", "Haxby", "studio", 1, None, "GBP", "rent"),
]


@pytest.fixture(scope="module")
def names(tmp_path_factory):
    with closing(Agency(Settings(home=tmp_path_factory.mktemp("names"), database_url=None))) as agency:
        agency.service(Catalogue).save(Listing(**dict(zip(FIELDS, row, strict=True))) for row in ROWS)
        yield agency.service(Directory).names()


def test_digits_that_make_no_number_are_no_id(names):
    assert id_references("²③٤ please", names) == []


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("is hh 1001 free", [("HH-1001",)]),
        ("HH1001 or 2559-347614?", [("HH-1001",), ("2559_347614",)]),
        ("what about 347614", [("2559_347614",)]),
        ("listing 1500", [("1500",)]),
        ("anything under 1500?", []),
        ("is it £1500", []),
        ("and HH-7777?", [()]),
        ("my number is 0171 5550123", []),
    ],
)
def test_ids_are_found_however_typed(names, text, ids):
    assert [found.ids for found in id_references(text, names)] == ids


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("die Wohnung in der Osterstr.", [("HH-1001",)]),
        ("is the old forge listed", [("2559_347614",)]),
        ("the studio in Haxby", [("1500",)]),
        ("the one in Haxby", [("2559_347614", "1500")]),
        ("how far is it to Eimsbüttel", []),
    ],
)
def test_listings_are_found_by_name(names, text, ids):
    assert [found.ids for found in named_references(text, names, (), strict=True)] == ids


def test_a_position_is_not_a_floor():
    assert [found.ids for found in position_references("the second one", ["A", "B"], [])] == [("B",)]
    assert position_references("is it on the second floor", ["A", "B"], []) == []


@pytest.mark.parametrize(
    ("text", "wishes"),
    [
        ("2+ bed in York, no pets", {"city": "York", "min_bedrooms": 2}),
        ("2-3 Zimmer ab 60 qm", {"min_rooms": 2, "max_rooms": 3.5, "min_area_m2": 60}),
        ("£300 pw max", {"max_price": 1300, "currency": "GBP", "offer_type": "rent"}),
        ("I earn 4,000 €, so up to 1,200", {"max_price": 1200}),
        ("moving from Berlin to Cologne", {"city": "Köln"}),
        ("house under 400k", {"property_type": "house", "max_price": 400_000, "offer_type": "sale"}),
    ],
)
def test_criteria(names, text, wishes):
    assert read_criteria(text, names, "en") == wishes


def test_a_refinement_keeps_the_other_criteria(names):
    before = {"city": "Hamburg", "max_price": 2000, "currency": "EUR"}
    assert read_criteria("and under 1,500?", names, "en", before) == before | {"max_price": 1500}


def test_contacts_and_times():
    assert find_contact("jo@example.org or +44 7700 900123.") == "jo@example.org, +44 7700 900123"
    assert find_contact("from 01.03.2031 for 1 250 000 €, ref 2559_347614") is None
    assert names_a_time("Samstagvormittag")
    assert not names_a_time("Guten Morgen")


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("The rent is €1,200 and the deposit is €3,000.", ["price"]),
        ("It has 90 m².", ["area_m2"]),
        ("The rent is €1,000.", []),
        ("My budget for rent is €800.", []),
        ("The garden has 200 m².", []),
        ("The service charge is €150.", []),
    ],
)
def test_only_what_the_record_contradicts_is_wrong(text, fields):
    listing = Listing(id="A", title="Flat", offer_type="rent", currency="EUR", price=1000, deposit=3000, area_m2=70)
    assert contradicted(text, listing) == fields


def test_the_directory_follows_the_published_catalogue(any_agency):
    load_demo(any_agency)
    directory, catalogue = any_agency.service(Directory), any_agency.service(Catalogue)
    assert directory.names().entries(["HH-1001"])[0].title == catalogue.get("HH-1001").title
    catalogue.save([catalogue.get("HH-1001").model_copy(update={"status": Status.LET})])
    assert directory.names().entries(["HH-1001"]) == []
