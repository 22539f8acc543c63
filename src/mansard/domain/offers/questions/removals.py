"""What a follow-up takes back."""

from collections.abc import Sequence

from mansard.domain.offers import terms
from mansard.domain.offers.conditions import Conditions, Topic
from mansard.domain.offers.offer import MarketOffer
from mansard.domain.offers.questions.question import Question
from mansard.domain.offers.questions.tokens import Tokens

_TOPIC_OF: dict[str, Topic] = {
    "price": "price",
    "area": "area",
    "either": "area",
    "m2": "area",
    "locality": "locality",
    "rooms": "rooms",
    "bedrooms": "rooms",
}


def read_removals(tokens: Tokens, question: Question, offers: Sequence[MarketOffer], standing: Conditions) -> None:
    """ "Drop the price limit", "any size", "Preis egal", "без фильтров"."""
    for at in tokens.unused("on_request"):
        if tokens[at + 1].kind in ("limit", "filter", "max"):  # "no price limit"
            question.take_back("price")
            tokens.use(at, at + 1)
    for at in tokens.unused("remove", "not", "all", "reset"):
        kind = tokens[at].kind
        clause = _clause(tokens, at)
        if kind == "all":
            clause = (
                [at + 1]
                if tokens[at].text.lower()[:3] in ("any", "люб", "bel") or tokens[at + 1].detail == "locality"
                else []
            )
        elif kind == "not":
            clause = [position for position in clause if at < position <= at + 4]
        bare = tokens[at + 2].kind in ("edge", "stop", "and", "filler") and not any(tokens.unused("number"))
        names_a_filter = any(
            tokens[p].kind in ("filter", "limit") or (tokens[p].kind in ("max", "min") and (kind != "not" or bare))
            for p in clause
        )
        if not names_a_filter and (kind == "not" or any(tokens[p].kind == "number" for p in clause)):
            continue
        topics = {p: topic for p in clause if (topic := _topic(tokens, p, names_a_filter, offers, standing))}
        if not topics and any(tokens[p].kind in ("number", "max", "min", "limit") for p in clause) and names_a_filter:
            topics = {at: "price"}
        sides = {tokens[p].kind for p in clause} & {"min", "max"}
        if len(sides) == 1 and set(topics.values()) == {"price"}:
            topics = dict.fromkeys(topics, "min_price" if "min" in sides else "max_price")
        for topic in topics.values():
            question.take_back(topic)
        if topics or names_a_filter or kind == "reset":
            question.reset |= not topics
            figures = [p for p in clause if kind == "remove" and tokens[p].kind in ("number", "currency", "max", "min")]
            tokens.use(at, *topics, *figures, *(p for p in clause if tokens[p].kind == "all"))


def _clause(tokens: Tokens, at: int) -> list[int]:
    """The tokens around one, up to a comma, an "and" or the start of another request."""
    ends = ("edge", "stop", "and", "list", "ask", "only", "in", "sort")
    first, last = at, at
    while tokens[first - 1].kind not in ends:
        first -= 1
    while tokens[last + 1].kind not in ends:
        last += 1
    return [position for position in range(first, last + 1) if position != at]


def _topic(
    tokens: Tokens, at: int, names_a_filter: bool, offers: Sequence[MarketOffer], standing: Conditions
) -> Topic | None:
    token = tokens[at]
    if token.kind in ("topic", "unit", "max"):
        is_place = token.detail == "either" and standing.locality and not (standing.min_area or standing.max_area)
        return "locality" if is_place else _TOPIC_OF.get(token.detail)
    if token.kind in ("studio", "rooms") and names_a_filter:
        return "rooms"
    if token.kind in ("word", "concept") and token.detail != "apartment":
        # "Forget the balcony" takes a wish back; with no such wish it asks to drop those offers.
        if terms.matching(token.text, standing.locality):
            return "locality"
        if terms.matching(token.text, [*standing.keywords, standing.text_contains or ""]):
            return "text"
        if names_a_filter and terms.matching(token.text, [offer.text for offer in offers]):
            return "text"
    return None
