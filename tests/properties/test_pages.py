import json

from hypothesis import given
from hypothesis import strategies as st

from mansard.domain.offers.offer import MarketOffer
from mansard.domain.pages import read_page, reduced_text
from mansard.evals.pages.samples import load_samples
from mansard.language.money import format_money
from tests.support.damage import damaged, with_odd_values
from tests.support.properties import costly

URL = "https://homes.example/search"
SAMPLES = st.sampled_from(load_samples())
MARKETS = [("de-DE", "EUR"), ("en-GB", "GBP"), ("en-US", "USD"), ("en-IN", "INR"), ("ru-RU", "RUB"), ("pl-PL", "PLN")]
LAYOUTS = [
    ("<ul>{}</ul>", '<li><a href="{url}"><h2>{title}</h2></a><p>{price}</p><p>64 m²</p></li>'),
    ("<main>{}</main>", '<a href="{url}"><div><b>{price}</b></div><div>{title}</div><div>64 m²</div></a>'),
    ("<table>{}</table>", '<tr><td><a href="{url}">{title}</a></td><td>64 m²</td><td>{price}</td></tr>'),
]
HARMLESS = [
    (b"><", b">\n  <"),
    (b"</div>", b"</div><!-- end -->"),
    (b"<div", b'<div data-v-1f=""'),
    (b"</a>", b"</A>"),
    (b"<body>", b'<body><nav><a href="/about">About</a> <a href="/contact">Contact</a></nav>'),
    (b"</body>", b"<script>var analytics = {id: 12345};</script></body>"),
]
LISTED = [
    {
        "@type": "Apartment",
        "id": 7000 + number,
        "name": "Flat with a view",
        "url": f"/flat/{7000 + number}",
        "numberOfRooms": 2,
        "floorSize": {"value": 64, "unitCode": "MTK"},
        "address": {"addressLocality": "Kiel"},
        "offers": {"price": 900 + number, "priceCurrency": "EUR"},
    }
    for number in range(3)
]


def prices(page):
    return [(offer.url, offer.price, offer.currency) for offer in page.offers]


def assert_sound(page):
    assert (page.outcome == "offers") == bool(page.offers)
    assert "\\u0000" not in page.model_dump_json()
    for offer in page.offers:
        MarketOffer.model_validate(offer, from_attributes=True)
    assert len({offer.url for offer in page.offers}) == len(page.offers) == page.total
    assert all(offer.price is None or offer.price > 0 for offer in page.offers)


@costly(2)
@given(st.lists(st.integers(300, 10**7), min_size=3, max_size=12), st.sampled_from(MARKETS), st.sampled_from(LAYOUTS))
def test_a_list_of_offers_reads_back(amounts, market, layout):
    (language, currency), (frame, card) = market, layout
    offers = [(f"https://homes.example/flat/{7000 + index}", amount, currency) for index, amount in enumerate(amounts)]
    cards = "".join(
        card.format(url=url, title="Flat with a view", price=format_money(amount, currency, language.replace("-", "_")))
        for url, amount, _ in offers
    )
    page = read_page(f'<html lang="{language}"><body>{frame.format(cards)}</body></html>'.encode(), URL)
    assert prices(page) == offers
    assert {offer.area_m2 for offer in page.offers} == {64}


@costly(3)
@given(SAMPLES, st.lists(st.sampled_from(HARMLESS), min_size=1, unique=True))
def test_markup_that_shows_no_offer_changes_none(sample, changes):
    content = changed = sample.build().content
    for old, new in changes:
        changed = changed.replace(old, new)
    assert prices(read_page(changed, sample.base_url)) == prices(read_page(content, sample.base_url))


@given(SAMPLES, st.data())
def test_a_damaged_page_still_reads(sample, data):
    content = data.draw(damaged(sample.build().content))
    assert_sound(read_page(content, sample.base_url))
    assert "\0" not in reduced_text(content, sample.base_url)


@given(with_odd_values(LISTED))
def test_a_page_with_odd_data_still_reads(listed):
    assert_sound(read_page(f'<script type="application/ld+json">{json.dumps(listed)}</script>'.encode(), URL))
