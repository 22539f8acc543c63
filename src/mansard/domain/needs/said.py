"""The inputs that a sentence already holds: sizes, rooms, items, a water level, a standard."""

from typing import Any

from mansard.domain.buildings.moving.items import rules as moving
from mansard.domain.needs.changes import read_change
from mansard.domain.needs.clauses import read_clauses
from mansard.domain.needs.routes import Route, ToolId
from mansard.domain.needs.sizes import find_sizes, onto_sides
from mansard.domain.needs.vocabulary import READ_CHARACTERS
from mansard.language.places import find_cities

Said = dict[ToolId, dict[str, Any]]

NOT_ROLLED_UP = ("city_rollup", "plan_edit", "panorama_read")


def said_inputs(text: str, route: Route) -> Said:
    """For each chosen tool that the sentence says something about. Lengths are in metres."""
    text = text[:READ_CHARACTERS]
    clauses = read_clauses(text)
    items = list(moving()["items"])
    sizes = find_sizes(clauses, [*items, "other_item", "aid", "water", "fixture"])
    said: Said = {}
    for tool in route.tool_ids:
        inputs: dict[str, Any] = {}
        if tool == "furniture_fit":
            item = next((name for name in items if any(name in clause.classes for clause in clauses)), None)
            own = [size for size in sizes if size.owner in (item, "other_item", None)]
            inputs = ({"item": item} if item else {}) | onto_sides(own, moving()["items"].get(item, {}))
        if tool == "flood_exposure" and sizes:
            inputs = {"water_level_m": sizes[-1].metres}
        if tool == "plan_edit" and (edits := read_change(text)):
            inputs = edits[0].model_dump(mode="json", exclude_none=True)
        if tool == "city_rollup" and (cities := find_cities(text)):
            inputs = {"city": cities[0]}
        if inputs:
            said[tool] = inputs
    return said
