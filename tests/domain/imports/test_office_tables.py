"""Tables under an office's own headings."""

import pytest

from mansard.domain.imports.columns import column
from mansard.domain.imports.reading import read_feed


def read(*lines):
    return read_feed("\n".join(lines).encode())


def only(headings, cells):
    feed = read(f"id;{headings}", f"A;{cells}")
    assert not feed.rejected
    return feed.listings[0]


@pytest.mark.parametrize(
    ("heading", "field"),
    [
        ("Obj.-Nr.", "id"),
        ("Advert Ref", "id"),
        ("Unit No", None),
        ("No. of Baths", "bathrooms"),
        ("Anz. Zimmer", "rooms"),
        ("Kaufpreis/Miete (€)", "price"),
        ("Price / Rent (pw)", None),
        ("Price / Area", None),
        ("Postcode / Town", "city"),
        ("Wohnfl. ca.", "living_area"),
        ("Appx Sq Ft", "area"),
        ("title.de", "title"),
    ],
)
def test_what_a_heading_holds(heading, field):
    assert column((heading,)).field == field


def test_the_size_of_land_is_its_plot():
    land = only("type;sale price;size", "Plot;€90,000;640 m²")
    assert (land.area_m2, land.plot_m2) == (None, 640)
    with_barn = only("type;sale price;size;plot", "Plot;€90,000;80 m²;640 m²")
    assert (with_barn.area_m2, with_barn.plot_m2) == (80, 640)


def test_a_town_priced_in_dollars_is_not_taken_for_its_namesake():
    feed = read("id;city;sale price;size", "A;Paris;$250,000;1400", "B;Paris;€250,000;40", "C;Paris;$1,000;900 sqft")
    assert [(one.id, "--area-unit" in one.reason) for one in feed.rejected] == [("A", True)]
    assert [one.country for one in feed.listings] == ["FR", None]
    assert only("city;country;sale price", "Paris;France;$250,000").country == "FR"


def test_a_row_with_no_currency_has_that_of_the_others_if_they_agree():
    rows = ("id;sale price", "A;£200,000", "B;POA")
    feed = read(*rows)
    assert feed.listings[1].currency == "GBP"
    assert any("read as GBP" in note for note in feed.notes)
    assert [one.id for one in read(*rows, "C;€300,000").rejected] == ["B"]


@pytest.mark.parametrize(
    ("heading", "cell", "field", "count"),
    [
        ("Zimmer", "2 1/2", "rooms", 2.5),
        ("Zimmer", "3½", "rooms", 3.5),
        ("Beds", "STD", "bedrooms", 0),
        ("BHK", "1 RK", "bedrooms", 0),
        ("Configuration", "3 BHK", "bedrooms", 3),
        ("Type", "2 bed flat", "bedrooms", 2),
        ("Beds;Configuration", "4;3 BHK", "bedrooms", 4),
    ],
)
def test_counts(heading, cell, field, count):
    assert getattr(only(f"rent;{heading}", f"€900;{cell}"), field) == count


def test_an_offer_code_counts_only_under_its_heading():
    assert only("offering type;price", "CS;AED 900,000").offer_type == "sale"
    assert "--offer-type" in read("id;price;in", "A;₹2;Cr").rejected[0].reason


def test_an_area_that_was_not_read_is_named():
    assert any("floor area. If it is 'Envelope'" in note for note in read("id;rent;Envelope", "A;€900;70 m²").notes)
    assert not any("floor area" in note for note in read("id;rent;size;Envelope", "A;€900;60;70 m²").notes)


def test_a_unit_in_a_heading_wins_over_the_unit_column():
    house = only("sale price;size;lot acres;area unit", "$900,000;1500;0.25;sqft")
    assert (house.area_m2, house.plot_m2) == (139.35, 1011.71)


def test_a_rent_by_the_quarter():
    assert only("rent", "£900 p.q.").price == 300


@pytest.mark.parametrize(("rent", "is_noted"), [("AED 84,000", True), ("AED 84,000 /yr", False), ("€900", False)])
def test_a_rent_that_may_be_yearly_is_noted(rent, is_noted):
    assert any("read as monthly" in note for note in read("id;rent", f"A;{rent}").notes) == is_noted


@pytest.mark.parametrize(
    ("heading", "field"),
    [
        ("Objekt Ort", "city"),
        ("addressCity", "city"),
        ("Owner City", None),
        ("Beds Total", "bedrooms"),
        ("Bedrooms (no.)", "bedrooms"),
        ("Zimmer Nr", None),
        ("Marketing Rent", "rent"),
        ("Apx Htd SqFt", "living_area"),
        ("Wohnfläche gesamt", "living_area"),
        ("Built m2", "built_up_area"),
        ("Floor (sq ft)", "area"),
        ("Land (m²)", "plot"),
        ("Bedroom (m²)", None),
        ("Plot (€)", None),
        ("Lot ($)", None),
        ("Heated", None),
        ("Carpet (sq ft)", "carpet_area"),
        ("Size (000 sq ft)", None),
        ("Price (€/m)", None),
        ("Price (€ m²)", None),
        ("Rent (£ m)", None),
    ],
)
def test_a_heading_made_of_known_words(heading, field):
    assert column((heading,)).field == field


@pytest.mark.parametrize(
    ("heading", "cell", "price", "currency"),
    [
        ("Sale price (€m)", "3.25", 3_250_000, "EUR"),
        ("Sale price in £m", "2", 2_000_000, "GBP"),
        ("Sale price (₹ L)", "85", 8_500_000, "INR"),
        ("Sale price (₹ L)", "1.2 Cr", 12_000_000, "INR"),
        ("Sale price (lakh)", "Rs 85", 8_500_000, "INR"),
        ("Kaufpreis (Mio)", "1,5 EUR", 1_500_000, "EUR"),
        ("Jahresmiete (€)", "12000", 1000, "EUR"),
        ("weekly_rent_aud", "600", 2600, "AUD"),
    ],
)
def test_a_heading_gives_the_multiplier_period_and_currency(heading, cell, price, currency):
    listing = only(heading, cell)
    assert (listing.price, listing.currency) == (price, currency)


def test_a_yearly_rent_beside_a_sale_price_is_income():
    flat = only("Kaufpreis (€);Annual rent", "245000;8400")
    assert (flat.offer_type, flat.price) == ("sale", 245_000)
