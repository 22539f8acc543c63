import json
from datetime import date

import pytest

from mansard.demo import load_demo
from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.imports import rows
from mansard.domain.imports.exports import export_listings
from mansard.domain.imports.listings import import_listings
from mansard.domain.syncing.records import ImportOptions
from mansard.errors import MansardError

FLAT = {"id": "A-1", "title": "Flat", "offerType": "rent", "price": 900, "currency": "EUR", "city": "Hamburg"}
BLM = """#HEADER#
Version : 3
EOF : '^'
EOR : '~'
#DEFINITION#
AGENT_REF^ADDRESS_1^ADDRESS_2^TOWN^FEATURE1^PRICE^PROP_SUB_ID^BEDROOMS^LET_RENT_FREQUENCY^TRANS_TYPE_ID^DESCRIPTION^~
#DATA#
1_a^12^Mill Row^York^Tenure: freehold^250,000^3^3^^1^It\x92s ~5 min away.<p><b>Hall</b><br>Oak &amp; tile.</p>^~
1_b^3^Ash Lane^Leeds^Garden^300^8^1^0^2^Quiet.^~
1_c^cut short^~
#END#
"""


@pytest.fixture
def load(agency, tmp_path):
    def run(content, **options):
        text = json.dumps(content) if isinstance(content, list | dict) else content
        (tmp_path / "feed").write_bytes(text.encode() if isinstance(text, str) else text)
        report = import_listings(agency, tmp_path / "feed", **options)
        return report, list(agency.service(Catalogue).all())

    return run


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"livingAreaSqm": 78.5, "energyClass": "B"}, {"area_m2": 78.5, "area_basis": "living", "energy_class": "B"}),
        ({"area": "Lace Market"}, {"area_m2": None, "locality": "Lace Market"}),
        ({"Size (sq ft)": "1,000"}, {"area_m2": 92.9}),
        ({"area": {"value": 1000, "unit": "sqft"}}, {"area_m2": 92.9}),
        ({"LIVINGAREASQM": "78,5"}, {"area_m2": 78.5}),
        ({"city": "Ko\u0308ln", "title": "\x1b[32mFlat\x1b[0m"}, {"city": "Köln", "title": "Flat"}),
        ({"pets": "No pets allowed"}, {"pets": "no"}),
        ({"area": "65 m2"}, {"area_m2": 65}),
        ({"price": 1200, "currency": None, "priceUnit": "GBP/month"}, {"price": 1200, "currency": "GBP"}),
        ({"price": "1.2 Cr", "currency": "INR", "offerType": "For Sale"}, {"price": 12_000_000}),
        ({"price": "£300 pw", "currency": "GBP"}, {"price": 1300}),
        ({"price": "auf Anfrage"}, {"price": None}),
        ({"petsAllowed": False}, {"pets": "no"}),
        ({"petsAllowed": "on_request"}, {"pets": "on_request", "details": {}}),
        ({"pets": "cats only"}, {"pets": "on_request", "details": {"pets_note": "cats only"}}),
        ({"deposit": "3 Kaltmieten"}, {"deposit": None, "details": {"deposit_note": "3 Kaltmieten"}}),
        ({"floor": "-1", "yearBuilt": 0}, {"floor": -1, "year_built": None}),
        ({"hasBalcony": True, "elevator": "no"}, {"features": ["balcony"], "lacks": ["lift"]}),
        ({"propertyType": "Lagerhalle"}, {"property_type": "warehouse", "family": "industrial"}),
        ({"status": "Draft"}, {"status": "pending"}),
        ({"published": False}, {"status": "withdrawn"}),
        ({"city": None, "address": {"city": "Köln", "zip": "50672"}}, {"city": "Köln", "postcode": "50672"}),
        (
            {"facing": "east", "owner": {"name": "Eva", "city": "Kiel"}, "keyCode": "47", "misc": "eva@example.org"},
            {
                "details": {"facing": "east"},
                "private": {"owner_name": "Eva", "owner_city": "Kiel", "key_code": "47", "misc": "eva@example.org"},
            },
        ),
    ],
)
def test_usual_columns(load, given, expected):
    report, listings = load({"listings": [FLAT | given]})
    assert report.rejected == []
    assert listings[0].model_dump(mode="json", include=set(expected)) == expected


def test_a_german_spreadsheet(load):
    text = (
        "Bestand März\r\n\r\nObjekt-Nr.;Ort;Kaltmiete (€);Wohnfläche m²;Zimmer;Frei ab;Eigentümer\r\n"
        "007;Köln;1.250;78,5;2,5;01.03.2027;Müller\r\n;;;;;;\r\n"
    )
    report, [flat] = load(text.encode("cp1252"))
    assert (flat.id, flat.city, flat.offer_type, flat.price, flat.currency) == ("007", "Köln", "rent", 1250, "EUR")
    assert (flat.area_m2, flat.rooms, flat.available_from) == (78.5, 2.5, date(2027, 3, 1))
    assert (flat.private, report.rejected) == ({"eigentumer": "Müller"}, [])


def test_blm(load):
    report, [house, flat] = load(BLM)
    assert (house.title, house.price, house.tenure) == ("3-bedroom semi-detached house in York", 250_000, "freehold")
    assert house.description == "It’s ~5 min away.\nHall\nOak & tile."
    assert (flat.price, flat.advertised.amount, flat.advertised.period) == (1300, 300, "week")
    assert [bad.row for bad in report.rejected] == [3]


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"price": "-500,000"}, "negative"),
        ({"price": "cheap"}, "not a number"),
        ({"price": "900 - 1,100"}, "single number"),
        ({"price": ""}, "no price"),
        ({"price": "12 €/m²"}, "per area"),
        ({"price": "£900"}, "contradicts"),
        ({"id": ""}, "no id"),
        ({"id": "A-1"}, "same id as row 1"),
        ({"offerType": "swap"}, "neither sale nor rent"),
        ({"status": "perhaps"}, "known status"),
        ({"availableFrom": "2027-02-30"}, "not a date"),
        ({"city": "Mumbai", "area": 700}, "--area-unit"),
    ],
)
def test_a_bad_row_is_reported_while_the_rest_import(load, fault, reason):
    report, listings = load([FLAT, FLAT | {"id": "A-2"} | fault])
    assert [listing.id for listing in listings] == ["A-1"]
    assert report.rejected[0].row == 2
    assert reason in report.rejected[0].reason


def test_counts_and_dry_run(load):
    assert load([FLAT], dry_run=True)[1] == []
    load([FLAT, FLAT | {"id": "A-2"}])
    report, _ = load([FLAT, FLAT | {"id": "A-2", "price": 950}, FLAT | {"id": "A-3"}])
    assert (report.imported, report.updated, report.unchanged) == (1, 1, 1)


@pytest.mark.parametrize(
    "content", ["", '[{"id": ', "<xml/>", b"PK\x03\x04junk", "a,b\n1,2", 'id,price\n1,"2\n3,4', "[" * 9999]
)
def test_an_unreadable_file_is_one_error(load, content):
    with pytest.raises(MansardError):
        load(content)


def test_the_row_limit(load, monkeypatch):
    monkeypatch.setattr(rows, "MAX_ROWS", 1)
    with pytest.raises(MansardError, match="more than 1 rows"):
        load([FLAT, FLAT])


@pytest.mark.parametrize("file_format", ["json", "csv", "xlsx"])
def test_an_export_imports_unchanged(agency, load, file_format):
    load_demo(agency)
    odd = Listing(
        id="007", title="=1+1", offer_type="sale", currency="EUR", area_m2=65.032, floor=-1, description="'-a\n\n<b>"
    )
    agency.service(Catalogue).save([odd])
    before = list(agency.service(Catalogue).all())
    content = export_listings(before, file_format)
    assert file_format != "csv" or b",'=1+1," in content
    report, _ = load(content)
    assert (report.rejected, report.unchanged) == ([], len(before))


def test_the_commands(cli, tmp_path):
    (tmp_path / "feed.csv").write_text("ref,price,area\nX1,45000,700\n")
    code, _, error = cli("import", "listings", tmp_path / "feed.csv")
    assert (code, "--offer-type" in error) == (2, True)
    flags = ["--currency", "inr", "--offer-type", "rent", "--area-unit", "sqft", "--city", "Pune", "--json"]
    assert json.loads(cli("import", "listings", tmp_path / "feed.csv", *flags)[1])["imported"] == 1
    [flat] = json.loads(cli("export", "listings")[1])
    assert (flat["currency"], flat["area_m2"], flat["city"]) == ("INR", 65.03, "Pune")

    (tmp_path / "House Rules.md").write_bytes("# Regeln\r\n## Lärm\r\nLeise.".encode("utf-16"))
    for expected in ({"imported": 1, "unchanged": 0}, {"imported": 0, "unchanged": 1}):
        assert json.loads(cli("import", "policies", tmp_path, "--json")[1]) == expected | {
            "updated": 0,
            "kept_edits": [],
        }
    assert cli("import", "policies", tmp_path / "missing")[0] == 2


def test_one_page_of_a_feed_withdraws_nothing(load):
    records = [{"ListingKey": key, "ListPrice": 5000, "City": "Ely"} for key in ("K1", "K2")]
    full = ImportOptions(full=True)
    load({"value": records})
    assert load({"value": records[:1], "@odata.nextLink": "more"}, options=full)[0].withdrawn == 0
    assert load({"value": records[:1]}, options=full)[0].withdrawn == 1


def test_the_command_takes_what_settles_an_ambiguity(cli, tmp_path):
    (tmp_path / "feed.csv").write_text("ref,rent,area,available,city\nX1,900,65.032,01/02/2027,Kiel\n")
    assert cli("import", "listings", tmp_path / "feed.csv")[0] == 2
    cli("import", "listings", tmp_path / "feed.csv", "--decimal-mark", "point", "--date-order", "mdy")
    [flat] = json.loads(cli("export", "listings")[1])
    assert (flat["area_m2"], flat["available_from"]) == (65.03, "2027-01-02")


def test_a_dry_run_says_which_other_columns_are_public(load):
    report, _ = load([FLAT | {"Outlook": "park", "Key safe": "4711"}], dry_run=True)
    assert "Private columns: 'Key safe'" in report.warnings
    assert any("inquirers may be told: 'Outlook'" in note for note in report.warnings)
