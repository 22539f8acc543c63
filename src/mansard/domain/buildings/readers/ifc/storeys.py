"""The storeys of a building, and which of them is at ground level."""

from dataclasses import dataclass

from mansard.domain.buildings.plan import RoomKind, Storey
from mansard.domain.buildings.readers.ifc.file import Entity
from mansard.domain.buildings.readers.ifc.model import Model
from mansard.domain.buildings.room_kinds import kind_of

# A floor may lie this far under the level of its storey.
SUNKEN_M = 0.6
_HALF_A_STOREY_M = 1.5
_NO_UPPER_FLOOR_M = 60


@dataclass(frozen=True)
class Storeys:
    all: list[Storey]
    ground_m: float

    def at(self, level_m: float) -> Storey:
        reached = [storey for storey in self.all if storey.elevation_m <= level_m + SUNKEN_M]
        return reached[-1] if reached else self.all[0]


def read_storeys(model: Model) -> Storeys:
    """Also moves the model's datum to the ground floor, where the file counts from sea level."""
    file = model.file
    occupied = {file.ancestor(space, "IfcBuildingStorey") for space in model.spaces}
    entities = [
        entity
        for entity in file.all("IfcBuildingStorey")
        if entity in occupied or file.ancestor(entity, "IfcBuilding") == model.building
    ]
    levels = zip(entities, _levels(model, entities), strict=True)
    storeys = [
        Storey(id=file.id_of(entity), name=entity.Name or entity.LongName or f"{level:+.2f} m", elevation_m=level)
        for entity, level in levels
    ] or _storeys_of_spaces(model)
    storeys.sort(key=lambda storey: storey.elevation_m)

    ground_m = _ground(storeys, {file.id_of(entity) for entity in occupied if entity})
    one_flat_upstairs = len(storeys) == 1 and 0 < ground_m < _NO_UPPER_FLOOR_M
    if one_flat_upstairs:
        return Storeys(storeys, 0)
    shift_m = ground_m if abs(ground_m) > _HALF_A_STOREY_M else 0
    if shift_m:
        model.datum_m += shift_m
        model.notes.append(f"Levels count from the ground floor, which the file puts at {shift_m:.2f} m.")
    changes = [
        {"elevation_m": round(each.elevation_m - shift_m, 3), "below_ground": each.elevation_m < ground_m - 1}
        for each in storeys
    ]
    moved = [storey.model_copy(update=change) for storey, change in zip(storeys, changes, strict=True)]
    return Storeys(moved, ground_m - shift_m)


def _levels(model: Model, entities: list[Entity]) -> list[float]:
    """Placements say where the geometry is. Some tools leave them all at zero and state only elevations."""
    placed = [float(model.file.placement(entity)[2, 3]) - model.datum_m for entity in entities]
    stated = [(entity.Elevation or 0) * model.file.metres for entity in entities]
    return stated if len(set(placed)) == 1 and len(set(stated)) > 1 else placed


def _storeys_of_spaces(model: Model) -> list[Storey]:
    levels: list[float] = []
    for low in sorted(solid.low for solid in model.solids(model.spaces).values()) or [0]:
        if not levels or low > levels[-1] + _HALF_A_STOREY_M:
            levels.append(low)
    model.notes.append("The file has no storeys, so rooms are grouped by the level of their floors.")
    return [Storey(id=f"level-{n}", name=f"{level:+.2f} m", elevation_m=level) for n, level in enumerate(levels)]


def _ground(storeys: list[Storey], occupied: set[str]) -> float:
    no_cellars = [storey for storey in storeys if kind_of(storey.name) is not RoomKind.CELLAR] or storeys
    near_zero = [storey for storey in no_cellars if abs(storey.elevation_m) <= _HALF_A_STOREY_M]
    candidates = near_zero or no_cellars
    return min(candidates, key=lambda storey: (storey.id not in occupied, abs(storey.elevation_m))).elevation_m
