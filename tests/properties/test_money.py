from decimal import Decimal

from babel.numbers import format_decimal
from hypothesis import given
from hypothesis import strategies as st

from mansard.language.money import find_money, format_money
from mansard.language.numbers import format_number

LOCALES = st.sampled_from(["en", "en_GB", "en_IN", "de", "de_CH", "ru", "pl", "pt_BR", "nl", "ja"])
CURRENCIES = st.sampled_from(["EUR", "GBP", "USD", "INR", "RUB", "CHF", "PLN", "BRL"])
AMOUNTS = (st.integers(100, 10**12) | st.integers(1, 10**9).map(lambda whole: whole * 100)).map(
    lambda cents: Decimal(cents) / 100
)
WAYS = [
    ("en_GB", "£{} pcm", "GBP", "month"),
    ("en_GB", "£{}pw", "GBP", "week"),
    ("en_GB", "{} pounds per annum", "GBP", "year"),
    ("en_US", "${}/mo", "USD", "month"),
    ("en_CA", "${} a month", "CAD", "month"),
    ("en_IN", "Rs. {}/-", "INR", None),
    ("en_IN", "INR {} per month", "INR", "month"),
    ("de", "{},- €", "EUR", None),
    ("de", "EUR {} mtl.", "EUR", "month"),
    ("de", "{} Euro pro Monat", "EUR", "month"),
    ("de_CH", "CHF {}.–", "CHF", None),
    ("fr", "{} €/mois", "EUR", "month"),
    ("ru", "{} руб. в месяц", "RUB", "month"),
    ("ja", "{}円", "JPY", None),
]
MULTIPLIERS = [
    ("en", "${}k", 10**3),
    ("en_GB", "£{}m", 10**6),
    ("en", "{} million euros", 10**6),
    ("en_IN", "{} lakh", 10**5),
    ("en_IN", "₹{} Cr", 10**7),
    ("de", "{} Mio. €", 10**6),
    ("ru", "{} млн ₽", 10**6),
    ("ja", "{}万円", 10**4),
]
PIECES = [
    *"0159.,- /€$万億억천kM²½٤",
    "cr",
    "000",
    " to ",
    "sawa ",
    "pcm",
    "half ",
    "hundred ",
    "lakh ",
    "Mio",
    "9" * 17,
]


def meaning(text, locale):
    return [(money.amount, money.currency, money.period, money.per_area) for money in find_money(text, locale)]


@given(AMOUNTS, CURRENCIES, LOCALES)
def test_what_is_formatted_reads_back(amount, currency, locale):
    text = f"Price: {format_money(amount, currency, locale)}, 3 rooms"
    assert meaning(text, locale) == [(amount, currency, None, None)]


@given(st.integers(100, 10**9), st.sampled_from(WAYS), st.booleans())
def test_the_ways_that_people_write_a_price(amount, way, is_grouped):
    locale, pattern, currency, period = way
    text = pattern.format(format_number(amount, locale) if is_grouped else amount)
    assert meaning(text, locale) == [(amount, currency, period, None)]


@given(st.integers(100, 99_999), st.sampled_from(MULTIPLIERS))
def test_a_multiplier_scales_exactly(hundredths, way):
    locale, pattern, factor = way
    figure = Decimal(hundredths) / 100
    (money,) = find_money(pattern.format(format_decimal(figure, locale=locale)), locale)
    assert money.amount == figure * factor


@given(st.integers(100, 10**6), st.integers(1, 100), st.sampled_from(["-", " - ", "–", " to "]))
def test_both_ends_of_a_range_get_its_marks(low, more, dash):
    assert meaning(f"£{low:,}{dash}{low + more:,} pcm", "en_GB") == [
        (amount, "GBP", "month", None) for amount in (low, low + more)
    ]


@given(
    st.integers(100, 10**7),
    st.sampled_from(WAYS),
    st.sampled_from(["", "Flat 12: ", "🏠 ", "3 rooms, 78 m²; ", "(", "İstanbul Straße\n"]),
    st.sampled_from(["", ")", "!", ", built 1990", "\n2 bathrooms"]),
    st.sampled_from([" ", "\u00a0", "\u202f", "\u2009"]),
    st.sampled_from([str, str.upper, str.lower]),
)
def test_surroundings_spaces_and_case_change_nothing(amount, way, before, after, space, case):
    locale, pattern, *_ = way
    price = pattern.format(format_number(amount, locale))
    assert meaning(before + case(price).replace(" ", space) + after, locale) == meaning(price, locale)


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text(), LOCALES)
def test_any_text_gives_amounts_in_ordered_spans(text, locale):
    found = find_money(text, locale)
    edges = [0, *(edge for money in found for edge in (money.start, money.end)), len(text)]
    assert edges == sorted(edges)
    assert all(money.amount.is_finite() and money.amount >= 0 for money in found)
