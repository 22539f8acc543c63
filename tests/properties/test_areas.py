from decimal import Decimal

from babel.numbers import format_decimal
from hypothesis import given
from hypothesis import strategies as st

from mansard.language.area import find_areas, format_area
from mansard.language.money import find_money

FOOT = Decimal("0.3048")
WAYS = st.sampled_from(
    [
        *(("de", unit, 1) for unit in ("m²", "m2", "qm", "Quadratmeter")),
        *(("en_GB", unit, 1) for unit in ("sqm", "sq. m.", "square metres")),
        *(("ru", unit, 1) for unit in ("м²", "кв. м")),
        ("ja", "㎡", 1),
        *(("en_US", unit, FOOT**2) for unit in ("sq ft", "sq. ft.", "sqft", "ft²", "square feet")),
        *(("en_IN", unit, (3 * FOOT) ** 2) for unit in ("sq yd", "gaj")),
        ("en_GB", "acres", 43_560 * FOOT**2),
        ("de", "ha", 10_000),
    ]
)
FIGURES = st.integers(500, 10**7).map(lambda hundredths: Decimal(hundredths) / 100)
ROUNDING = Decimal("0.005")
PIECES = [*"0159.,- x×'²½٤坪万", "m²", "sq ft", "acres", "bigha", " to ", "half ", "crore ", "ft", "m", "9" * 17]


def sizes(text, locale):
    return [area.m2 for area in find_areas(text, locale)]


@given(FIGURES, st.sampled_from(["en", "en_IN", "de", "ru", "fr"]), st.sampled_from(["m2", "sqft"]))
def test_a_formatted_area_reads_back(m2, locale, unit):
    (area,) = find_areas(format_area(m2, locale, unit), locale)
    assert area.unit == unit
    assert abs(area.m2 - m2) <= (Decimal("0.06") if unit == "sqft" else 0)


@given(FIGURES, WAYS, st.sampled_from(["", " ", "\u00a0"]), st.booleans())
def test_the_ways_that_people_write_an_area(figure, way, gap, is_grouped):
    locale, unit, m2_each = way
    text = f"{format_decimal(figure, locale=locale, group_separator=is_grouped)}{gap}{unit}"
    (m2,) = sizes(text, locale)
    assert abs(m2 - figure * m2_each) <= ROUNDING
    assert find_money(text, locale) == []


@given(st.integers(2, 999), st.integers(2, 999), st.sampled_from(["x", " x ", "×", " by "]))
def test_two_sides_give_their_product(width, depth, times):
    assert sizes(f"a plot of {width}{times}{depth} m", "en") == [width * depth]


@given(st.integers(10, 900), st.integers(1, 20), st.sampled_from(["-", " – ", " bis "]))
def test_a_range_gives_both_ends(low, more, dash):
    assert sizes(f"{low}{dash}{low + more} m²", "de") == [low, low + more]


@given(
    FIGURES,
    WAYS,
    st.sampled_from(["", "ca. ", "🏠 ", "3 rooms, ", "950 € | ", "(", "İstanbul Straße\n"]),
    st.sampled_from(["", ")", ", 12 €/m²", "\n2nd floor"]),
    st.sampled_from([str, str.upper, str.lower]),
)
def test_surroundings_and_case_change_nothing(figure, way, before, after, case):
    locale, unit, _ = way
    area = f"{format_decimal(figure, locale=locale)} {unit}"
    assert sizes(before + case(area) + after, locale) == sizes(area, locale)


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text(), st.sampled_from(["de", "en_IN", None]))
def test_any_text_gives_areas_in_ordered_spans(text, locale):
    found = find_areas(text, locale)
    edges = [0, *(edge for area in found for edge in (area.start, area.end)), len(text)]
    assert edges == sorted(edges)
    assert all(area.m2 is None or area.m2 >= 0 for area in found)
