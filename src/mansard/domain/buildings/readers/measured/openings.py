"""Doors, doorless openings and windows."""

from dataclasses import replace
from math import dist
from typing import Any

import shapely

from mansard.domain.buildings.plan import OUTSIDE, UNENCLOSED, Door, Gap, RoomKind, Window
from mansard.domain.buildings.readers.measured.draft import Ids, Space, find_space
from mansard.domain.buildings.readers.measured.placing import Place, locate, open_edges
from mansard.domain.buildings.readers.measured.schema import DoorEntry, InWall, OpeningEntry, WindowEntry
from mansard.domain.buildings.readers.walls import Face
from mansard.errors import BadInputError


class Openings:
    def __init__(self, ids: Ids, outer_wall_m: float) -> None:
        self._ids = ids
        self._outer_wall_m = outer_wall_m

    def door(self, entry: DoorEntry, scopes: list[list[Space]]) -> Door:
        place = locate(entry, scopes)
        return Door(
            **self._gap(entry, place, "door"),
            name=entry.name or "",
            width_m=_width(entry, place),
            clear_width_m=entry.clear_width,
            entrance=entry.entrance,
        )

    def passage(self, entry: OpeningEntry, scopes: list[list[Space]]) -> Gap:
        return Gap(**self._gap(entry, locate(entry, scopes), "opening"))

    def open_plan(self, spaces: list[Space]) -> list[Gap]:
        pairs = {frozenset((room.id, other.id)): (room, other) for room in spaces for other in room.open_to}
        level = OpeningEntry.model_construct(threshold=0.0)
        gaps = []
        for room, other in pairs.values():
            edges = open_edges(room, other)
            if not edges:
                raise BadInputError(f'"{room.name}" is open to "{other.name}", but they do not lie side by side')
            gaps += [Gap(**self._gap(level, edge, "opening")) for edge in edges]
        return gaps

    def window(self, entry: WindowEntry, scopes: list[list[Space]]) -> Window:
        place = _in_ceiling(entry, scopes) if entry.skylight else locate(entry, scopes)
        if place.beyond and place.room.kind is RoomKind.BALCONY:
            depth = place.thickness_m or 0
            inner = Face(*place.face.line(depth), (-place.face.outward[0], -place.face.outward[1]))
            place = replace(place, room=place.beyond, beyond=place.room, face=inner)
        return Window(
            id=entry.id or self._ids.numbered("window"),
            name=entry.name or "",
            storey_id=place.room.floor.id,
            room_id=place.room.id,
            line=place.face.line(self._depth(place) / 2),
            width_m=_width(entry, place),
            height_m=entry.height,
            sill_m=entry.sill,
            exterior=place.beyond is None or place.beyond.kind is RoomKind.BALCONY,
            skylight=entry.skylight,
            clear_width_m=entry.clear_width,
            clear_height_m=entry.clear_height,
        )

    def _gap(self, entry: OpeningEntry, place: Place, stem: str) -> dict[str, Any]:
        step = entry.step
        if place.beyond:
            leads_to = place.beyond.id
            step = round(abs(place.room.level_m - place.beyond.level_m), 4) if step is None else step
        else:
            leads_to = UNENCLOSED if UNENCLOSED in map(str.lower, entry.between or ()) else OUTSIDE
        return {
            "id": entry.id or self._ids.numbered(stem),
            "storey_id": place.room.floor.id,
            "joins": (place.room.id, leads_to),
            "line": place.face.line(self._depth(place) / 2),
            "depth_m": self._depth(place),
            "height_m": entry.height,
            "threshold_m": entry.threshold,
            "step_m": step,
        }

    def _depth(self, place: Place) -> float:
        if place.thickness_m is not None:
            return place.thickness_m
        return 0 if place.room.kind is RoomKind.BALCONY else self._outer_wall_m


def _width(entry: InWall, place: Place) -> float:
    return entry.width or round(min(dist(*entry.line), place.face.length) if entry.line else place.face.length, 3)


def _in_ceiling(entry: WindowEntry, scopes: list[list[Space]]) -> Place:
    """A skylight lies over its point or line, by the wall that it names, or else over the middle of its room."""
    if entry.wall:
        return replace(locate(entry, scopes), beyond=None, thickness_m=0)
    named = entry.room or (entry.between[0] if entry.between else None)
    if entry.line or entry.at:
        middle = shapely.MultiPoint(entry.line or [entry.at or (0, 0)]).centroid
        room = find_space(named, *scopes) if named else min(scopes[0], key=lambda space: space.shape.distance(middle))
    else:
        room = find_space(named or "", *scopes)
        middle = room.shape.point_on_surface()
    half = (entry.width or 0) / 2
    start, end = entry.line or ((middle.x - half, middle.y), (middle.x + half, middle.y))
    if start == end or not room.shape.dwithin(middle, 0.5):
        raise BadInputError("A skylight must lie over a room, and have a width")
    return Place(room, Face(start, end, (0, 1)), None, 0)
