from datetime import date
from decimal import Decimal

import pytest

from mansard.language.area import find_areas
from mansard.language.dates import find_dates, format_date
from mansard.language.numbers import find_numbers, format_number, parse_number


@pytest.mark.parametrize(
    ("text", "locale", "expected"),
    [
        ("1.250,50", None, "1250.5"),
        ("1,250.50", "de", "1250.5"),
        ("1.200", None, "1200"),
        ("1.200", "en", "1.2"),
        ("0.125", None, "0.125"),
        ("12,34,567", None, "1234567"),
        ("85 m2", None, "85"),
        ("-1", None, "-1"),
        ("2½", None, "2.5"),
        ("१४००", None, "1400"),
        ("two hundred and fifty thousand", None, "250000"),
        ("one point two five crore", None, "12500000"),
        ("two and a half lakh", None, "250000"),
        ("one lakh twenty-five thousand", None, "125000"),
        ("fifteen hundred", None, "1500"),
        ("zweitausendfünfhunderteinundzwanzig", None, "2521"),
        ("zweieinhalb", None, "2.5"),
        ("eine halbe Million", None, "500000"),
        ("сто двадцать пять тысяч", None, "125000"),
        ("полтора миллиона", None, "1500000"),
        ("ढाई लाख", None, "250000"),
        ("2 or 3", None, None),
        ("on request", None, None),
        ("9" * 400, None, None),
    ],
)
def test_parses_one_number(text, locale, expected):
    assert parse_number(text, locale) == (expected and Decimal(expected))


def test_ids_articles_and_lookalike_words_are_not_numbers():
    found = find_numbers("Do you have a flat like HH-1001, das ist eine mit 80 m2, two rooms, 40x60?", "en", words=True)
    assert [number.value for number in found] == [80, 2, 40, 60]


@pytest.mark.parametrize(
    ("text", "locale", "expected"),
    [
        ("56,5 qm", "de", [("m2", "56.5")]),
        ("1.800 m²", "en", [("m2", "1800")]),
        ("2,480 SF on a quarter acre", None, [("sqft", "230.4"), ("acre", "1011.71")]),
        ("10k sft", None, [("sqft", "929.03")]),
        ("१४०० स्क्वायर फीट", None, [("sqft", "130.06")]),
        ("sector 85 200 gaj", "en_IN", [("sqyd", "167.23")]),
        ("ground floor 15x30 ft", None, [("sqft", "41.81")]),
        ("40x60 site", "en_IN", [("sqft", "222.97")]),
        ("4 bigha", None, [("bigha", None)]),
        ("60-80 кв. м", "ru", [("m2", "60"), ("m2", "80")]),
        ("25.5㎡ 30坪", "ja", [("m2", "25.5"), ("tsubo", "99.17")]),
        ("2 AC, 3 ground floor shops, 2 are free, 12 €/m²", None, []),
    ],
)
def test_finds_areas(text, locale, expected):
    found = [(area.unit, area.m2) for area in find_areas(text, locale)]
    assert found == [(unit, m2 and Decimal(m2)) for unit, m2 in expected]


@pytest.mark.parametrize(
    ("text", "locale", "expected"),
    [
        ("from 2027-03-01", None, [("2027-03-01", True, True)]),
        ("frei ab 1.3.27", "de", [("2027-03-01", True, True)]),
        ("ab dem 1.3. frei", "de", [("2031-03-01", True, False)]),
        ("1. März 2027", "de", [("2027-03-01", True, True)]),
        ("March 1st, 2027", None, [("2027-03-01", True, True)]),
        ("the 2nd of August", None, [("2030-08-02", True, False)]),
        ("03/04/2027", "en_US", [("2027-03-04", True, True)]),
        ("03/04/2027", "en", [("2027-04-03", True, True)]),
        ("Ende Februar 2028", "de", [("2028-02-29", False, True)]),
        ("in June or 09/2031", None, [("2030-06-01", False, False), ("2031-09-01", False, True)]),
        ("May I ask Jan? 2 may fit. Floor 6/22, 1.200 €, 31.02.2027x", None, []),
    ],
)
def test_finds_dates(text, locale, expected):
    found = find_dates(text, locale, today=date(2030, 6, 15))
    assert [(mention.value.isoformat(), mention.has_day, mention.has_year) for mention in found] == expected


def test_formats_for_the_reader():
    assert [format_date(date(2027, 3, 1), locale) for locale in ("en", "de")] == ["1 March 2027", "1. März 2027"]
    assert format_number(1234.5, "de") == "1.234,5"
