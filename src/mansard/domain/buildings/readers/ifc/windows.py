"""Windows, skylights and the panes of curtain walls."""

import numpy as np

from mansard.domain.buildings.plan import OUTSIDE, Window
from mansard.domain.buildings.readers.ifc.declared import Declared
from mansard.domain.buildings.readers.ifc.file import Entity
from mansard.domain.buildings.readers.ifc.holes import Hole, hole_in, host_of, openings_filled_by
from mansard.domain.buildings.readers.ifc.scene import OPEN_AIR, Scene
from mansard.domain.buildings.readers.ifc.spaces import Space

_BEYOND_THE_WALL_M = 0.7
_THICKEST_ROOF_M = 1.5
_THICKEST_FRAME_M = 0.5
_SMALLEST_M = 0.1


def read_windows(scene: Scene, holes: dict[Entity, Hole]) -> list[Window]:
    windows = [_opening(scene, entity, hole) for entity, hole in holes.items()]
    fixed = {"curtain_wall": True, "clear_width_m": 0, "clear_height_m": 0}
    panes = [_window(scene, entity, hole).model_copy(update=fixed) for entity, hole in _panes(scene).items()]
    return windows + [pane for pane in panes if pane.room_id]


def _panes(scene: Scene) -> dict[Entity, Hole]:
    model = scene.model
    plates = [plate for plate in model.all("IfcPlate") if model.file.ancestor(plate, "IfcCurtainWall")]
    solids = model.solids([*plates, *model.all("IfcCurtainWall")], cut=False)
    return {entity: hole_in(solid, None, np.zeros(2)) for entity, solid in solids.items()}


def _opening(scene: Scene, entity: Entity, hole: Hole) -> Window:
    window, declared = _window(scene, entity, hole), Declared(scene.model.file, entity)
    panels = {panel.OperationType for panel in declared.details("IfcWindowPanelProperties")}
    if panels == {"FIXEDCASEMENT"}:
        return window.model_copy(update={"clear_width_m": 0, "clear_height_m": 0})
    clear = {
        "clear_width_m": declared.length("clear_width", _SMALLEST_M, window.width_m),
        "clear_height_m": declared.length("clear_height", _SMALLEST_M, window.height_m or 0),
    }
    return window.model_copy(update=clear)


def _window(scene: Scene, entity: Entity, hole: Hole) -> Window:
    skylight = _is_skylight(scene, entity, hole)
    height_m = hole.height_m
    if skylight:
        space, exterior = _space_under(scene, hole), True
        height_m = (getattr(entity, "OverallHeight", None) or 0) * scene.model.file.metres or hole.depth_m
    else:
        # The floor of someone who looks out of it.
        sides = scene.sides_of(hole, hole.low_m + min((height_m or 1) / 2, 1) - 1)
        indoors = [each for each in sides.spaces if each.room.kind not in OPEN_AIR]
        hole, space = sides.hole, next(iter(indoors or sides.spaces), None)
        if len(sides.spaces) == 1:
            beyond = sides.beyond(_BEYOND_THE_WALL_M)
            exterior = scene.roomless(beyond, scene.storeys.at(hole.low_m).id) == OUTSIDE
        else:
            exterior = len(indoors) < 2
    on_one_storey = space and not space.room.also_on
    return Window(
        id=scene.model.file.id_of(entity),
        name=entity.Name or "",
        storey_id=space.room.storey_id if space and on_one_storey else scene.storeys.at(hole.low_m).id,
        room_id=space.id if space else None,
        line=hole.line,
        width_m=round(hole.width_m, 3),
        height_m=height_m and round(height_m, 3),
        sill_m=round(max(hole.low_m - space.floor_m, 0), 3) if space else None,
        exterior=exterior,
        skylight=skylight,
    )


def _is_skylight(scene: Scene, entity: Entity, hole: Hole) -> bool:
    hosts = [host for opening in openings_filled_by(entity) if (host := host_of(opening))]
    if hosts:
        return any(host.is_a("IfcRoof") or host.is_a("IfcSlab") for host in hosts)
    lying = hole.depth_m > max((hole.height_m or np.inf) / 2, _THICKEST_FRAME_M)
    return lying or scene.model.file.predefined_type(entity) in ("SKYLIGHT", "LIGHTDOME")


def _space_under(scene: Scene, hole: Hole) -> Space | None:
    under = [
        space
        for space in scene.spaces
        if space.room.kind not in OPEN_AIR
        and space.floor_m < hole.low_m < space.top_m + _THICKEST_ROOF_M
        and space.shape.intersects(hole.shape)
    ]
    return max(under, key=lambda each: (round(each.floor_m), each.shape.intersection(hole.shape).area), default=None)
