"""Names of places whose words mean something else apart, as those of Bad Homburg and Little Venice do."""

import re

from mansard.domain.broker_messages.tokens import Token
from mansard.domain.broker_messages.vocabulary import data, lexicon
from mansard.language.places import city_mentions

_CAPITALISED = r"[A-ZÄÖÜ][a-zäöüß]+"
# A lookahead, so that the second word of one pair may be the first of the next.
_PAIR = re.compile(rf"\b(?=(?P<name>(?P<first>{_CAPITALISED})(?P<owns>'s)? (?P<second>{_CAPITALISED})\b))")
_POSTCODE = re.compile(r"\b\d{5} $")
_CLAUSE_BREAKS = ",;:\n"


def join_place_names(tokens: list[Token], flat: str) -> list[Token]:
    """Each such name becomes one token, provided that it stands where a place would."""
    for pair in _PAIR.finditer(flat):
        start, end = pair.span("name")
        first = pair["first"].lower()
        is_town = first in data("places")["town_openers"]
        if not (is_town or pair["owns"] or first in data("places")["name_openers"]):
            continue
        before = [token for token in tokens if token.end <= start]
        after = [token for token in tokens if token.start >= end]
        inside = tokens[len(before) : len(tokens) - len(after)]
        if not inside or (inside[0].start, inside[-1].end) != (start, end):
            continue
        is_led = bool(before) and before[-1].cue == "in"
        # "Owner's Garden" and "New Kitchen" are no names.
        if lexicon().after(flat, pair.start("first" if pair["owns"] else "second")):
            continue
        if is_led or _adjoins_a_city(flat, start, end, is_town) or (is_town and _POSTCODE.search(flat[:start])):
            tokens = [*before, Token(start, end, {"name": pair["name"], "is_town": is_town}), *after]
    return tokens


def _adjoins_a_city(flat: str, start: int, end: int, is_town: bool) -> bool:
    """As in "Stuttgart-Bad Cannstatt", or as a clause of its own before the city."""
    opens_clause = flat[:start].rstrip(" ")[-1:] in _CLAUSE_BREAKS
    joints = ("-", " ") if is_town else ("-",)
    return any(
        flat[city.end : start] in joints or (opens_clause and flat[end : city.start] == ", ")
        for city in city_mentions(flat)
    )
