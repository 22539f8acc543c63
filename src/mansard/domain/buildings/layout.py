"""What joins what in a plan."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from shapely import LineString, union_all
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.plan import Door, Gap, Lift, Plan, Point, Ramp, Room, RoomKind, Stair, Storey

# Spaces that files model and nobody walks into.
UNOCCUPIED = frozenset({RoomKind.ROOF, RoomKind.SHAFT, RoomKind.LIFT})
HABITABLE = frozenset(
    {RoomKind.LIVING, RoomKind.DINING, RoomKind.BEDROOM, RoomKind.KITCHEN, RoomKind.OFFICE, RoomKind.MEETING}
)
# A gap's floor reaches this far into both rooms, so that their shapes merge.
_OVERLAP_M = 0.02


@dataclass(frozen=True)
class Link:
    """One direction of a way between two places, each a room id, `outside` or `unenclosed`."""

    start: str
    end: str
    by: Gap | Stair | Ramp | Lift


def floor_area_m2(rooms: Iterable[Room]) -> float:
    return float(sum(room.floor.area for room in rooms))


def middle(gap: Gap) -> Point:
    (x1, y1), (x2, y2) = gap.line
    return (x1 + x2) / 2, (y1 + y2) / 2


def floor_of(gap: Gap, width_m: float | None = None) -> BaseGeometry:
    """The strip of floor inside the wall, narrowed about its middle where a width is given."""
    line = LineString(gap.line)
    if width_m is not None and width_m < line.length:
        margin = (line.length - width_m) / 2
        line = LineString([line.interpolate(margin), line.interpolate(line.length - margin)])
    return line.buffer(gap.depth_m / 2 + _OVERLAP_M, cap_style="flat")


class Layout:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.rooms: dict[str, Room] = {room.id: room for room in plan.rooms}
        self.storeys: dict[str, Storey] = {storey.id: storey for storey in plan.storeys}

    @cached_property
    def shapes(self) -> dict[str, BaseGeometry]:
        return {room.id: room.shape for room in self.plan.rooms}

    @cached_property
    def occupied(self) -> list[Room]:
        return [room for room in self.plan.rooms if room.kind not in UNOCCUPIED]

    @cached_property
    def exits(self) -> list[Gap]:
        return [gap for gap in (*self.plan.doors, *self.plan.passages) if gap.exterior]

    @cached_property
    def entrances(self) -> list[Gap]:
        """The main entrances where the plan names any, and otherwise every way in."""
        return [gap for gap in self.exits if isinstance(gap, Door) and gap.entrance] or self.exits

    def inside(self, room_id: str) -> Point:
        """A room that its file names but does not draw is marked in the middle of the plan."""
        shape = self.shapes[room_id]
        point = union_all(list(self.shapes.values())).centroid if shape.is_empty else shape.point_on_surface()
        return point.x, point.y

    def links_from(self, place: str) -> list[Link]:
        return self._links.get(place, [])

    def reachable(self, starts: Iterable[str], usable: Callable[[Link], bool] = lambda link: True) -> set[str]:
        seen = set(starts)
        waiting = list(seen)
        while waiting:
            for link in self.links_from(waiting.pop()):
                if link.end not in seen and usable(link):
                    seen.add(link.end)
                    waiting.append(link.end)
        return seen

    @cached_property
    def _links(self) -> dict[str, list[Link]]:
        links: dict[str, list[Link]] = defaultdict(list)
        for one, other, by in self._ways():
            links[one].append(Link(one, other, by))
            links[other].append(Link(other, one, by))
        return links

    def _ways(self) -> Iterator[tuple[str, str, Gap | Stair | Ramp | Lift]]:
        """A lift joins its landings directly; a door into its shaft is no way through."""
        plan = self.plan
        shafts = {room_id for lift in plan.lifts for room_id in lift.room_ids}
        ways: list[Gap | Stair | Ramp] = [*plan.doors, *plan.passages, *plan.stairs, *plan.ramps]
        for way in ways:
            if shafts.isdisjoint(way.joins):
                yield *way.joins, way
        for lift in plan.lifts:
            for one, other in combinations(lift.stops, 2):
                yield one.room_id, other.room_id, lift
