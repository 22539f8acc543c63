import gzip
import json
import re
import subprocess
import sys

import pytest

from mansard.domain.pages import read_page, reduced_text
from mansard.domain.pages.document import MAX_BYTES
from mansard.domain.pages.facts import add_facts, make_offer
from mansard.errors import BadInputError, TooLargeError
from mansard.evals.harness import Options
from mansard.evals.pages import suite
from mansard.evals.pages.samples import load_samples

URL = "https://homes.example.de/mieten?page=2"
SAMPLES = load_samples()


def cards(*prices):
    return "".join(
        f'<li><a href="/expose/{70000 + index}?utm_source=list"><h2>Helle Wohnung</h2></a>'
        f"<p>{price}</p><p>60 m²</p></li>"
        for index, price in enumerate(prices)
    )


def read(markup, url=URL, **options):
    return read_page(markup.encode(), url, **options)


@pytest.mark.parametrize("case", [sample.id for sample in SAMPLES])
def test_sample_is_read_right_in_every_disguise(case, monkeypatch):
    monkeypatch.setattr(suite, "load_samples", lambda: [sample for sample in SAMPLES if sample.id == case])
    (result,) = suite.run(None, Options()).cases
    assert result.failures == []


def test_max_items_cuts_the_offers_but_not_the_total():
    page = read(cards("900 €", "950 €", "990 €"), max_items=2)
    assert ([offer.price for offer in page.offers], page.total) == ([900, 950], 3)
    assert page.offers[0].url == "https://homes.example.de/expose/70000"


def test_data_fills_a_gap_but_never_overrules_what_is_shown():
    state = [{"url": f"/expose/{70000 + index}", "price": 1234} for index in range(4)]
    page = read(f"<ul>{cards('900 €', 'auf Anfrage', '', '800 €')}</ul><script>window.x={json.dumps(state)}</script>")
    assert [offer.price for offer in page.offers] == [900, None, 1234, 800]


@pytest.mark.parametrize(
    "pager",
    [
        '<link rel="next" href="?page=3">',
        '<a href="?page=1">1</a><a href="?page=3">3</a>',
        '<a href="?page=3" aria-label="Nächste Seite"></a>',
    ],
)
def test_finds_the_next_page(pager):
    assert read(f"<ul>{cards('900 €', '950 €')}</ul>{pager}").next_url == "https://homes.example.de/mieten?page=3"


def test_a_saved_page_is_resolved_against_its_own_address():
    page = read(f'<link rel="canonical" href="{URL}"><ul>{cards("900 €", "950 €")}</ul>', url="")
    assert page.offers[1].url == "https://homes.example.de/expose/70001"


def test_a_saved_page_with_no_address_keeps_its_links_as_written():
    page = read(f"<ul>{cards('900 €', '950 €')}</ul>", url="file:///saved/page.html")
    assert page.offers[0].url.startswith("/expose/70000")


def test_cards_without_links_are_not_taken_for_one_listing():
    markup = re.sub("</?a[^>]*>", "", cards("900 €", "950 €", "990 €", "700 €"))
    assert read(f"<h1>Wohnungen</h1><ul>{markup}</ul>").offers == []


def test_reduced_text_keeps_links_and_drops_what_is_not_shown():
    markup = f"<script>var a</script><p hidden>secret</p><ul>{cards('<s>999 €</s> 900 €')}</ul>"
    assert reduced_text(markup.encode(), URL).splitlines() == [
        "<https://homes.example.de/expose/70000?utm_source=list>",
        "Helle Wohnung",
        "900 €",
        "60 m²",
    ]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\x00\xff\xfe" * 100,
        b"<div>" * 5000 + b"900 EUR",
        b"<script>price=" + b'[{"a":' * 5000 + b"</script>",
        b'<a href="http://[broken">900 EUR</a><base href="http://[x">',
        b'<script>{"url":"/a","price":1e999,"id":NaN,"title":"\\ud800"}</script>',
    ],
    ids=["empty", "binary", "deep markup", "deep data", "bad links", "odd numbers"],
)
def test_broken_pages_give_no_offers(content):
    assert read_page(content, URL).offers == []


def test_an_oversized_page_is_refused():
    with pytest.raises(TooLargeError):
        read_page(b" " * (MAX_BYTES + 1), URL)


def test_reading_loads_no_agent_framework():
    code = "import sys, mansard.domain.pages; print([name for name in sys.modules if name.startswith('lang')])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"


def test_the_suite_fails_on_a_wrong_label_and_names_a_missing_page(tmp_path):
    offers = [
        {"url": f"https://homes.example.de/expose/{70000 + n}", "price": 900, "currency": "EUR"} for n in range(2)
    ]
    (tmp_path / "a.json").write_text(json.dumps({"base_url": URL, "kind": "results", "offers": offers}))
    with pytest.raises(BadInputError, match=r"a\.html"):
        suite.run(None, Options(data=tmp_path))
    (tmp_path / "a.html.gz").write_bytes(gzip.compress(cards("900 €", "950 €").encode()))
    report = suite.run(None, Options(data=tmp_path))
    assert (report.passed, report.metrics[0].value) == (False, 0.5)


@pytest.mark.parametrize(
    ("lines", "area_m2"),
    [(["3 beds", "Plot 900 m²", "120 m²"], 120), (["3 beds", "Lot size", "900 m²"], None), (["Plot 900 m²"], 900)],
)
def test_a_plot_is_the_area_only_of_what_has_no_rooms(lines, area_m2):
    offer = make_offer("Offer", URL, None, "EUR")
    add_facts(offer, lines, "en")
    assert offer.area_m2 == area_m2


def prices(markup, url=URL):
    return [offer.price for offer in read(markup, url).offers]


def test_price_ranges_of_a_filter_are_no_offers():
    ranges = "".join(f'<li><a href="/mieten/berlin/p{n}/">{n}00-{n + 1}00 €</a></li>' for n in range(3, 9))
    assert prices(f"<ul>{ranges}</ul><ul>{cards('900 €', '950 €', '990 €')}</ul>") == [900, 950, 990]


def test_cards_that_are_inline_links_keep_their_own_prices():
    card = '<a href="/expose/7000{0}"><img src="/a.jpg"><span>{1} €</span><span>Wohnung, 60 m²</span></a>'
    assert prices("".join(card.format(*each) for each in enumerate((900, 1400, 2000)))) == [900, 1400, 2000]


def test_an_amount_in_a_slogan_is_not_the_price():
    markup = cards("3,4 tỷ", "2,9 tỷ", "5 tỷ").replace("Helle Wohnung", "Chỉ cần 500 triệu nhận nhà ngay")
    assert prices(markup, "https://homes.example.vn/") == [3_400_000_000, 2_900_000_000, 5_000_000_000]


def test_a_monthly_charge_does_not_stand_in_for_a_sale_price_on_request():
    asked = ("450.000 €", "390.000 €", "Preis auf Anfrage", "610.000 €")
    assert prices(cards(*(f"{price}</p><p>320 € / Monat" for price in asked))) == [450_000, 390_000, None, 610_000]


def test_a_city_in_the_title_settles_whose_roubles_they_are():
    page = f'<html lang="ru"><title>Квартиры в Минске</title>{cards("250 000 р.", "310 000 р.", "280 000 р.")}'
    assert {offer.currency for offer in read(page, "https://homes.example/").offers} == {"BYN"}


def test_a_parking_fee_is_no_rent():
    assert prices(cards("900 €", "950 €", "<small>Stellplatz 60 €</small>", "990 €")) == [900, 950, None, 990]


def test_articles_under_an_empty_search_are_no_offers():
    posts = "".join(
        f'<p><a href="/journal/771{n}/"><img src="/a.jpg">Was {n}00.000 € kaufen</a></p>' for n in (2, 3, 4)
    )
    assert prices(f"<h1>Keine Treffer</h1>{posts}") == []
