"""A price against what its project and its market make likely."""

from collections.abc import Callable
from decimal import Decimal
from math import log10

from mansard.domain.drafts.draft import Doubt, Draft, plain
from mansard.domain.drafts.phrasing import Phrasing
from mansard.domain.drafts.values import Resolved
from mansard.domain.offers.comparables import Comparison, Property, property_of
from mansard.language.numbers import parse_number

Range = tuple[float | None, float | None]

_MOST_READINGS = 4
# A reading this many powers of ten outside the project's range still counts as inside it.
_SLACK = 0.1


def readings(doubt: Doubt, draft: Draft, now: Resolved) -> list[float]:
    """What a bare figure may mean, nearest to the project's range first. "1.8" may be 18 with a slipped decimal."""
    offer = now.get("offer_type")
    found = [float(c.value) for c in doubt.candidates if isinstance(c.value, int | float)]
    if bounds := now.market.plausible.get(offer):
        found = [value for value in found if bounds[0] <= value <= bounds[1]] or found
    ranges = [span for kind, span in draft.ranges.items() if offer in (None, kind)]
    figure = parse_number(doubt.span.text)
    if not ranges or not figure or figure < 0:
        return found[:_MOST_READINGS]

    def distance(value: float) -> float:
        return min(_distance(value, span) for span in ranges)

    shifted = [float(figure * Decimal(10) ** power) for power in range(10)]
    closed = all(low and high for low, high in ranges)
    inside = [value for value in shifted if distance(value) <= _SLACK][: None if closed else 1]
    return sorted(dict.fromkeys([*found, *inside]), key=distance)[:_MOST_READINGS]


def range_note(draft: Draft, words: Phrasing) -> str | None:
    """Said once per draft; after that the broker's word wins."""
    price, span = words.draft.get("price"), draft.ranges.get(words.draft.get("offer_type"))
    if draft.price_flagged or not price or not span or not _distance(price, span):
        return None
    draft.price_flagged = True
    project = words.draft.get("project")
    return words.say("notes.out_of_range", price=words.money(price), project=project, range=range_text(span, words))


def market_note(draft: Draft, words: Phrasing, compare: Callable[[Property], Comparison | None]) -> str | None:
    """Where no project gives a range, comparables do. Said once per draft, as soon as there are enough of them."""
    now = words.draft
    if draft.price_flagged or now.get("offer_type") in draft.ranges or "price" not in draft.stated:
        return None
    own = property_of(plain(now.values) | {"id": draft.listing_id})
    found = compare(own) if own else None
    if own is None or found is None:
        return None
    draft.price_flagged = True
    return words.say(
        "notes.unusual_price" if found.is_unusual else "notes.usual_price",
        price=words.money(float(own.price)),
        range=range_text((float(found.low), float(found.high)), words),
        **found.model_dump(include={"place", "listings", "offers"}),
    )


def range_text(span: Range, words: Phrasing) -> str:
    low, high = (words.money(end) if end else "" for end in span)
    return words.say("range.both" if low and high else "range.low" if low else "range.high", low=low, high=high)


def _distance(value: float, span: Range) -> float:
    low, high = span
    if low and value < low:
        return log10(low / max(value, 0.01))
    return log10(value / high) if high and value > high else 0
