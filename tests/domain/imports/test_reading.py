import gzip
import io
import json
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook

from mansard.domain import archives
from mansard.domain.imports.reading import read_feed
from mansard.domain.imports.record import Defaults
from mansard.errors import BadInputError, TooLargeError
from mansard.evals.feeds.suite import SAMPLES

FLAT = {"id": "A-1", "title": "Flat", "offerType": "rent", "price": 900, "currency": "EUR", "city": "Hamburg"}
TABLE = (
    "id,title,offer_type,price,city,area_m2\nA-1,Schöne Straße,rent,1250.50,Köln,78.5\nA-2,Café,sale,320000,Köln,90\n"
)
OPENIMMO = (SAMPLES / "openimmo.xml").read_text(encoding="utf-8")


def read(content, mapping=None, **defaults):
    text = json.dumps(content) if isinstance(content, list | dict) else content
    return read_feed(text.encode() if isinstance(text, str) else text, Defaults(**defaults), mapping)


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, member in files.items():
            archive.writestr(name, member)
    return content.getvalue()


def workbook(**sheets):
    book, content = Workbook(write_only=True), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


SAVED = {
    "Windows": TABLE.replace("\n", "\r\n").encode("cp1252"),
    "old Mac line ends": TABLE.replace("\n", "\r"),
    "Unicode text": TABLE.replace(",", "\t").encode("utf-16"),
    "German Excel": "sep=;\n" + TABLE.replace(",", ";").replace(".", ","),
    "title and notice": f"Stock, March\n\n{TABLE}\nAll figures without guarantee\n",
    "total": f"{TABLE}Total,,,321250.50,,\n",
    "total named in a later column": f"{TABLE},,,321250.50,Summe:,\n",
    "total with a remark": f"{TABLE}Total,,,321250.50,,checked\n",
    "units row": TABLE.replace("area_m2\n", "area\n,,,EUR,,m²\n"),
    "code fence": f"```csv\n{TABLE}```\n",
    "ids kept as text": TABLE.replace("A-1", '="A-1"'),
    "gzip": gzip.compress(TABLE.encode()),
    "zip": zipped({"out/stock.csv": TABLE, "__MACOSX/._stock.csv": "x", "1.jpg": "x"}),
    "zipped workbook": zipped({"stock.xlsx": workbook(Stock=[line.split(",") for line in TABLE.splitlines()])}),
    "JSON of lists": [line.split(",") for line in TABLE.splitlines()],
}


@pytest.mark.parametrize("name", SAVED)
def test_a_table_as_people_save_it(name):
    feed = read(SAVED[name])
    assert feed.rejected == []
    assert [(one.id, one.title, one.price, one.area_m2) for one in feed.listings] == [
        ("A-1", "Schöne Straße", 1250.5, 78.5),
        ("A-2", "Café", 320_000, 90),
    ]


def test_a_listing_that_only_holds_the_word_total_is_no_sum():
    feed = read(
        "id,title,price,city,a,b,c,d\nA-1,Total,900,,,,,\n7,Total,900,Bonn,,,,\n", offer_type="rent", currency="EUR"
    )
    assert [listing.id for listing in feed.listings] == ["A-1", "7"]


def test_a_spreadsheet_error_is_never_published():
    header = ["id", "title", "city", "rent", "status", "deposit", "description", "view"]
    rows = [
        ["A", "#REF!", "#NAME?", 900, None, "#VALUE!", "#VALUE!", "#DIV/0!"],
        ["B", "Flat", "Bonn", "#DIV/0!"],
        ["C", "Flat", "Bonn", 900, "#REF!"],
    ]
    feed = read(workbook(Stock=[header, *rows]), currency="EUR")
    (listing,) = feed.listings
    assert (listing.id, listing.price) == ("A", 900) and "#" not in listing.model_dump_json()
    assert "Spreadsheet errors in the column city were read as empty" in feed.notes
    assert [row.reason.partition(" is a spreadsheet error")[0] for row in feed.rejected] == [
        "rent '#DIV/0!'",
        "status '#REF!'",
    ]


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"title": "2 BHK for rent in Pune", "city": None, "offerType": None}, {"bedrooms": 2, "city": "Pune"}),
        ({"title": "Dreizimmerwohnung"}, {"rooms": 3, "bedrooms": None}),
        ({"title": "2,5-Zi.-Whg. bei Hamburg", "city": None}, {"rooms": 2.5, "city": None}),
        ({"title": "2 or 3 bed flats on Oxford Road", "city": None}, {"bedrooms": None, "city": None}),
        ({"title": "3 bed house", "bedrooms": 4}, {"bedrooms": 4}),
        ({"title": "Buy to let flat for sale", "offerType": None}, {"offer_type": "sale"}),
        ({"price": "1.250,- €"}, {"price": 1250}),
        ({"price": "£1,300 pcm (£300 pw)", "currency": None}, {"price": 1300, "currency": "GBP"}),
        ({"price": "3 500 zł", "currency": None}, {"price": 3500, "currency": "PLN"}),
        ({"price": None, "Price (lakh)": "1.125"}, {"price": 112_500}),
        ({"price": None, "Price per sqm": 12, "Rent": 700}, {"price": 700}),
        ({"€/m²": 12}, {"area_m2": None}),
        ({"offerType": "sale", "price": "", "Purchase price": 9, "Asking price": 15}, {"price": 15}),
        ({"offerType": None, "Dept": "To let"}, {"offer_type": "rent"}),
        ({"status": "Verkauft (03/26)"}, {"status": "sold"}),
        ({"Ausstattung": "Das Bad ist hell und neu gefliest."}, {"features": []}),
        ({"Energiekennwert": "120"}, {"details": {"energy_value": "120"}}),
        ({"area": "850 sq ft (79 m²)"}, {"area_m2": 78.97}),
        ({"area": "2 bigha"}, {"area_m2": None, "details": {"area": "2 bigha"}}),
        ({"floor": "Ground out of 4"}, {"floor": 0, "total_floors": 4}),
        ({"floor": "−1", "yearBuilt": "1,998"}, {"floor": -1, "year_built": 1998}),
        ({"available": "1-Mar-27"}, {"available_from": "2027-03-01"}),
        ({"available": "ab 25/03/2027"}, {"available_from": "2027-03-25"}),
        ({"available": "Sold"}, {"status": "sold"}),
        ({"sold": "yes"}, {"status": "sold"}),
        ({"status": "Sold STC"}, {"status": "sold"}),
        ({"status": "Under offer"}, {"status": "published", "availability": "Under offer"}),
        ({"city": "01067 Dresden"}, {"city": "Dresden", "postcode": "01067"}),
        ({"photos": "https://a.example/w_1,h_2.jpg, https://a.example/2.jpg"},
         {"photos": ["https://a.example/w_1,h_2.jpg", "https://a.example/2.jpg"]}),
        ({"photos": "1.jpg"}, {"photos": [], "private": {"photo_files": ["1.jpg"]}}),
    ],
)  # fmt: skip
def test_what_a_row_means(given, expected):
    feed = read([FLAT | given])
    assert feed.rejected == []
    assert feed.listings[0].model_dump(mode="json", include=set(expected)) == expected


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"id": "1.23457E+11"}, "damaged by a spreadsheet"),
        ({"rooms": "02. Mai"}, "is a date"),
        ({"price": "450 fortnightly"}, "is due fortnightly"),
        ({"rentPeriod": "term"}, "rent period 'term'"),
        ({"city": "Nowhere", "currency": "GBP", "area": 700}, "--area-unit"),
        ({"area": "65.032"}, "--decimal-mark"),
    ],
)
def test_what_would_be_misread_is_reported(given, reason):
    [rejection] = read([FLAT | given]).rejected
    assert reason in rejection.reason


def test_an_option_settles_an_ambiguous_date():
    rows = [FLAT | {"available": "01/02/2027"}]
    guessed, told = read(rows), read(rows, date_order="mdy")
    assert (guessed.listings[0].available_from, told.listings[0].available_from) == (date(2027, 2, 1), date(2027, 1, 2))
    assert ("--date-order" in guessed.notes[0], told.notes) == (True, [])


def test_an_option_settles_an_ambiguous_price():
    rows = [FLAT | {"price": "940.000"}, FLAT | {"id": "A-2", "price": "1250.500"}]
    assert "--decimal-mark" in read(rows).rejected[0].reason
    assert [listing.price for listing in read(rows, decimal_mark="point").listings] == [940, 1250.5]


def test_unknown_headings_can_be_mapped():
    table = "Tunnus;Vuokra;Kaupunki;Kerros;Telefono\nX1;900 €;Roma;2;+39 06 1234 5678\n"
    assert "--map" in read(table).rejected[0].reason
    mapping = {"Tunnus": "id", "Vuokra": "rent", "Kaupunki": "city", "Kerros": "private", "Telefono": "detail"}
    [flat] = read(table, mapping).listings
    assert (flat.id, flat.price, flat.city, flat.private) == ("X1", 900, "Roma", {"kerros": "2"})
    assert flat.details == {"telefono": "+39 06 1234 5678"}


def test_a_nested_value_can_be_made_private():
    [flat] = read([FLAT | {"address": {"street": "Mill Row"}}], {"address.street": "private"}).listings
    assert (flat.address, flat.private) == (None, {"address_street": "Mill Row"})


def test_a_second_sheet_of_listings_is_named():
    rows = [line.split(",") for line in TABLE.splitlines()]
    assert "Save 'Lettings' as a file" in read(workbook(Sales=rows, Lettings=rows)).notes[0]


@pytest.mark.parametrize(
    "content",
    [
        OPENIMMO.encode("cp1252"),
        OPENIMMO.encode("utf-16"),
        "\n" + OPENIMMO.replace("Maisonette am", "Maisonette\x02 am"),
        zipped({"transfer.xml": OPENIMMO, "1.jpg": "x"}),
    ],
    ids=["wrongly declared", "UTF-16", "control character", "zip"],
)
def test_openimmo_as_programs_save_it(content):
    assert read(content).listings.documents == read(OPENIMMO).listings.documents


def test_openimmo_transfers():
    assert not read(OPENIMMO.replace('"VOLL"', '"TEIL"')).is_full
    removal = read(OPENIMMO.replace('art="OFFLINE"', 'modus="DELETE"'))
    assert (removal.is_full, removal.removed_ids) == (False, ["TH-2", "KI-30", "KI-9"])
    placeholders = OPENIMMO.replace("<verwaltung_techn>", "<verwaltung_techn><openimmo_obid>0</openimmo_obid>")
    feed = read(placeholders)
    assert (feed.listings.ids, feed.removed_ids) == (["KI-17", "TH-2", "KI-30"], ["KI-9"])


def test_reso_pages():
    record = {"ListingKey": "K1", "ListPrice": 5000, "City": "Ely"}
    first, last = {"value": [record], "@odata.nextLink": "more"}, {"value": [record | {"ListingKey": "K2"}]}
    assert read(first).is_page
    both = read(zipped({"1.json": json.dumps(first), "2.json": json.dumps(last)}))
    assert (both.is_page, both.listings.ids) == (False, ["K1", "K2"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('<!DOCTYPE a [<!ENTITY e "x">]><openimmo>&e;</openimmo>', "entities"),
        ('<?xml version="1.0"?><!-- x --><!DOCTYPE a SYSTEM "a.dtd"><openimmo/>'.encode("utf-16"), "entities"),
        (zipped({"[Content_Types].xml": '<!DOCTYPE a [<!ENTITY e "x">]><a/>'}), "entities"),
        (OPENIMMO[:-200], "cut short"),
        (OPENIMMO.replace("<geo>", "<a>" * 3000, 1), "broken"),
        ("<html><body>Please sign in</body></html>", "web page"),
        (zipped({"a.xml": OPENIMMO, "b.csv": TABLE}), "two feeds"),
        (gzip.compress(gzip.compress(gzip.compress(TABLE.encode()))), "archives inside archives"),
    ],
    ids=lambda value: "" if len(value) > 30 else value,
)
def test_a_file_is_refused_whole(content, message):
    with pytest.raises(BadInputError, match=message):
        read(content)


@pytest.mark.parametrize("pack", [gzip.compress, lambda content: zipped({"stock.csv": content})])
def test_an_archive_bomb_is_refused(pack, monkeypatch):
    monkeypatch.setattr(archives, "MAX_BYTES", 1024**2)
    with pytest.raises(TooLargeError, match="unpacks to more than"):
        read(pack(b"0" * 2 * 1024**2))
