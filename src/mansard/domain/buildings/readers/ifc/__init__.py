"""Reads IFC2X3 and IFC4. What joins what is found from geometry; space boundaries and IsExternal are not consulted."""

from pathlib import Path
from statistics import median

from shapely.errors import GEOSException

from mansard.domain.buildings.building import Building
from mansard.domain.buildings.plan import Plan
from mansard.domain.buildings.readers.ifc.doors import read_doors
from mansard.domain.buildings.readers.ifc.fabric import Fabric
from mansard.domain.buildings.readers.ifc.file import IfcFile
from mansard.domain.buildings.readers.ifc.holes import holes_of
from mansard.domain.buildings.readers.ifc.lifts import read_lifts
from mansard.domain.buildings.readers.ifc.model import Model, models_in
from mansard.domain.buildings.readers.ifc.passages import read_passages
from mansard.domain.buildings.readers.ifc.scene import Scene
from mansard.domain.buildings.readers.ifc.site import building_of
from mansard.domain.buildings.readers.ifc.slopes import read_ramps, read_stairs
from mansard.domain.buildings.readers.ifc.solids import outlines_of
from mansard.domain.buildings.readers.ifc.spaces import read_spaces
from mansard.domain.buildings.readers.ifc.stairwells import with_shared_stairwells
from mansard.domain.buildings.readers.ifc.storeys import read_storeys
from mansard.domain.buildings.readers.ifc.windows import read_windows
from mansard.errors import BadInputError

_ROOM_M2 = (0.2, 50_000)
# The parser is lenient, so a broken entity shows only when it is used.
_SIGNS_OF_DAMAGE = (AttributeError, IndexError, TypeError, ValueError, RuntimeError, GEOSException)


def read_ifc(path: Path) -> list[Building]:
    """Every building of the file that has rooms. One without a name takes the file's."""
    file = IfcFile(path)
    try:
        buildings = [building_of(model, _plan(model), path.stem) for model in models_in(file) if model.world_shapes]
    except _SIGNS_OF_DAMAGE as error:
        raise BadInputError("The IFC file is damaged: parts of it are missing or malformed. Export it again") from error
    if not buildings:
        raise BadInputError("The IFC file has no rooms. Export it again with its rooms, zones or spaces (IfcSpace)")
    return buildings


def _check_scale(model: Model) -> None:
    usual_m2 = median(shape.area for shape in model.world_shapes)
    if not _ROOM_M2[0] < usual_m2 < _ROOM_M2[1]:
        raise BadInputError(
            f"A typical room in the IFC file has {usual_m2:.3g} m², so its length unit is missing or wrong. "
            "Set the project's units and export it again"
        )


def _plan(model: Model) -> Plan:
    _check_scale(model)
    if missing := model.file.missing_entities:
        model.notes.append(f"The file refers to {missing} entities that it does not hold, so parts may be missing.")
    storeys = read_storeys(model)
    fabric = Fabric(model)
    spaces = read_spaces(model, storeys, fabric)
    door_holes, window_holes = (holes_of(model, fabric, model.all(name)) for name in ("IfcDoor", "IfcWindow"))
    drawn = [space for space in spaces if not space.shape.is_empty]
    scene = Scene(model, storeys, fabric, drawn, [*door_holes.values(), *window_holes.values()])
    doors = read_doors(scene, door_holes)
    passages = read_passages(scene)
    # These two also settle the kinds of rooms that have no telling name.
    lifts = read_lifts(scene, [*doors, *passages])
    stairs = read_stairs(scene, doors)
    plan = Plan(
        source="ifc",
        storeys=[each.model_copy(update={"footprint": outlines_of(scene.footprints[each.id])}) for each in storeys.all],
        rooms=[space.room for space in spaces],
        doors=doors,
        passages=passages,
        windows=read_windows(scene, window_holes),
        stairs=stairs,
        lifts=lifts,
        ramps=read_ramps(scene, doors),
        notes=model.notes,
    )
    return with_shared_stairwells(plan)
