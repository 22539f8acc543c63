from decimal import Decimal

import pytest

from mansard.language.currencies import find_currencies
from mansard.language.money import find_money, format_money, monthly


def read(text, locale=None, currency=None):
    return "; ".join(
        " ".join(filter(None, (f"{money.amount.normalize():f}", money.currency, money.period, money.per_area)))
        for money in find_money(text, locale, currency)
    )


@pytest.mark.parametrize(
    ("text", "locale", "expected"),
    [
        ("2 bed flat £1,200 pcm", None, "1200 GBP month"),
        ("£2,167 pcm (£500 pw)", "en_GB", "2167 GBP month; 500 GBP week"),
        ("£42,000 p.a. + VAT", "en_GB", "42000 GBP year"),
        ("1.250,50 €", "de", "1250.5 EUR"),
        ("rent 1.200 €", "en", "1200 EUR"),
        ("500 usd", "en", "500 USD"),
        ("1,200 EUR", "de", "1200 EUR"),
        ("KP 649.000,- €", "de", "649000 EUR"),
        ("Miete 900,-", "de", "900"),
        ("900 € kalt pro Monat", "de", "900 EUR month"),
        ("mtl. 900 €", "de", "900 EUR month"),
        ("1,2 Mio. €", "de", "1200000 EUR"),
        ("450 T€", "de", "450000 EUR"),
        ("4,50 €/qm kalt", "de", "4.5 EUR m2"),
        ("CHF 1’714.–", None, "1714 CHF"),
        ("12 €/m² or 25 zł / m2", "de", "12 EUR m2; 25 PLN m2"),
        ("₹25,000/m", None, "25000 INR month"),
        ("1 250 €", "en", "1250 EUR"),
        ("12,5 млн ₽", None, "12500000 RUB"),
        ("65\u202f000 ₽/мес.", "ru", "65000 RUB month"),
        ("45 тыс. руб. в месяц", "ru", "45000 RUB month"),
        ("этаж 5/9 120 000 ₽", "ru", "120000 RUB"),
        ("54 м2 350 000 ₽ за м²", "ru", "350000 RUB m2"),
        ("1 млн 200 тыс. рублей", "ru", "1200000 RUB"),
        ("дешевле двух тысяч долларов", "ru", "2000 USD"),
        ("Rs. 1,25,000/-", None, "125000 INR"),
        ("Rs 50,000", "en_PK", "50000 PKR"),
        ("2bhk 360 west, 1L rent", None, "100000"),
        ("₹3.5cr", None, "35000000 INR"),
        ("2:25 cr", None, "22500000"),
        ("demand 1 cr 60 lakh", None, "16000000"),
        ("rent 85k 3 lakh deposit", None, "85000; 300000"),
        ("किराया २८ हज़ार", None, "28000"),
        ("paune do crore", None, "17500000"),
        ("sawa lakh", None, "125000"),
        ("sadhe 3 lakh", None, "350000"),
        ("dedh lakh mahina", None, "150000 month"),
        ("2500 sq ft @ Rs 90 psf", "en_IN", "90 INR sqft"),
        ("21 lakh per guntha", "en_IN", "2100000 guntha"),
        ("$28/SF/yr", None, "28 USD year sqft"),
        ("fetches 95k a month", None, "95000 month"),
        ("$1.05M", None, "1050000 USD"),
        ("£1.2m", None, "1200000 GBP"),
        ("budget is 1.5m, ceilings 3.2m", None, "1500000"),
        ("总价500-800(万/套)", "zh", "5000000; 8000000"),
        ("half a million pounds", None, "500000 GBP"),
        ("1億2000万円", "ja", "120000000 JPY"),
        ("１億２，８００万円", "ja", "128000000 JPY"),
        ("1K 8万5000円", "ja", "85000 JPY"),
        ("8.5万円～9万円", "ja", "85000 JPY; 90000 JPY"),
        ("3500元/月", "zh", "3500 CNY month"),
        ("18,000 元/月", "zh_TW", "18000 TWD month"),
        ("65,432元/平", "zh", "65432 CNY m2"),
        ("2千万", "zh", "20000000"),
        ("매매 12억 5,000", "ko", "1250000000"),
        ("5억5천", "ko", "550000000"),
        ("3억 2천500만원", "ko", "325000000 KRW"),
        ("2,5 tỷ", "vi", "2500000000"),
        ("3tr5/tháng", "vi", "3500000 month"),
        ("Rp 1,5 M", "id", "1500000000 IDR"),
        ("Rp 850 juta", "id", "850000000 IDR"),
        ("R 1 395 000", "en_ZA", "1395000 ZAR"),
        ("R$ 450 mil", "pt_BR", "450000 BRL"),
        ("$650 per week", "en_AU", "650 AUD week"),
        ("$ 15,000 MXN", None, "15000 MXN"),
        ("3 450 000 kr", "nb", "3450000 NOK"),
        ("¥3000", "zh_CN", "3000 CNY"),
        ("beds 2 $900", None, "900 USD"),
        ("500 € 60 m²", "de", "500 EUR"),
        ("$950 750 sqft", "en_US", "950 USD"),
        ("₹1.2 - 1.5 Cr", None, "12000000 INR; 15000000 INR"),
        ("between 800 and 1200 euros", None, "800 EUR; 1200 EUR"),
        ("$1,200-1,500/mo", None, "1200 USD month; 1500 USD month"),
        ("HH-1001 € 900", None, "900 EUR"),
    ],
)
def test_reads_prices_as_written(text, locale, expected):
    assert read(text, locale) == expected


@pytest.mark.parametrize(
    "text",
    ["at 5 pm", "10k sft", "500 m to the station", "Kaution 2 MM", "price 2.4", "2 L-shaped rooms", "80 M2", "R 12"],
)
def test_other_figures_are_not_money(text):
    assert read(text) == ""


def test_the_default_currency_fills_gaps_and_settles_symbols():
    assert read("85k or $900 or €800", "en", "CAD") == "85000 CAD; 900 CAD; 800 EUR"


def test_spans_cover_sign_and_period():
    text = "Now only £1,200 pcm, bills extra"
    (money,) = find_money(text)
    assert text[money.start : money.end] == "£1,200 pcm"


def test_names_of_currencies_are_found_without_an_amount():
    assert find_currencies("now in euros, потом в рублях") == ["EUR", "RUB"]


def test_formats_and_converts():
    assert format_money(Decimal("1250.5"), "EUR", "de") == "1.250,50 €"
    assert format_money(1_250_000_000, "CHF", "de_CH").replace("’", "'") == "CHF 1'250'000'000"
    assert format_money(125000, "INR", "en_IN") == "₹1,25,000"
    assert (monthly(450, "week"), monthly(42000, "year"), monthly(900, None)) == (1950, 3500, 900)
