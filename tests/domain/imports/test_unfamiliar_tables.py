"""Tables whose headings are not listed, and are told by their words and cells."""

import json

import pytest

from mansard.domain.imports.reading import read_feed
from mansard.domain.imports.record import Defaults
from tests.domain.imports.test_reading import workbook

FLAT = {"id": "A", "offer": "rent", "price": "900", "currency": "EUR", "city": "Bonn"}


def read(*lines, **defaults):
    return read_feed("\n".join(lines).encode(), Defaults(**defaults))


def fields(feed, *names):
    assert feed.rejected == []
    return [tuple(listing.model_dump(mode="json")[name] for name in names) for listing in feed.listings]


def flat_with(cells, without=None):
    row = {name: cell for name, cell in FLAT.items() if name != without} | cells
    feed = read(";".join(row), ";".join(row.values()))
    assert feed.rejected == []
    return feed.listings[0].model_dump(mode="json")


@pytest.mark.parametrize(
    ("field", "cell", "value", "headings"),
    [
        ("id", "X-12", "X-12", "Listing_Reference__c;N° mandat;Angebots-Nr.;objectcode;Nr oferty"),
        ("price", "1200", 1200, "Nettomiete EUR/Mt.;Loyer HC;Canone mensile;Huurprijs per maand;rent_amt;PCM"),
        ("price", "14400", 1200, "Jahresnettomiete;Quoting Rent Amt pa;Loyer annuel"),
        ("price", "120000", 1200, "rent_cents"),
        ("area_m2", "80", 80, "Wohn-/Nutzfl.;Sup. const. (m²);Surf. hab.;woonoppervlakte;Pow. użytkowa;Hab."),
        ("plot_m2", "800", 800, "Gfl. m²;Land;Parcela (m²);Grundstücksgr.;erfSize"),
        ("bedrooms", "3", 3, "No_of_Bedrooms__c;SZ;Hab.;Nb chambres;Slaapk."),
        ("bathrooms", "3/2.5", 2.5, "Bd/Ba"),
        ("floor", "2", 2, "Flr;Stockw.;Planta;Lage;Piętro"),
        ("year_built", "1998", 1998, "Yr Blt;Bj.;Año constr.;Rok budowy"),
        ("deposit", "900", 900, "Dep. Held;Mietzinsdepot;Dépôt de garantie;Fianza"),
        ("service_charge", "90", 90, "NK akonto;Maint. p.m.;Hausgeld/Mon.;HOA Fee;Betriebsk."),
        ("energy_class", "C", "C", "EEK;DPE;Cert. energ.;Energieausweis;BER_RATING"),
        ("available_from", "2026-05-01", "2026-05-01", "Avail.;Bezug per;beziehbar;Disponible desde"),
        ("locality", "Lend", "Lend", "regionaler_zusatz;Barrio;Community__c;address.quarter"),
        ("postcode", "53111", "53111", "C.P.;P/Code;Code postal"),
        ("status", "verkauft", "sold", "Stand;Marketing Status;state"),
        ("property_type", "Piso", "apartment", "Tipo inmueble;Style;dwellingType;Xyz"),
    ],
)
def test_a_heading_is_read_by_its_words(field, cell, value, headings):
    read_as = {heading: flat_with({heading: cell}, without=field)[field] for heading in headings.split(";")}
    assert read_as == dict.fromkeys(read_as, value)


@pytest.mark.parametrize(
    "cells",
    [
        {"Previous rent": "800", "Garage rent": "80", "Rent per desk": "300", "Letting fee": "500", "Net": "700"},
        {"Lease": "125", "km": "2.5", "Week": "32", "Miete/m²": "12", "Rate sqft": "40", "Deposit (weeks)": "5"},
        {"Flood level": "2", "Changing rooms": "2", "Half baths": "1", "Tax year": "2024", "Terrasse m²": "12"},
        {"Cleaning": "weekly", "Payment frequency": "quarterly", "Survey status": "closed", "Occupancy": "Let"},
        {"Building": "Cordwain House", "Outside": "Terrace", "GES": "B", "Wifi available": "yes", "Stock": "plenty"},
    ],
)
def test_a_column_about_something_else_fills_no_field(cells):
    kept = {"details": None, "private": None}
    assert flat_with(cells) | kept == flat_with({}) | kept


@pytest.mark.parametrize(
    "heading", ["Propietario", "Honoraires", "Eigenaar", "Our fee", "Owner City", "Min Price", "Key No", "Anm.", "Code"]
)
def test_a_private_column_stays_private(heading):
    listing = flat_with({heading: "4711"}, without="city")
    assert list(listing.pop("private").values()) == ["4711"]
    assert "4711" not in json.dumps(listing)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({"floor": "2. OG links"}, {"floor": 2}),
        ({"floor": "RDC"}, {"floor": 0}),
        ({"floor": "Second floor"}, {"floor": 2}),
        ({"floor": "3ºB"}, {"floor": 3}),
        ({"floor": "G+1"}, {"floor": None}),
        ({"rooms": "T3", "beds": "2+1"}, {"rooms": 3, "bedrooms": None, "details": {"beds": "2+1"}}),
        ({"built": "ca. 1905"}, {"year_built": 1905, "details": {"built": "ca. 1905"}}),
        ({"epc": "B (44)"}, {"energy_class": "B"}),
        ({"size": "80 m2 / 861 sqft"}, {"area_m2": 80}),
        ({"available": "1er août 2026"}, {"available_from": "2026-08-01"}),
        ({"status": "For sale - Sold STC"}, {"status": "sold"}),
        ({"deposit": "£900 (5 weeks)"}, {"deposit": 900}),
        ({"city": "Hamburg-Altona"}, {"city": "Hamburg", "locality": "Altona"}),
        ({"city": "Baden-Baden"}, {"city": "Baden-Baden", "locality": None}),
        ({"city": "", "Ort / Stadtteil": "Vellmar / Nord"}, {"city": "Vellmar", "locality": "Nord"}),
        ({"city": "", "address": "4 Elm St, Cary, NC 27519"}, {"city": "Cary", "postcode": "27519"}),
        ({"title": "Warehouse conversion", "beds": "2"}, {"property_type": None, "family": "home"}),
        ({"HOA Fee": "480", "Frequency": "Quarterly"}, {"price": 900, "details": {"hoa_fee": "480 Quarterly"}}),
        ({"offer": "Weekly rent"}, {"price": 3900}),
        ({"offer": "", "Kauf": "", "Miete": "x"}, {"offer_type": "rent", "price": 900}),
        ({"offer": "", "for_sale": "true", "to_let": "false"}, {"offer_type": "sale"}),
        ({"Czynsz": "650"}, {"price": 900}),
        ({"city": "", "locality": "Leeds"}, {"city": "Leeds", "locality": None}),
        ({"currency": "", "price": "", "Miete netto (Fr.)": "1'500"}, {"price": 1500, "currency": "CHF"}),
        ({"currency": "", "city": "Hubli", "price": "1.2 lakh"}, {"price": 120_000, "currency": "INR"}),
        ({"Rent Freq": "pw"}, {"price": 3900}),
    ],
)
def test_what_a_cell_means(cells, expected):
    listing = flat_with(cells)
    assert {name: listing[name] for name in expected} == expected


def test_a_column_told_by_its_cells_is_named():
    feed = read("id;rent;Basis x1;Xyz", "A;£300;pw;Flat", "B;£900;pcm;Bungalow")
    assert fields(feed, "price", "property_type") == [(1300, "apartment"), (900, "bungalow")]
    assert "'Xyz' was read as property_type" in feed.notes[0]


def test_a_prefix_of_most_headings_says_nothing():
    feed = read("wpx_ref;wpx_rent;wpx_beds;wpx_floor", "A1;€900;2;3")
    assert fields(feed, "id", "price", "bedrooms", "floor") == [("A1", 900, 2, 3)]


def test_the_reference_goes_before_a_database_key_and_a_row_number_is_no_id():
    assert fields(read("id;agencyRef;rent", "9;YR1;€900"), "id") == [("YR1",)]
    assert fields(read("Nr.;rent", "W-7;€900"), "id") == [("W-7",)]
    assert read("Nr.;rent;city", "1;€900;Bonn").listings[0].id.startswith("L-")


def test_titles_and_subheadings_speak_for_their_rows():
    lines = ("Prices in CHF, rents per year", "id;price;type", "FOR SALE", "A;500000;Flat", "Miete", "B;24000;Flat")
    assert fields(read(*lines), "offer_type", "price", "currency") == [("sale", 500_000, "CHF"), ("rent", 2000, "CHF")]
    feed = read_feed(workbook(Lettings=[["id", "price"], ["A", "£900"]]))
    assert fields(feed, "offer_type") == [("rent",)]
    assert any("by the titles above them" in note for note in feed.notes)


def test_an_offer_type_is_assumed_only_on_evidence():
    assert fields(read("id;price;status", "A;€9;Active", "B;€9;Sold"), "offer_type") == [("sale",), ("sale",)]
    assert fields(read("id;price;beds", "A;$250,000;3"), "offer_type") == [("sale",)]
    for row in ("A;AED 250,000;3", "A;$2,500;3", "A;$250,000;"):
        assert "--offer-type" in read("Stock by location", "id;price;beds", row).rejected[0].reason


def test_a_header_of_two_rows():
    feed = read("Ref;Miete (€);;Eigentümer;;Ort", ";brutto;netto;Titel;Ort;", "A1;1100;900;Dr. med.;Köln;Bonn")
    assert fields(feed, "id", "price", "total_rent", "city", "details") == [("A1", 900, 1100, "Bonn", {})]


def test_a_state_tells_the_country_and_its_dollar():
    assert fields(read("id;city;state;sale price", "A;Perth;NSW;$500,000"), "country", "currency") == [("AU", "AUD")]


def test_the_euro_sign_of_latin_9():
    assert read_feed("Ref.;Alquiler;Población\nA1;480 €;Zafra".encode("iso8859_15")).listings[0].currency == "EUR"


def test_json_with_a_wrapper_units_and_named_values():
    record = {
        "ref": "A1",
        "rental": {"amount": 300, "period": "week"},
        "internalArea": {"value": 1000, "unit": "squareFeet"},
        "landArea": {"value": 500, "unit": "squareMeter"},
        "extras": [{"name": "beds", "value": 2}, {"name": "owner", "value": "Ng"}],
    }
    feed = read(json.dumps({"meta": {"currency": "AUD"}, "results": [record]}))
    assert fields(feed, "price", "currency", "area_m2", "plot_m2", "bedrooms") == [(1300, "AUD", 92.9, 500, 2)]
    assert feed.listings[0].private == {"extras_owner": "Ng"}


@pytest.mark.parametrize(
    ("cells", "field", "value"),
    [
        ({"Nutzungsart": "Wohnung"}, "property_type", "apartment"),
        ({"tax:property_type": "Residential>House"}, "property_type", "house"),
        ({"post_title": "Bright flat", "post_status": "publish"}, "title", "Bright flat"),
        ({"post_status": "draft", "property_status": "To let"}, "status", "withdrawn"),
        ({"XM_Bedrooms": "3", "XM_TotalBaths": "2", "XM_YearBuilt": "1958"}, "bathrooms", 2),
        ({"vn_address": "1 High St", "vn_zip": "53111", "vn_district": "Beuel"}, "address", None),
        ({"HWB / Klasse": "62 / C"}, "energy_class", "C"),
        ({"vermietbar ab": "01.04.2026"}, "available_from", "2026-04-01"),
        ({"city": "Mysuru", "country": "India", "PIN code": "560001"}, "postcode", "560001"),
    ],
)
def test_what_programs_and_offices_add_to_a_name_or_a_cell(cells, field, value):
    assert flat_with(cells)[field] == value


def test_references_and_the_currency_need_no_heading_of_their_own():
    feed = read("Akt;Zimmer;HMZ", "26/014;3;545", "25/131;2;480")
    assert fields(feed, "id", "currency") == [("26/014", "EUR"), ("25/131", "EUR")]
    assert any("were read as EUR" in note for note in feed.notes)


def test_an_unknown_json_object_may_hold_both_kinds_of_price():
    prices = [{"kaufpreis": 268000, "kaltmiete": None}, {"kaufpreis": None, "kaltmiete": 735}]
    records = [{"id": f"A{at}", "currency": "EUR", "xyz": price} for at, price in enumerate(prices)]
    assert fields(read(json.dumps(records)), "offer_type", "price") == [("sale", 268000), ("rent", 735)]
