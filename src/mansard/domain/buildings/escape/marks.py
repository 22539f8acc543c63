"""Rooms and ways, as they are named in a finding and marked on the plan."""

from collections.abc import Iterable

from mansard.domain.buildings.crossings import Way
from mansard.domain.buildings.layout import middle
from mansard.domain.buildings.plan import Gap, Lift, Room
from mansard.domain.buildings.results import Shape, Verdict
from mansard.domain.buildings.sheet import Sheet


def names(sheet: Sheet, rooms: Iterable[Room]) -> str:
    return sheet.some(room.label for room in rooms)


def areas(rooms: Iterable[Room], verdict: Verdict | None, label: str = "") -> list[Shape]:
    return [
        Shape(kind="area", storey_id=room.storey_id, points=outline.shell, verdict=verdict, label=label)
        for room in rooms
        for outline in room.outlines
    ]


def pin_at(way: Way, verdict: Verdict | None, label: str = "") -> Shape:
    if isinstance(way, Lift):
        storey_id, at = way.stops[0].storey_id, way.stops[0].at
    else:
        storey_id, at = way.storey_id, middle(way) if isinstance(way, Gap) else way.path[0]
    return Shape(kind="pin", storey_id=storey_id, points=[at], verdict=verdict, label=label)
