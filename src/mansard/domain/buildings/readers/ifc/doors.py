"""Doors: what they join, how wide they are, and the step at each."""

from mansard.domain.buildings.plan import OUTSIDE, UNENCLOSED, Door, Gap
from mansard.domain.buildings.readers.ifc.declared import Declared
from mansard.domain.buildings.readers.ifc.file import Entity
from mansard.domain.buildings.readers.ifc.holes import Hole, Sides
from mansard.domain.buildings.readers.ifc.scene import Scene
from mansard.domain.buildings.readers.ifc.solids import point_of
from mansard.domain.buildings.readers.ifc.storeys import SUNKEN_M

_DOORSTEP_M = 0.7
_HIGHEST_THRESHOLD_M = 0.15
_CASING_M = 0.2
_UPSTAIRS_M = 2
# Floor finishes differ by this much without anyone meaning a step.
_FINISHES_M = 0.0125


def read_doors(scene: Scene, holes: dict[Entity, Hole]) -> list[Door]:
    model = scene.model
    doors = {entity: _door(scene, entity, hole) for entity, hole in holes.items()}
    stated = {entity: (entity.OverallWidth or 0) * model.file.metres for entity in doors}
    model.note(
        "These doors have no size or body in the file, and are left out",
        (entity.Name or model.file.id_of(entity) for entity in model.all("IfcDoor") if entity not in holes),
    )
    model.note(
        "The stated width of these doors does not fit their opening, so the opening was measured",
        (door.name or door.id for entity, door in doors.items() if stated[entity] > door.width_m + _CASING_M),
    )
    model.note(
        "These doors lead to a part of the building that has no room in the file",
        (door.name or door.id for door in doors.values() if UNENCLOSED in door.joins),
    )
    return list(doors.values())


def gap_at(scene: Scene, gap_id: str, sides: Sides) -> Gap:
    hole, rooms = sides.hole, [space.id for space in sides.spaces]
    storey_id = scene.storey_of(hole.low_m, sides.spaces)
    if len(rooms) == 1:
        rooms.append(scene.roomless(sides.beyond(_DOORSTEP_M), storey_id))
    one, other = rooms or (UNENCLOSED, UNENCLOSED)
    return Gap(
        id=gap_id,
        storey_id=storey_id,
        joins=(one, other),
        line=hole.line,
        depth_m=round(hole.depth_m, 3),
        height_m=hole.height_m and round(hole.height_m, 3),
        step_m=_step_from_the_ground(scene, sides) if other == OUTSIDE else _step_between(sides),
    )


def _door(scene: Scene, entity: Entity, hole: Hole) -> Door:
    file = scene.model.file
    declared = Declared(file, entity)
    gap = gap_at(scene, file.id_of(entity), scene.sides_of(hole, hole.low_m))
    return Door(
        **gap.model_dump(exclude={"threshold_m"}),
        name=entity.Name or "",
        width_m=round(hole.width_m, 3),
        clear_width_m=declared.length("clear_width", hole.width_m / 3, hole.width_m + _FINISHES_M),
        threshold_m=_threshold(declared, file.metres),
        entrance=gap.exterior and (declared.flag("entrance") or declared.named_as("entrance_words")),
    )


def _threshold(declared: Declared, metres: float) -> float | None:
    if (stated_m := declared.length("threshold", 0, _HIGHEST_THRESHOLD_M)) is not None:
        return stated_m
    linings = [lining.ThresholdThickness for lining in declared.details("IfcDoorLiningProperties")]
    return next((round(each * metres, 3) for each in linings if each and each * metres <= _HIGHEST_THRESHOLD_M), None)


def _step_between(sides: Sides) -> float | None:
    """A shaft or a stairwell that starts on another storey has no floor here to compare."""
    floors = [space.floor_m for space in sides.spaces]
    if len(floors) < 2 or any(space.room.also_on and sides.hole.low_m - space.floor_m > 1 for space in sides.spaces):
        return None
    step_m = abs(floors[0] - floors[1])
    return round(step_m, 3) if step_m > _FINISHES_M else 0


def _step_from_the_ground(scene: Scene, sides: Sides) -> float | None:
    """Known where the terrain is modelled, and for a door upstairs, such as one to a balcony that is no room."""
    floor_m = sides.spaces[0].floor_m
    if abs(sides.hole.low_m - floor_m) > SUNKEN_M:
        floor_m = sides.hole.low_m
    ground_m = scene.fabric.ground_at(point_of(sides.beyond(_DOORSTEP_M)))
    if ground_m is None and floor_m - scene.storeys.ground_m > _UPSTAIRS_M:
        ground_m = scene.storeys.ground_m
    return None if ground_m is None else round(abs(floor_m - ground_m), 3)
