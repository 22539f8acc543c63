"""The rooms that a sentence names as a check's input: "into the bedroom", "a kitchen fire"."""

from collections.abc import Iterator, Sequence

from mansard.domain.buildings.plan import RoomKind
from mansard.domain.buildings.room_kinds import kind_of
from mansard.domain.needs.clauses import Clause
from mansard.domain.needs.routes import ToolId
from mansard.domain.needs.vocabulary import data, marked

_LEAD_REACH = 2


def said_rooms(tool: ToolId, clauses: Sequence[Clause]) -> dict[str, str]:
    """Rooms are given by kind, since the plans of several buildings name them differently."""
    leads: dict[str, str] = data("inputs")["rooms"].get(tool, {})
    about = data("inputs")["room_is_about"].get(tool, ())
    named = [found for clause in clauses if not clause.classes.isdisjoint(about) for found in _rooms_in(clause.text)]
    inputs = {}
    for name, lead in leads.items():
        kinds = {kind for kind, around in named if lead in around}
        if len(kinds) == 1:
            inputs[name] = data("inputs")["room_names"][kinds.pop()]
    return inputs


def _rooms_in(text: str) -> Iterator[tuple[RoomKind, set[str]]]:
    """Each room's kind, with the classes of the words that lead up to it."""
    words = [(token, classes) for token, classes in marked(text, "things", "inputs") if "article" not in classes]
    for at, (token, classes) in enumerate(words):
        word = text[token.start : token.end]
        following = words[at + 1][1] if at + 1 < len(words) else set()
        kind = kind_of(word)
        if kind not in data("inputs")["room_names"] or "item" in classes or "fixture" in following:
            continue
        around = set[str]().union(*(earlier for _, earlier in words[max(0, at - _LEAD_REACH) : at]))
        is_on_fire = "fire_named" in following or "fire_named" in classes
        yield kind, around | ({"fire_in"} if is_on_fire else set())
