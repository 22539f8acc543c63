"""Stretches of corridor that lead out in one direction only."""

from dataclasses import dataclass
from itertools import combinations

import shapely

from mansard.domain.buildings.crossings import Area, Crossing
from mansard.domain.buildings.escape.routes import Escape
from mansard.domain.buildings.floors import as_point
from mansard.domain.buildings.plan import Gap, Point, Room, RoomKind
from mansard.domain.buildings.walking import Distances, Spot

# Niches and door reveals shallower than this are not ends.
_DETAIL_M = 0.3
# A hall that is not this many times as long as it is wide can be taken in at a glance.
_LENGTH_PER_WIDTH = 2.5


@dataclass(frozen=True)
class DeadEnd:
    room: Room
    at: Point
    length_m: float
    continues_in: tuple[str, ...]


def dead_ends(escape: Escape) -> list[DeadEnd]:
    """The deepest of each corridor, from the longest. One that runs on through other corridors counts once."""
    corridors = _Corridors(escape)
    halls = [room for room in escape.rooms if room.kind is RoomKind.HALL and room.id in escape.routes]
    ends = [corridors.deepest(room) for room in halls]
    ends = [end for end in ends if end.length_m > _LENGTH_PER_WIDTH * _width(end.room)]
    passed = {(room_id, end.length_m) for end in ends for room_id in end.continues_in}
    kept = [end for end in ends if not any(name == end.room.id and length > end.length_m for name, length in passed)]
    return sorted(kept, key=lambda end: -end.length_m)


def _width(room: Room) -> float:
    """That of the widest circle in it."""
    [radius] = shapely.maximum_inscribed_circle([room.shape], _DETAIL_M / 10)
    return float(2 * radius.length)


class _Corridors:
    def __init__(self, escape: Escape) -> None:
        self._escape = escape
        self._towards: dict[Crossing, Distances] = {}

    def deepest(self, room: Room) -> DeadEnd:
        area = Area(room.id, room.storey_id)
        corners = map(as_point, shapely.get_coordinates(room.floor.simplify(_DETAIL_M)))
        return max((DeadEnd(room, at, *self._depth(area, at)) for at in corners), key=lambda end: end.length_m)

    def _depth(self, area: Area, at: Point) -> tuple[float, tuple[str, ...]]:
        """How far it is from a point to where there is a choice or the corridors end, and through which others."""
        onward = self._escape.onward(area)
        if len(onward) != 1:
            return min((self._detour(at, *pair) for pair in combinations(onward, 2)), default=0), ()
        [way] = onward
        beyond = self._escape.layout.rooms.get(way.end.place)
        if beyond is None or beyond.kind is not RoomKind.HALL or not isinstance(way.by, Gap):
            return self._distance(at, way), ()
        further, rooms = self._depth(way.end, way.path[-1])
        return self._distance(at, way) + further, (beyond.id, *rooms)

    def _detour(self, at: Point, one: Crossing, other: Crossing) -> float:
        """How far a point lies off the way between two ways out."""
        return (self._distance(at, one) + self._distance(at, other) - self._distance(one.path[0], other)) / 2

    def _distance(self, at: Point, way: Crossing) -> float:
        room_id, storey_id = way.start
        if way not in self._towards:
            goal = Spot(room_id, way.path[0], storey_id)
            self._towards[way] = self._escape.walkways.towards([goal], lambda link: False)
        return self._towards[way].distance(room_id, at, storey_id) or 0
