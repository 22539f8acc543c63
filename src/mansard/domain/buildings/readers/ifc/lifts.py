"""Lifts, whether the file has them as spaces, as transport elements or as both."""

from dataclasses import dataclass, field

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from mansard.domain.buildings.layout import middle
from mansard.domain.buildings.plan import OUTSIDE, UNENCLOSED, Door, Gap, Lift, LiftStop, RoomKind
from mansard.domain.buildings.readers.ifc.declared import Declared
from mansard.domain.buildings.readers.ifc.file import Entity
from mansard.domain.buildings.readers.ifc.scene import Scene
from mansard.domain.buildings.readers.ifc.solids import Solid, centre, outlines_of, point_of
from mansard.domain.buildings.readers.ifc.spaces import Space
from mansard.domain.buildings.room_kinds import kind_of

_THROUGH_THE_WALL_M = 0.7
_LARGEST_SHAFT_M2 = 15
_CAR_M = (0.6, 6)
_LANDINGS = frozenset({RoomKind.HALL, RoomKind.STAIR})


@dataclass
class _Shaft:
    shape: BaseGeometry
    spaces: list[Space] = field(default_factory=list)
    cars: dict[Entity, Solid] = field(default_factory=dict)

    def reaches(self, level_m: float) -> bool:
        in_a_car = any(car.low - 1 <= level_m <= car.high - 1 for car in self.cars.values())
        return in_a_car or any(space.reaches(level_m) for space in self.spaces)


def read_lifts(scene: Scene, gaps: list[Gap]) -> list[Lift]:
    return [_lift(scene, shaft, gaps) for shaft in _shafts(scene)]


def _shafts(scene: Scene) -> list[_Shaft]:
    """Spaces and cars that lie over one another are one lift."""
    shafts: list[_Shaft] = []

    def shaft_at(shape: BaseGeometry) -> _Shaft:
        for shaft in shafts:
            if shaft.shape.intersection(shape).area > min(shape.area, shaft.shape.area) / 2:
                return shaft
        shafts.append(_Shaft(shape))
        return shafts[-1]

    cars = scene.model.assemblies(each for each in scene.model.all("IfcTransportElement") if _is_lift(scene, each))
    for space in scene.spaces:
        unnamed = space.room.kind in (RoomKind.OTHER, RoomKind.SHAFT) and space.shape.area < _LARGEST_SHAFT_M2
        if unnamed and any(_holds(space, car) for car in cars.values()):
            space.change(kind=RoomKind.LIFT)
        if space.room.kind is RoomKind.LIFT:
            shaft_at(space.shape).spaces.append(space)
    for entity, car in cars.items():
        shaft_at(car.hull).cars[entity] = car
    return shafts


def _is_lift(scene: Scene, entity: Entity) -> bool:
    stated = scene.model.file.predefined_type(entity)
    return stated == "ELEVATOR" or kind_of(f"{entity.Name or ''} {stated}") is RoomKind.LIFT


def _holds(space: Space, car: Solid) -> bool:
    return space.shape.intersection(car.hull).area > max(space.shape.area / 4, car.hull.area / 2)


def _lift(scene: Scene, shaft: _Shaft, gaps: list[Gap]) -> Lift:
    file, car = scene.model.file, next(iter(shaft.cars), None)
    own = [space.id for space in shaft.spaces]
    name = shaft.spaces[0].room.name if shaft.spaces else getattr(car, "Name", None) or ""
    ways = [gap for gap in gaps if _opens_into(gap, shaft, own)]
    stops = [
        LiftStop(
            storey_id=gap.storey_id,
            room_id=next(place for place in gap.joins if place not in own),
            at=middle(gap),
            door_id=gap.id if isinstance(gap, Door) else None,
        )
        for gap in ways
    ]
    if len({stop.storey_id for stop in stops}) < 2:
        guessed = [stop for stop in _stops_beside(scene, shaft) if all(stop.storey_id != s.storey_id for s in stops)]
        stops += guessed
        scene.model.note(
            "The file has no doors for this lift, so it is taken to open on the hall", [name] * len(guessed)
        )
    order = [storey.id for storey in scene.storeys.all]
    clear_m = [gap.clear_width_m for gap in ways if isinstance(gap, Door) and gap.clear_width_m]
    width_m, depth_m, height_m = (
        Declared(file, car).length(size, *_CAR_M) if car else None
        for size in ("clear_width", "clear_depth", "clear_height")
    )
    return Lift(
        id=file.id_of(car) if car else f"lift-{own[0]}",
        name=name,
        stops=sorted(stops, key=lambda stop: order.index(stop.storey_id)),
        outlines=outlines_of(shaft.shape),
        room_ids=own,
        car_width_m=width_m,
        car_depth_m=depth_m,
        car_height_m=height_m,
        door_width_m=min(clear_m, default=None),
    )


def _opens_into(gap: Gap, shaft: _Shaft, own: list[str]) -> bool:
    if (gap.joins[0] in own) != (gap.joins[1] in own):
        return True
    to_no_room = gap.joins[0] != UNENCLOSED and gap.joins[1] in (OUTSIDE, UNENCLOSED)
    return to_no_room and shaft.shape.distance(LineString(gap.line).centroid) < _THROUGH_THE_WALL_M


def _stops_beside(scene: Scene, shaft: _Shaft) -> list[LiftStop]:
    halls = [
        space
        for space in scene.spaces
        if space.room.kind in _LANDINGS
        and shaft.reaches(space.floor_m)
        and space.shape.distance(shaft.shape) < _THROUGH_THE_WALL_M
    ]
    around = shaft.shape.buffer(_THROUGH_THE_WALL_M)
    halls.sort(key=lambda space: (space.room.kind is RoomKind.HALL, space.shape.intersection(around).area))
    best = {space.room.storey_id: space for space in halls}
    door = shapely.centroid(shaft.shape)
    return [
        LiftStop(storey_id=storey_id, room_id=hall.id, at=point_of(centre(nearest_points(hall.shape, door)[0])))
        for storey_id, hall in best.items()
    ]
