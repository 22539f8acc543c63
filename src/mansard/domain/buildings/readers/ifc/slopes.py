"""Stairs and ramps, put together from their parts."""

from itertools import combinations

import numpy as np
import shapely
from scipy.cluster.hierarchy import DisjointSet
from shapely import LineString

from mansard.domain.buildings.plan import Door, Ramp, RoomKind, Slope, Stair
from mansard.domain.buildings.readers.ifc.ends import ends_of
from mansard.domain.buildings.readers.ifc.fabric import Surface
from mansard.domain.buildings.readers.ifc.file import Entity
from mansard.domain.buildings.readers.ifc.scene import Scene
from mansard.domain.buildings.readers.ifc.solids import Solid, closed, outlines_of, point_of
from mansard.domain.buildings.readers.ifc.treads import Climb, climb_of_slopes, climb_of_treads, treads_of

_ADJOINING_M = 0.3
_FLUSH_M = 0.03
_NEAR_M = 1
_LOWEST_STOREY_M = 2
_PATH_TOLERANCE_M = 0.03
_STAIRWELL_SHARE = 0.4


def read_stairs(scene: Scene, doors: list[Door]) -> list[Stair]:
    stairs = []
    for entity, solid in _wholes(scene, "IfcStair", "IfcStairFlight").items():
        climbs = [climb_of_treads(flight) for flight in _by_storey(scene, treads_of(solid))]
        for number, climb in enumerate(climbs or [climb_of_slopes(solid) or _climb_of_block(solid)]):
            slope = _slope(scene, doors, entity, climb, f"-{number + 1}" if number else "")
            risers = round((slope.rise_m or 0) / climb.riser_m) if climb.riser_m else None
            stairs.append(Stair(**slope.model_dump(), form=climb.form, risers=risers))
            _name_stairwell(scene, slope, climb)
    return stairs


def read_ramps(scene: Scene, doors: list[Door]) -> list[Ramp]:
    climbs = {entity: climb_of_slopes(solid) for entity, solid in _wholes(scene, "IfcRamp", "IfcRampFlight").items()}
    return [Ramp(**_slope(scene, doors, entity, climb).model_dump()) for entity, climb in climbs.items() if climb]


def _wholes(scene: Scene, whole: str, flight: str) -> dict[Entity, Solid]:
    """Each with its parts. Flights and landings that the file leaves loose are put together where they adjoin."""
    model, file = scene.model, scene.model.file
    outermost = [entity for entity in model.all(whole, flight) if not file.ancestor(entity, whole)]
    solids = model.assemblies(outermost)
    model.note(
        f"These {whole.removeprefix('Ifc').lower()}s have no body in the file, and are left out",
        (entity.Name or file.id_of(entity) for entity in outermost if entity not in solids),
    )
    loose = {entity: solids.pop(entity) for entity in list(solids) if entity.is_a(flight)}
    if loose:
        landings = [slab for slab in model.all("IfcSlab") if file.predefined_type(slab) == "LANDING"]
        loose |= model.solids(slab for slab in landings if not file.ancestor(slab, whole))
    groups = DisjointSet(loose)
    for one, other in combinations(loose, 2):
        apart_m = max(loose[one].low, loose[other].low) - min(loose[one].high, loose[other].high)
        if apart_m < _ADJOINING_M and loose[one].hull.distance(loose[other].hull) < _ADJOINING_M:
            groups.merge(one, other)
    for group in groups.subsets():
        flights = sorted((entity for entity in group if entity.is_a(flight)), key=lambda entity: loose[entity].low)
        if flights and (joined := Solid.joined(loose[entity] for entity in group)):
            solids[flights[0]] = joined
    return solids


def _by_storey(scene: Scene, treads: list[Surface]) -> list[list[Surface]]:
    """A stair that runs through several storeys is cut at each floor on its way."""
    flights: list[list[Surface]] = [[]]
    for tread, following in zip(treads, [*treads[1:], None], strict=False):
        flights[-1].append(tread)
        lowest_m = max(flights[-1][0].level_m + _LOWEST_STOREY_M, tread.level_m - _FLUSH_M)
        if following and any(
            lowest_m <= space.floor_m < min(following.level_m - _FLUSH_M, treads[-1].level_m - _LOWEST_STOREY_M)
            and space.shape.distance(tread.shape) < _NEAR_M
            for space in scene.spaces
        ):
            flights.append([])
    return [flight for flight in flights if len(flight) > 1]


def _climb_of_block(solid: Solid) -> Climb:
    """A single step, or a box that stands for a stair: it shows where the stair is, and not which way it runs."""
    corners = shapely.get_coordinates(solid.hull.oriented_envelope)[:4]
    sides = sorted(zip(corners, np.roll(corners, -1, axis=0), strict=True), key=lambda side: LineString(side).length)
    return Climb(
        [np.mean(side, axis=0) for side in sides[:2]], solid.low, solid.high, LineString(sides[0]).length, solid.hull
    )


def _slope(scene: Scene, doors: list[Door], entity: Entity, climb: Climb, suffix: str = "") -> Slope:
    foot, head = ends_of(scene, doors, climb)
    rise_m = climb.high_m - climb.low_m
    if climb.riser_m:
        rise_m = (head.level_m if head.space else climb.high_m) - foot.level_m
    return Slope(
        id=scene.model.file.id_of(entity) + suffix,
        name=entity.Name or "",
        storey_id=scene.storey_of(climb.low_m, [end.space for end in (foot, head) if end.space]),
        joins=(foot.place, head.place),
        path=[point_of(each) for each in shapely.get_coordinates(LineString(climb.path).simplify(_PATH_TOLERANCE_M))],
        outlines=outlines_of(closed(climb.shape, _FLUSH_M)),
        width_m=round(climb.width_m, 3),
        rise_m=round(rise_m, 3),
    )


def _name_stairwell(scene: Scene, slope: Slope, climb: Climb) -> None:
    """A room whose name says nothing, and which a stair fills, is a stairwell."""
    for space in scene.spaces:
        unnamed = space.id in slope.joins and space.room.kind is RoomKind.OTHER
        if unnamed and space.shape.intersection(climb.shape).area > space.shape.area * _STAIRWELL_SHARE:
            space.change(kind=RoomKind.STAIR)
