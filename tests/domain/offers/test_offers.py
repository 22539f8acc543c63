import pytest

from mansard.agents.market.tools import compute_stats, filter_offers, normalize_offers_currency
from mansard.domain.access import OPERATOR
from mansard.domain.offers.offer import MarketOffer, PageOffers
from mansard.domain.offers.pool import pooled, without_repeats
from mansard.runtime.tools import ToolContext


def offer(price, currency="EUR", **more):
    return {"title": "Flat", "price": price, "currency": currency, "url": f"https://a.example/{price}"} | more


def test_bare_prices_give_their_statistics(context):
    stats = compute_stats.call(context, {"prices": [100, 200, 300, 1000, None]})
    assert (stats.count, stats.min, stats.max, stats.avg, stats.median, stats.q1) == (4, 100, 1000, 400, 250, 175)


@pytest.mark.parametrize("other", [offer(300, period="week"), offer(90_000, offer_type="sale"), offer(800, "USD")])
def test_kinds_are_never_mixed(context, other):
    stats = compute_stats.call(context, {"offers": [offer(1000, period="month"), other]})
    assert (stats.avg, [kind.count for kind in stats.kinds]) == (None, [1, 1])


def test_tools_chain_on_the_last_offers_and_say_which_rate_is_missing(any_agency):
    context = ToolContext(any_agency, OPERATOR, "one")
    offers = [offer(1), offer(2), offer(3, "XXX"), offer(4)]
    assert (
        filter_offers.call(context, {"offers": offers, "min_price": 2, "max_price": 3, "text_contains": "FLAT"}).count
        == 2
    )
    converted = normalize_offers_currency.call(context, {})
    assert ([o.currency for o in converted.offers], converted.basis.missing_rates) == (["RUB", "XXX"], ["XXX"])


def test_a_flat_on_two_pages_counts_once():
    def page(host, *areas):
        offers = [MarketOffer(**offer(900, url=f"https://{host}/{a}", area_m2=a, page=host)) for a in areas]
        return PageOffers(url=host, offers=offers)

    kept = without_repeats(pooled([page("a.example", 50), page("b.example", 50, 60)]))
    assert [each.url for each in kept] == ["https://a.example/50", "https://b.example/60"]
