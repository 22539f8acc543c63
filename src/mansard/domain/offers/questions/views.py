"""What a question wants shown: statistics, a ranking or groups."""

from typing import cast

from mansard.domain.offers.conditions import TOPICS
from mansard.domain.offers.questions.lexicon import asks_for_one
from mansard.domain.offers.questions.question import Question
from mansard.domain.offers.questions.tokens import Tokens
from mansard.domain.offers.statistics import GroupBy, SortBy

_RANKINGS: dict[str, tuple[SortBy, bool]] = {
    "cheapest": ("price", False),
    "value": ("price_per_m2", False),
    "dearest": ("price", True),
    "smallest": ("area", False),
    "largest": ("area", True),
}


def read_view(tokens: Tokens, question: Question) -> None:
    view, asks = question.view, question.asks
    asks |= {tokens[at].detail for at in tokens.unused("ask")}
    asks |= {tokens[at].kind for at in tokens.unused("per_m2", "list", "compare")}
    if any(tokens[at].detail == "m2" and tokens[at - 1].kind != "in" for at in tokens.unused("unit")):
        asks.add("per_m2")
    if any(tokens.unused("max", "min", "between")):
        asks.add("stats")
    if any(tokens[at].detail == "area" for at in tokens.unused("topic")) or (
        "average" in asks and any(tokens[at].detail == "either" for at in tokens.unused("topic"))
    ):
        asks.add("size")
    if (
        any(tokens[at].detail == "price" for at in tokens.unused("topic"))
        and not question.conditions.keys() & TOPICS["price"]
    ):
        asks.add("stats")
    if any(tokens.unused("below", "above")):
        asks.add("compare")
    view.group_by = _grouping(tokens, question)
    rankings = list(dict.fromkeys(_RANKINGS[t.detail] for t in tokens.items if t.kind == "sort" and t.detail))
    if len(rankings) == 2 and rankings[0][0] == rankings[1][0] and not (view.top or tokens.has("to", "until")):
        asks.add("ends")
    elif rankings or view.top or tokens.has("sort", "top"):
        view.sort, view.descending = rankings[0] if rankings else ("area" if "size" in asks else "price", False)
        if view.sort == "price" and "per_m2" in asks:
            view.sort = "price_per_m2"
        elif "size" in asks and not any(token.detail == "price" for token in tokens.items):
            view.sort = "area"
    if view.sort and not view.top and view.group_by is None and (place := _place_in_ranking(tokens)):
        view.top = place
    if view.sort == "price_per_m2":
        asks.add("per_m2")
    if view.top and asks & {"average", "median"}:
        # "The average of the three cheapest", but not "the three cheapest and the average".
        ranking = min(at for at, token in enumerate(tokens.items) if token.kind in ("sort", "top", "number"))
        lead = tokens.seek(ranking, -1, ("filler", "topic", "offer", "from", "by"), reach=7)
        view.top_only = tokens[lead].kind == "ask"


def _place_in_ranking(tokens: Tokens) -> int | None:
    """2 for "the second cheapest", and 1 where a superlative asks for one offer."""
    for at, token in enumerate(tokens.items):
        if token.kind == "sort" and token.detail:
            if tokens[at - 1].kind == "ordinal":
                return int(tokens[at - 1].detail)
            return 1 if asks_for_one(tokens.text) else None
    return None


def _grouping(tokens: Tokens, question: Question) -> GroupBy | None:
    stated = question.conditions
    for at in tokens.unused("topic", "unit"):
        lead = tokens[tokens.seek(at, -1, ("filler", "in", "ask"))].kind
        if lead == "unsupported":  # "a quiet neighbourhood"
            continue
        by = (
            "locality"
            if tokens[at].detail == "either" and not tokens.has("sort") | (lead == "ask")
            else tokens[at].detail
        )
        by = "locality" if tokens[at].detail == "either" and lead == "which" else by
        led = lead in ("by", "per", "to", "which", "compare", "all", "between")
        if by in ("rooms", "bedrooms", "page") and (led or tokens.has("by", "compare")):
            return cast(GroupBy, by)
        if by == "locality" and (
            led or (tokens[at].detail == by and "locality" not in stated and "exclude" not in stated)
        ):
            return "locality"
        if by == "area" and lead in ("by", "to") and not tokens.has("sort"):
            return "bedrooms"
    if "compare" in question.asks:
        several = [name for name in ("locality", "bedrooms", "rooms") if len(stated.get(name, [])) > 1]
        return cast(GroupBy, several[0]) if several else None
    return None
