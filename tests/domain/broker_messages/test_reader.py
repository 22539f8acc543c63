from datetime import date

import pytest

from mansard.domain.broker_messages import read_message
from mansard.errors import TooLargeError


def values(text, **options):
    return [{name: said.value for name, said in one.values.items()} for one in read_message(text, **options).listings]


def test_a_value_keeps_its_words_and_a_computed_one_its_formula():
    text = "office 1000 sqft @ 80 psf on lease, deposit 4 months"
    said = read_message(text).listings[0].values
    assert text[said["deposit"].start : said["deposit"].end] == "deposit 4 months"
    assert (said["price"].value, said["price"].formula) == (80_000, "80 × 1000 sqft")
    assert (said["deposit"].formula, said["deposit_months"].value) == ("4 months × 80000", 4)
    assert said["area_m2"].formula is None


@pytest.mark.parametrize(
    ("text", "field", "kind", "readings"),
    [
        ("3bhk for sale, price 1.8", "price", "magnitude", [180_000, 18_000_000]),
        ("2 katha plot for sale", "area_m2", "regional_unit", [133.78, 252.88, 535.12]),
        ("office for lease, 1,200 SF at $30/SF", "price", "rate_period", [3000, 36_000]),
        ("2bhk rent 40-45k", "price", "range", [40_000, 45_000]),
    ],
)
def test_what_is_not_settled_is_a_doubt(text, field, kind, readings):
    [listing] = read_message(text).listings
    [doubt] = listing.doubts
    assert (doubt.field, doubt.kind, [option.value for option in doubt.readings]) == (field, kind, readings)
    assert field not in listing.values


def test_a_heading_applies_until_the_next():
    post = "*RENT*\nBandra\n1. 2bhk 80k\n2. 3bhk 9th floor 1.2L\n*SALE*\n3. 1bhk Khar 2cr\n4. shop 300 sqft 3cr"
    assert [tuple(map(one.get, ("offer_type", "locality", "floor", "price"))) for one in values(post)] == [
        ("rent", "Bandra", None, 80_000),
        ("rent", "Bandra", 9, 120_000),
        ("sale", "Khar", None, 20_000_000),
        ("sale", None, None, 30_000_000),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("office downtown Denver", {"city": "Denver", "locality": "Downtown"}),
        ("3 Zi in Bad Tölz 900 kalt", {"city": "Bad Tölz"}),
        ("2 Zi Berlin Mitte, V 95 kWh, Gas", {"locality": "Mitte", "energy_value": 95, "heating": "gas"}),
        ("house in Little Snoring £300k F/H, band E", {"city": "Little Snoring", "council_tax_band": "E"}),
        ("2bhk B-1203, RERA P52100012345", {"tower": "B", "unit": "1203", "rera_number": "P52100012345"}),
        ("flat, owner Mr Shah 9820000001, brokerage 2%", {"owner_contact": "9820000001", "brokerage": "2%"}),
        ("Looking to sell my 2bhk", {"offer_type": "sale"}),
        ("2bhk rent 1202 birch 60k", {"price": 60_000}),
        ("2bhk with gym, no lift", {"features": ["gym"], "lacks": ["lift"]}),
        ("warm shell office, 40 ws, 2 washrooms, lock-in 3 years", {"seats": 40, "washrooms": 2, "lock_in_months": 36}),
        ("3rd floor, 7 manzil ki building", {"floor": 3, "total_floors": 7}),
        ("2 bed flat Leeds LS6 £1,100 pcm", {"postcode": "LS6", "locality": None}),
        ("godown, ht 30 ft, 100 HP, 2 docks", {"height_m": 9.14, "power_kw": 74.57, "docks": 2}),
    ],
)
def test_particulars(text, expected):
    assert {name: values(text)[0].get(name) for name in expected} == expected


@pytest.mark.parametrize(
    ("text", "expecting", "expected"),
    [
        ("3", ["bathrooms"], {"bathrooms": 3}),
        ("east", ["facing"], {"facing": "east"}),
        ("2, semi", ["bathrooms", "furnishing"], {"bathrooms": 2, "furnishing": "semi_furnished"}),
        ("3 months", ["deposit"], {"deposit_months": 3, "deposit": 150_000}),
        ("Actually 22L", ["deposit"], {"price": 2_200_000}),
        ("1 March", ["availability"], {"available_from": date(2030, 3, 1)}),
        ("yes", [], {}),
    ],
)
def test_an_answer_is_read_by_its_question(text, expecting, expected):
    known = {"price": 50_000, "offer_type": "rent", "currency": "INR"}
    assert values(text, market="IN", expecting=expecting, known=known, today=date(2030, 1, 1)) == [expected]


@pytest.mark.parametrize(
    ("text", "is_requirement"),
    [
        ("Req 2bhk Bandra budget 80k", True),
        ("client ko 3bhk chahiye Powai me", True),
        ("Suche 3 Zimmer Wohnung in Köln", True),
        ("tenant wanted for 2 bed flat", False),
        ("family looking for 2 bed flat", True),
        ("Need a tenant for my 1 BHK", False),
        ("2bhk rent 30k, deposit nahi chahiye", False),
    ],
)
def test_a_clients_requirement_is_told_from_a_listing(text, is_requirement):
    assert read_message(text).is_requirement is is_requirement


@pytest.mark.parametrize("text", ["a" * 10_001, "2bhk 5k " * 200], ids=["characters", "figures"])
def test_limits(text):
    with pytest.raises(TooLargeError):
        read_message(text)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("1 bed flat, part furnihsed, £900 pcm", {"furnishing": "semi_furnished"}),
        ("Parel shop for rent 80k", {"family": "retail", "locality": "Parel"}),
        ("Plot with consent for a 4 bed bungalow, £150k", {"family": "land", "bedrooms": None}),
        ("Warehouse to let, 900 sq m, 7m eaves", {"currency": "GBP"}),
        ("3bhk rent 60k, piped gas", {"heating": None, "features": ["piped_gas"]}),
        ("2bhk in Palm Villa, Andheri West, rent 60k", {"project": "Palm Villa", "subtype": None}),
        ("2bhk in green villa society andheri rent 60k", {"project": "green villa society", "subtype": None}),
        ("3 bhk for sale Studio Heights Powai 3cr", {"project": "Studio Heights", "bedrooms": 3}),
        ("2 bed to let in Mill House, Leeds, £950 pcm", {"project": "Mill House", "subtype": None}),
        ("2 bed flat, Mill House, Leeds, £950 pcm", {"project": "Mill House", "subtype": "apartment"}),
        ("4 bed, Impressive Villa, Leeds, £900k", {"project": None, "subtype": "villa"}),
        ("3-Zi-Whg in der Villa Rosenau, Dresden, 950 kalt", {"project": "Villa Rosenau", "subtype": "apartment"}),
        ("4bhk in Whitefield Villa for sale 4cr", {"project": None, "subtype": "villa"}),
        ("2bhk Palm Villa Malad", {"project": "Palm Villa", "subtype": None, "locality": "Malad"}),
        ("3 BHK Shanti House, Dadar, rent 90k", {"project": "Shanti House", "subtype": None}),
        ("4bhk Premium Villa Whitefield 4cr", {"project": None, "subtype": "villa"}),
        ("Flat in a Victorian House, Leeds, £950 pcm", {"project": None}),
        ("3 Bed Stunning Villa for sale, £900k", {"project": None, "subtype": "villa"}),
    ],
)
def test_a_word_is_read_with_its_neighbours(text, wanted):
    [found] = values(text)
    assert {name: found.get(name) for name in wanted} == wanted


@pytest.mark.parametrize(
    ("text", "leftover"),
    [
        ("Energieausweis: Verbrauchsausweis, 95 kWh, Gas", ""),
        ("Energieausweis: 95 kWh, Energieträger: Gas", ""),
        ("Möblierung: möbliert, Objektart: Wohnung", ""),
        ("Furnishing: semi furnished, Flooring: marble", ""),
        ("Energieausweis liegt vor", "Energieausweis liegt vor"),
    ],
)
def test_the_name_of_a_field_that_was_read_is_not_left_over(text, leftover):
    assert read_message(text).listings[0].leftover == leftover


@pytest.mark.parametrize(
    ("text", "city", "locality"),
    [
        ("Bad Homburg, 3 Zimmer Wohnung, 80 qm, 1200 € kalt", "Bad Homburg", None),
        ("Wohnung 61348 Bad Homburg 80 qm 1200 € kalt", "Bad Homburg", None),
        ("3-Zi-Wohnung, Bad Homburg, 80 qm", "Bad Homburg", None),
        ("wohnung in bad nauheim 80 qm", "Bad Nauheim", None),
        ("Wohnung in Bad Homburg vor der Höhe, 80 qm", "Bad Homburg", None),
        ("Wohnung, 83646 Bad Heilbrunn, 80 qm", "Bad Heilbrunn", None),
        ("Bad Renoviert, Wohnung 80 qm", None, None),
        ("2 bed flat in little venice, london", "London", "Little Venice"),
        ("Haus in Bad Soden am Taunus, 140 qm", "Bad Soden am Taunus", None),
        ("Wohnung Stuttgart-Bad Cannstatt 2 Zimmer", "Stuttgart", "Bad Cannstatt"),
        ("Wohnung in Köln, Küche, Bad Südlage, 60 qm", "Köln", None),
        ("2 bed flat in Little Venice, London, £2,500 pcm", "London", "Little Venice"),
        ("2 bed flat, Little Venice, London £2500 pcm", "London", "Little Venice"),
        ("2 bed flat in Little Venice £2500 pcm", "London", "Little Venice"),
        ("2 bed flat in Little London, Leeds, £900 pcm", "Leeds", "Little London"),
        ("2 bed flat in New Malden, £1500 pcm", "New Malden", None),
        ("Flat in Shepherd's Bush, London £1500 pcm", "London", "Shepherd's Bush"),
        ("New London flat to let, £1500 pcm", "London", None),
        ("2br in New York, $2500", "New York", None),
    ],
)
def test_a_place_of_several_words_is_read_whole(text, city, locality):
    [read] = values(text)
    assert (read.get("city"), read.get("locality")) == (city, locality)


@pytest.mark.parametrize("town", ["Bad Homburg", "Bad Tölz", "Sankt Augustin"])
def test_a_town_of_several_words_answers_which_city(town):
    assert values(town, market="DE", expecting=["city"])[0]["city"] == town
