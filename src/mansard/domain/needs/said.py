"""The inputs that a sentence already holds: sizes, rooms, items, a water level, a standard."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile
from textwrap import shorten
from typing import Any

from mansard.domain.buildings.forms import form_of
from mansard.domain.buildings.moving.items import rules as moving
from mansard.domain.buildings.record.claims import claims_in
from mansard.domain.needs.changes import read_change
from mansard.domain.needs.clauses import Clause, read_clauses
from mansard.domain.needs.items import OTHER, item_classes, named_items
from mansard.domain.needs.named_rooms import said_rooms
from mansard.domain.needs.routes import Route, ToolId
from mansard.domain.needs.sizes import Size, find_sizes, onto_sides
from mansard.domain.needs.vocabulary import READ_CHARACTERS, data, marked
from mansard.language.area import find_areas
from mansard.language.numbers import find_numbers
from mansard.language.places import find_cities

Said = dict[ToolId, dict[str, Any]]

NOT_ROLLED_UP = ("city_rollup", "plan_edit", "panorama_read")
_OTHER_OWNERS = ("aid", "raised_floor", "water", "travel", "fixture")
_LONGEST_CLAIM = 120
_MOST_CLAIMS = 10
_COUNTED = {"bedrooms": "bedrooms", "room_count": "rooms", "storeys": "storeys"}


def said_inputs(text: str, route: Route) -> Said:
    """For each chosen tool that the sentence says something about. Lengths are in metres."""
    text = text[:READ_CHARACTERS]
    clauses = [clause for clause in read_clauses(text) if not clause.dismissed]
    sizes = find_sizes(clauses, [*item_classes(), *_OTHER_OWNERS])
    offered = [*_choices(clauses), *_people(text), *_lengths(sizes, route), *_advertised(clauses), *_city(text)]
    said: Said = {}
    for tool in route.tool_ids:
        inputs = _taken_by(tool, offered) | said_rooms(tool, clauses)
        if tool == "furniture_fit":
            inputs |= _item(clauses, sizes)
        if tool == "plan_edit":
            inputs = next((edit.model_dump(mode="json", exclude_none=True) for edit in read_change(text) or []), {})
        if inputs:
            said[tool] = inputs
    return said


def _taken_by(tool: ToolId, offered: Sequence[tuple[str, Any]]) -> dict[str, Any]:
    """The first value for each input that the tool declares and allows."""
    shapes = form_of(tool).input_schema["properties"]
    inputs: dict[str, Any] = {}
    for name, value in offered:
        if name in shapes and _allows(shape_of(shapes[name]), value):
            inputs.setdefault(name, value)
    return inputs


def shape_of(declared: dict[str, Any]) -> dict[str, Any]:
    """An input's JSON Schema without its "or null"."""
    shape: dict[str, Any] = next(iter(declared.get("anyOf", ())), declared)
    return shape


def _allows(shape: dict[str, Any], value: Any) -> bool:
    if "maximum" in shape:
        return bool(value > 0 and shape.get("minimum", 0) <= value <= shape["maximum"]) and (
            shape["type"] != "integer" or isinstance(value, int)
        )
    return value in shape.get("enum", [value])


def _choices(clauses: Sequence[Clause]) -> Iterator[tuple[str, Any]]:
    found = {name for clause in clauses for _, classes in marked(clause.text, "inputs") for name in classes}
    for name, inputs in data("inputs")["choices"].items():
        if name in found:
            yield from inputs.items()


def _counts(text: str) -> Iterator[tuple[float, set[str], set[str]]]:
    """Each number, with the classes of the two words before it and of the word after it."""
    words = marked(text, "inputs")
    for number in find_numbers(text, words=True):
        value = int(number.value) if number.value == int(number.value) else float(number.value)
        before = [classes for token, classes in words if token.start < number.start][-2:]
        after = next((classes for token, classes in words if token.start >= number.end), set())
        yield value, set[str]().union(*before), after


def _people(text: str) -> Iterator[tuple[str, float]]:
    yield from (
        ("people", count) for count, before, after in _counts(text) if "family_of" in before or "people" in after
    )


def _advertised(clauses: Sequence[Clause]) -> Iterator[tuple[str, Any]]:
    """What the listing is said to state. What the person wishes for is not that."""
    stating = [clause for clause in clauses if clause.classes.isdisjoint(["wishes", "at_least"])]
    for clause in stating:
        yield from (("area_m2", float(area.m2)) for area in find_areas(clause.text) if area.m2)
        for count, _, after in _counts(clause.text):
            yield from ((name, count) for word, name in _COUNTED.items() if word in after)
    quoted = dropwhile(lambda clause: "advert" not in clause.classes, stating)
    if claims := [shorten(clause.text, _LONGEST_CLAIM) for clause in quoted if claims_in(clause.text)]:
        yield "claims", claims[:_MOST_CLAIMS]


def _lengths(sizes: Sequence[Size], route: Route) -> Iterator[tuple[str, float]]:
    aid = [size for size in sizes if size.owner == "aid" and size.word != "high"]
    usual = data("inputs")["usual_chair"]
    yield from ((f"chair_{side}", metres) for side, metres in onto_sides(aid, usual).items())
    for size in sizes:
        if size.owner == "water" or (size.owner is None and "furniture_fit" not in route.tool_ids):
            yield "water_level_m", size.metres
        elif size.owner == "raised_floor":
            yield "ground_floor_height_m", size.metres
        elif size.owner == "travel":
            yield "max_travel_m", size.metres


def _item(clauses: Sequence[Clause], sizes: Sequence[Size]) -> dict[str, Any]:
    item = next(iter(named_items(clauses)), None)
    general = data("inputs")["kind_of_item"].get(item)
    own = [size for size in sizes if size.owner in (item, general, None)]
    if item in data("inputs")["carried_on_its_side"]:
        own = [Size(size.metres, None, size.owner) for size in own]
    sides = onto_sides(own, moving()["items"].get(item, {}))
    if item is None and not sides:
        return {}
    # None puts a persona's preset item aside.
    return {"item": None if item == OTHER else item, **sides}


def _city(text: str) -> Iterator[tuple[str, str]]:
    yield from (("city", city) for city in find_cities(text))
