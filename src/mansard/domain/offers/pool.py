"""The offers of several pages as one pool: each flat once, and of a known kind where its neighbours show which."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median
from urllib.parse import urlsplit

from mansard.domain.offers.offer import Kind, MarketOffer, PageOffers
from mansard.domain.offers.terms import concepts_in
from mansard.language.text import words

# Rents and sale prices lie a hundredfold apart, so a price this near to the rents is a rent.
_SAME_KIND_RATIO = 10
_TRACKING = ("utm_", "ref", "from", "source", "fbclid", "gclid", "pos", "search", "session", "sid")


def pooled(pages: Sequence[PageOffers]) -> list[MarketOffer]:
    """Every page's offers, repeats included."""
    return _with_kinds([offer for page in pages for offer in _with_kinds(page.offers)])


def without_repeats(offers: Sequence[MarketOffer]) -> list[MarketOffer]:
    """A link counts once. So does a flat that another page shows under its own link."""
    links: set[str] = set()
    seen: dict[tuple[object, ...], list[MarketOffer]] = defaultdict(list)
    kept = []
    for offer in offers:
        alike = seen[offer.price, offer.currency]
        if offer.url and link_key(offer.url) in links:
            continue
        links.add(link_key(offer.url))
        if not any(_same_flat(offer, other) for other in alike):
            alike.append(offer)
            kept.append(offer)
    return kept


def link_key(url: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError:
        return url
    query = sorted(pair for pair in parts.query.split("&") if pair and not pair.lower().startswith(_TRACKING))
    return f"{parts.netloc.lower().removeprefix('www.')}{parts.path.rstrip('/')}?{'&'.join(query)}#{parts.fragment}"


def is_studio(offer: MarketOffer) -> bool:
    roomy = (offer.bedrooms or 0) > 1 or (offer.rooms or 0) > 1.5
    return offer.bedrooms == 0 or (not roomy and "studio" in concepts_in(offer.title))


def _same_flat(one: MarketOffer, other: MarketOffer) -> bool:
    if one.page == other.page or one.price is None:
        return False
    sizes = [(one.area_m2, other.area_m2), (one.rooms, other.rooms), (one.bedrooms, other.bedrooms)]
    if any(a is not None and b is not None and abs(a - b) >= 0.5 for a, b in sizes):
        return False
    here, there = set(words(one.location or "")), set(words(other.location or ""))
    same_place = bool(here and there and (here <= there or there <= here))
    if words(one.title) == words(other.title):
        return same_place or not (here and there)
    return same_place and bool(one.area_m2 and other.area_m2)


def _with_kinds(offers: Sequence[MarketOffer]) -> list[MarketOffer]:
    prices: dict[Kind, list[float]] = defaultdict(list)
    offers = [o.model_copy(update={"offer_type": "rent"}) if o.period and not o.offer_type else o for o in offers]
    for offer in offers:
        if offer.price and (offer.period or offer.offer_type == "sale"):
            prices[offer.kind].append(float(offer.price))
    typical = {kind: median(values) for kind, values in prices.items()}
    return [next(_placed(offer, typical), offer) for offer in offers]


def _placed(offer: MarketOffer, typical: dict[Kind, float]) -> Iterator[MarketOffer]:
    if offer.period or offer.offer_type == "sale" or not offer.price:
        return
    near = [
        kind
        for kind, price in typical.items()
        if kind.currency == offer.currency
        and offer.offer_type in (None, kind.offer_type)
        and 1 / _SAME_KIND_RATIO < float(offer.price) / price < _SAME_KIND_RATIO
    ]
    # Among several periods, it is the month that goes without saying.
    for kind in near if len(near) == 1 else [kind for kind in near if kind.period == "month"]:
        yield offer.model_copy(update={"offer_type": kind.offer_type, "period": kind.period})
    if offer.offer_type == "rent":
        yield offer.model_copy(update={"period": "month"})
