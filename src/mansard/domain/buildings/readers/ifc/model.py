"""One building's share of an IFC file, in a frame that suits a plan: near the origin and square to the page."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.readers.ifc.file import Entity, IfcFile
from mansard.domain.buildings.readers.ifc.solids import Array, Solid, centre, edges_of

_FAR_M = 500
_ELEMENTS = (
    "IfcWall", "IfcCurtainWall", "IfcPlate", "IfcColumn", "IfcSlab", "IfcCovering", "IfcRoof", "IfcDoor", "IfcWindow",
    "IfcStair", "IfcStairFlight", "IfcRamp", "IfcRampFlight", "IfcTransportElement",
)  # fmt: skip


class Model:
    def __init__(self, file: IfcFile, building: Entity | None, spaces: list[Entity]) -> None:
        self.file = file
        self.building = building
        self.spaces = spaces
        self.elements: list[Entity] = []
        self.notes: list[str] = []
        # The world height of the plan's zero. It is settled with the storeys, before any solid is asked for.
        self.datum_m = float(file.placement(building)[2, 3]) if building else 0.0

    def all(self, *classes: str) -> list[Entity]:
        return [element for element in self.elements if any(element.is_a(name) for name in classes)]

    def solids(self, entities: Iterable[Entity], *, cut: bool = True) -> dict[Entity, Solid]:
        """Of those that have a body."""
        wanted = list(dict.fromkeys(entities))
        meshes = zip(wanted, self.file.meshes(wanted, cut=cut), strict=True)
        return {entity: Solid(self._placed(mesh)) for entity, mesh in meshes if mesh is not None}

    def assemblies(self, entities: Iterable[Entity], *, cut: bool = True) -> dict[Entity, Solid]:
        """Each as one solid with its parts, other than railings, doors and windows among them."""
        apart = ("IfcRailing", "IfcDoor", "IfcWindow")
        parts = {
            entity: [part for part in self.file.with_parts(entity) if part == entity or not any(map(part.is_a, apart))]
            for entity in entities
        }
        solids = self.solids((part for each in parts.values() for part in each), cut=cut)
        wholes = {entity: Solid.joined(solids[p] for p in each if p in solids) for entity, each in parts.items()}
        return {entity: whole for entity, whole in wholes.items() if whole}

    def footprint(self, entity: Entity) -> tuple[BaseGeometry, float] | None:
        if not (found := self.file.footprint(entity)):
            return None
        origin, turn = self._frame
        return shapely.transform(found[0], lambda points: (points - origin) @ turn), found[1] - self.datum_m

    def placement(self, entity: Entity) -> tuple[Array, Array]:
        """Its origin, and its x axis as seen from above."""
        matrix = self.file.placement(entity)
        return self._placed(matrix[:3, 3]), matrix[:2, 0] @ self._frame[1]

    def note(self, text: str, names: Iterable[str], most: int = 6) -> None:
        """One line for all the things that a remark applies to, if there are any."""
        if listed := list(dict.fromkeys(names)):
            more = f" and {len(listed) - most} more" if len(listed) > most else ""
            self.notes.append(f"{text}: {', '.join(listed[:most])}{more}.")

    @cached_property
    def world_shapes(self) -> list[BaseGeometry]:
        """The outlines of its spaces where the file puts them."""
        shapes = []
        for space, mesh in zip(self.spaces, self.file.meshes(self.spaces), strict=True):
            if mesh is not None:
                shapes.append(Solid(mesh).outline)
            elif found := self.file.footprint(space):
                shapes.append(found[0])
        return [shape for shape in shapes if not shape.is_empty]

    @cached_property
    def _frame(self) -> tuple[Array, Array]:
        if not self.world_shapes:
            return np.zeros(2), np.eye(2)
        sides = np.array([end - start for shape in self.world_shapes for start, end in edges_of(shape)])
        lengths = np.linalg.norm(sides, axis=1)
        angles = (np.degrees(np.arctan2(sides[:, 1], sides[:, 0])) + 45) % 90 - 45
        degrees = angles.round()
        commonest = degrees == max(np.unique(degrees), key=lambda degree: lengths[degrees == degree].sum())
        angle = np.radians(round(angles[np.argmax(lengths * commonest)], 3))
        middle = centre(shapely.GeometryCollection(self.world_shapes))
        origin = middle.round() if np.abs(middle).max() > _FAR_M else np.zeros(2)
        return origin, np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])

    def _placed(self, points: Array) -> Array:
        origin, turn = self._frame
        return np.concatenate([(points[..., :2] - origin) @ turn, points[..., 2:] - self.datum_m], axis=-1)


def models_in(file: IfcFile) -> list[Model]:
    """One for each building that has rooms. What belongs to none of them goes to the nearest."""
    spaces: dict[Entity | None, list[Entity]] = defaultdict(list)
    for space in file.all("IfcSpace"):
        spaces[file.ancestor(space, "IfcBuilding")].append(space)
    strays = spaces.pop(None, [])
    if strays and not spaces:
        spaces[next(iter(file.all("IfcBuilding")), None)], strays = strays, []
    models = {building: Model(file, building, own) for building, own in spaces.items()}
    if not models:
        return []
    for space in strays:
        _nearest(list(models.values()), space).spaces.append(space)
    for element in file.all(*_ELEMENTS):
        owner = models.get(file.ancestor(element, "IfcBuilding")) if len(models) > 1 else None
        (owner or _nearest(list(models.values()), element)).elements.append(element)
    return list(models.values())


def _nearest(models: list[Model], entity: Entity) -> Model:
    if len(models) == 1:
        return models[0]
    file = models[0].file
    meshes = [mesh for mesh in file.meshes(file.with_parts(entity), cut=False) if mesh is not None]
    place = shapely.Point(meshes[0].mean(axis=(0, 1))[:2] if meshes else file.placement(entity)[:2, 3])
    return min(models, key=lambda model: min(map(place.distance, model.world_shapes), default=np.inf))
