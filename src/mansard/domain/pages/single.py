"""A page about one listing, which gives that listing and not its recommendations."""

from math import log2

from mansard.domain.pages.cards import Card
from mansard.domain.pages.document import Document
from mansard.domain.pages.facts import add_facts, find_location, make_offer
from mansard.domain.pages.layout import Layout
from mansard.domain.pages.offer import Offer
from mansard.domain.pages.prices import Price
from mansard.domain.pages.results import without_recommendations
from mansard.domain.pages.targets import Target
from mansard.domain.pages.vocabulary import pattern, phrases, weights
from mansard.language.money import find_money

_NEARBY_LINES = 25
_MOST_RECOMMENDATIONS = 12


def read_single(
    document: Document,
    layout: Layout,
    prices: dict[int, list[Price]],
    cards: list[Card],
    own: list[Target],
    stated: Offer | None,
) -> Offer | None:
    """The page's own listing, if it has one. `stated` is what its data says of its own address."""
    headline = _headline(document, layout)
    others = [card for card in cards if headline not in card.lines and (len(cards) > 1 or not _is_stray(card, own))]
    in_cards = {index for card in others for index in card.lines}
    free = [
        price for index, amounts in prices.items() if index not in in_cards for price in amounts if price.is_plausible
    ]
    # A price that is all of a link's text is a filter.
    free = [price for price in free if not _is_link_text(layout, price)]
    price = _own_price(document, free, headline, stated)
    if price is None and (stated is None or stated.price is None):
        return None
    anchor = price.line if price else headline
    nearby = sorted(
        {index for centre in (headline, anchor) for index in range(max(0, centre - 8), centre + _NEARBY_LINES)}
        - in_cards,
        key=lambda index: (index < min(headline, anchor), index),
    )
    lines = [layout.lines[index] for index in nearby if index < len(layout.lines)]
    has_id = any(target.has_id for target in own)
    describes = any(
        pattern("property_fact").search(text.lower()) for text in (document.title, *(line.text for line in lines))
    )
    if not (stated or describes or has_id) or phrases("editorial").search(
        document.meta.get("og:type", "") * (not has_id)
    ):
        return None
    if not (stated or has_id) and price and _is_one_of_many(layout, price, free):
        return None
    if others and not _are_recommendations(layout, others, own, price, stated):
        return None
    if not others and not stated and (price is None or price.score < (weights("single")["clear_price"])):
        return None
    shown = layout.lines[headline] if layout.lines else None
    title = shown.text if shown and shown.box.heading else stated.title if stated else document.title
    url = max(own, key=lambda target: target.has_id).url if own else document.url
    offer = make_offer(title, url, price.money if price else None, document.currency)
    add_facts(offer, [title, *(line.text for line in lines), document.title], document.locale)
    priced = {layout.lines[index] for index in prices}
    offer.location = (stated and stated.location) or find_location(
        [line for line in lines if line not in priced], title
    )
    if stated and price is None:
        offer.price, offer.currency, offer.period = stated.price, stated.currency, stated.period
    return offer


def _is_link_text(layout: Layout, price: Price) -> bool:
    link = layout.lines[price.line].box.link
    return link is not None and link.href[:1] not in ("", "#") and link.box.end_line - link.box.first_line <= 1


def _is_one_of_many(layout: Layout, price: Price, prices: list[Price]) -> bool:
    """A list whose cards have no links is not one listing."""
    path = layout.lines[price.line].box.path
    return (
        len(
            {other.line for other in prices if other.score >= price.score and layout.lines[other.line].box.path == path}
        )
        > 3
    )


def _is_stray(card: Card, own: list[Target]) -> bool:
    """A listing's price with some link beside it, such as its agent's, looks like one card."""
    return any(target.has_id for target in own) and all(card.target.shape != target.shape for target in own)


def _are_recommendations(
    layout: Layout, cards: list[Card], own: list[Target], price: Price | None, stated: Offer | None
) -> bool:
    is_headed = not without_recommendations(layout, cards)
    alike = sum(any(target.has_id and target.shape == card.target.shape for target in own) for card in cards)
    if alike * 2 > len(cards) and (stated or is_headed or len(cards) <= _MOST_RECOMMENDATIONS):
        return True
    if price is None or price.line > cards[-1].box.first_line or price.score < weights("single")["clear_price"]:
        return False
    if is_headed:
        return True
    if len(cards) > _MOST_RECOMMENDATIONS:
        return False
    if stated and price.money:
        return stated.price == int(price.money.amount)
    # A description stands between a listing's price and whatever else its page offers.
    return any(target.has_id for target in own) and cards[0].box.first_line - price.line > _NEARBY_LINES


def _headline(document: Document, layout: Layout) -> int:
    """The line that heads the page: the top heading that shares most with its title."""
    title = set(f"{document.title} {document.meta.get('og:title', '')}".lower().split())
    headings = [
        (index, line) for index, line in enumerate(layout.lines) if line.box.heading in (1, 2) and not line.box.aside
    ]
    best = max(
        headings,
        key=lambda entry: (-entry[1].box.heading, len(title & set(entry[1].text.lower().split()))),
        default=None,
    )
    return best[0] if best else 0


def _own_price(document: Document, prices: list[Price], headline: int, stated: Offer | None) -> Price | None:
    weight = weights("single")
    summary = " | ".join(
        [document.title, *(document.meta.get(name, "") for name in ("og:title", "description", "og:description"))]
    )
    announced = {money.amount for money in find_money(summary[:2000], document.locale, words=False)}
    near = [
        price.money.amount
        for price in prices
        if price.money and price.score >= 0 and abs(price.line - headline) < _NEARBY_LINES
    ]
    largest = max(near, default=0)

    def merit(price: Price) -> float:
        score = price.score + weight["each_doubling_of_distance"] * log2(4 + abs(price.line - headline))
        if price.money:
            score += weight["stated_in_data"] * (stated is not None and stated.price == int(price.money.amount))
            score += weight["announced"] * (price.money.amount in announced)
            score += weight["largest_nearby"] * (price.money.amount == largest)
            score += weight["dwarfed"] * (price.money.amount * 30 < largest)
        return score

    return max(prices, key=merit, default=None)
