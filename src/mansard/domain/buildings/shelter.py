"""How well each room is sheltered from a storm."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.ground import ground_storey
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import Door, Gap, Room, RoomKind, Storey, shape_of
from mansard.language.data import load_yaml

_OPEN_AIR = frozenset({RoomKind.BALCONY, RoomKind.ROOF})
_SPAN_TOLERANCE_M = 0.05


def rules() -> dict[str, Any]:
    found: dict[str, Any] = load_yaml(Path(__file__).with_name("standards") / "storms.yaml")
    return found


@dataclass(frozen=True)
class Shelter:
    room: Room
    below_ground: bool
    upstairs: bool
    openings: int
    walls: int
    span_m: float
    usable_m2: float

    @property
    def faults(self) -> list[str]:
        """What keeps it from being a good candidate."""
        faults = {
            "upstairs": self.upstairs,
            "openings": self.openings > 0,
            "outer_wall": self.walls == 1 and not self.below_ground and not self.openings,
            "long_span": self.span_m > rules()["longest_span_m"],
        }
        return [name for name, found in faults.items() if found]

    @property
    def rank(self) -> tuple[float, ...]:
        """The best sorts first."""
        return (
            self.room.floor_m if self.upstairs else -float("inf"),
            self.openings > 0,
            len(self.faults),
            not self.below_ground,
            self.openings,
            -self.walls,
            round(self.span_m, 1),
        )


def shelters(layout: Layout) -> list[Shelter]:
    """Every room that people could get into and shelter in, the best first."""
    ground = ground_storey(layout)
    found = [shelter for storey in layout.plan.storeys for shelter in _on_storey(layout, storey, ground)]
    return sorted(found, key=lambda shelter: shelter.rank)


def _on_storey(layout: Layout, storey: Storey, ground: Storey) -> list[Shelter]:
    indoors = {
        room.id: layout.shapes[room.id]
        for room in layout.plan.rooms
        if storey.id in (room.storey_id, *room.also_on) and room.kind not in _OPEN_AIR
    }
    # A room is as exposed as the rooms that it is open to.
    open_to = {
        room_id: layout.reachable([room_id], lambda link: type(link.by) is Gap and link.end in indoors)
        for room_id in indoors
    }
    walls = _walls_to_outside(indoors, open_to, shape_of(storey.footprint))
    openings = [window.room_id for window in layout.plan.windows if window.exterior]
    for gap in (*layout.plan.doors, *layout.plan.passages):
        inner = [place for place in gap.joins if place in indoors]
        beyond = [layout.rooms[place].kind for place in gap.joins if place in layout.rooms]
        if gap.exterior or _OPEN_AIR.intersection(beyond) or (len(inner) == 1 and not isinstance(gap, Door)):
            openings += inner
    stairs = shape_of(
        [outline for stair in layout.plan.stairs if stair.storey_id == storey.id for outline in stair.outlines]
    )
    shares = rules()["usable_share"]
    return [
        Shelter(
            room=room,
            below_ground=storey.below_ground,
            upstairs=storey.elevation_m > ground.elevation_m,
            openings=sum(place in open_to[room.id] for place in openings),
            walls=walls[room.id],
            span_m=_span_m(indoors[room.id]),
            usable_m2=room.floor.difference(stairs).area * shares.get(room.kind, shares["usual"]),
        )
        for room in layout.occupied
        if room.storey_id == storey.id
        and room.id in indoors
        and room.kind not in rules()["never"]
        and room.outlines
        and (layout.links_from(room.id) or len(layout.occupied) == 1)
    ]


def _span_m(shape: BaseGeometry) -> float:
    """The widest circle in the room, which is what its ceiling must bridge."""
    radii = shapely.maximum_inscribed_circle(shapely.get_parts(shape), _SPAN_TOLERANCE_M)
    return 2 * float(shapely.length(radii).max())


def _walls_to_outside(
    rooms: dict[str, BaseGeometry], open_to: dict[str, set[str]], footprint: BaseGeometry
) -> dict[str, int]:
    """Peel the storey like an onion: the rooms on its edge have one wall, those on the edge of the rest two."""
    half_wall_m = rules()["thickest_wall_m"] / 2
    walls: dict[str, int] = {}
    layer = 0
    while left := {room_id: shape for room_id, shape in rooms.items() if room_id not in walls}:
        layer += 1
        block = shapely.union_all([shape.buffer(half_wall_m, join_style="mitre") for shape in left.values()])
        if layer == 1:
            # Ducts and thick party walls leave gaps between the rooms that are not the outside.
            block = block.union(footprint.buffer(-half_wall_m, join_style="mitre"))
        edge = block.buffer(-half_wall_m, join_style="mitre").boundary
        outer = [room_id for room_id, shape in left.items() if shape.dwithin(edge, _SPAN_TOLERANCE_M)]
        for room_id in outer or left:
            for each in open_to[room_id]:
                walls.setdefault(each, layer)
    return walls
