"""Names of buildings that hold a word for a kind of property, as Palm Villa and Studio Heights do."""

import re

from mansard.domain.broker_messages.markets import localities
from mansard.domain.broker_messages.tokens import Token
from mansard.domain.broker_messages.vocabulary import data
from mansard.language.places import city_mentions

_ARTICLES = ("the", "der", "dem")
_COUNTS = ("bedrooms", "rk", "rooms")
_CLAUSE = re.compile(r"[^,;\n]+")


def join_project_names(tokens: list[Token], flat: str, is_kind_known: bool) -> list[Token]:
    """Each such name becomes one token, provided that the draft or other words say what is offered."""
    for kind in [token for token in tokens if "subtype" in token.tags]:
        at = next((index for index, token in enumerate(tokens) if token is kind), None)
        if at is None:
            continue
        first, last = _extent(tokens, at, flat)
        before, after = tokens[:first], tokens[last + 1 :]
        start, end = tokens[first].start, tokens[last].end
        name = flat[start:end]
        if first == last or city_mentions(name) or localities().find(name):
            continue
        is_led, has_ending = _ends_with_in(before, flat), last > at and _is_an_ending(tokens[last], flat)
        is_marked = (is_led or has_ending) if name.istitle() else is_led and has_ending and first < at
        is_marked = is_marked or (first < at and name.istitle() and _is_between_bhk_and_locality(flat, start, end))
        stands_alone = name.istitle() and name in (clause.strip(" .") for clause in _CLAUSE.findall(flat))
        is_typed = is_kind_known or any("subtype" in token.tags for token in before)
        if (stands_alone and is_typed) or (is_marked and (is_typed or any(map(_says_the_kind, (*before, *after))))):
            tokens = [*before, Token(start, end, {"project": name}), *after]
    return tokens


def _extent(tokens: list[Token], at: int, flat: str) -> tuple[int, int]:
    """The first and last token of the name that the word at `at` would belong to."""
    is_titled = _written(tokens[at], flat).istitle()

    def adjoins(index: int) -> bool:
        return 0 < index < len(tokens) and flat[tokens[index - 1].end : tokens[index].start] == " "

    def is_own_word(token: Token) -> bool:
        word = _written(token, flat)
        return token.is_unknown and word.istitle() == is_titled and word.lower() not in data("places")["descriptive"]

    first = at
    while adjoins(first) and is_own_word(tokens[first - 1]):
        first -= 1
    goes_on = adjoins(at + 1) and (_is_an_ending(tokens[at + 1], flat) or (first == at and is_own_word(tokens[at + 1])))
    return first, at + 1 if goes_on else at


def _is_between_bhk_and_locality(flat: str, start: int, end: int) -> bool:
    """As in "2bhk Palm Villa Malad". Blocks of flats in India often bear such names."""
    ends_a_name = flat[start:end].split()[-1].lower() in data("places")["kinds_in_names"]
    following = flat[end:].lstrip(", ")
    is_placed = any(found.start == 0 for found in (*localities().find(following), *city_mentions(following)))
    return ends_a_name and is_placed and flat[:start].rstrip(", ").lower().endswith("bhk")


def _ends_with_in(tokens: list[Token], flat: str) -> bool:
    meant = [token for token in tokens[-2:] if _written(token, flat).lower() not in _ARTICLES]
    return bool(meant) and meant[-1].cue == "in"


def _is_an_ending(token: Token, flat: str) -> bool:
    return _written(token, flat).lower() in data("places")["project_endings"]


def _says_the_kind(token: Token) -> bool:
    return bool(token.tags.keys() & {"subtype", *_COUNTS}) or token.tags.get("label") in _COUNTS


def _written(token: Token, flat: str) -> str:
    return flat[token.start : token.end]
