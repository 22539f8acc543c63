"""An open IFC file: its entities, their meshes and their properties. All that knows ifcopenshell is here."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.readers.ifc.solids import Array, shadow
from mansard.errors import BadInputError, import_extra
from mansard.language.text import decode

Entity = Any

_ENDS_BYTES = 4096
_DEEPEST_NESTING = 32
_CURVE_GRID_M = 0.001
_MISSING = re.compile(r"Instance reference (#\d+) used by")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
_SCHEMA = re.compile(rb"FILE_SCHEMA\s*\(\s*\(\s*'(\w{1,30})'")


class IfcFile:
    def __init__(self, path: Path) -> None:
        self._library = import_extra("ifcopenshell", "ifc")
        self._geom = import_extra("ifcopenshell.geom", "ifc")
        self._elements = import_extra("ifcopenshell.util.element", "ifc")
        self._placements = import_extra("ifcopenshell.util.placement", "ifc")
        self._library.get_log()  # Reading the log empties it.
        self._file = self._open(path)
        self.missing_entities = len(set(_MISSING.findall(self._library.get_log())))
        self._meshes: dict[tuple[int, bool], Array | None] = {}
        if not self.all("IfcProject"):
            raise BadInputError("The IFC file holds no project, so its units are unknown. Export it again")
        # Meshes come in metres, but attributes and properties in the file's own units.
        units = import_extra("ifcopenshell.util.unit", "ifc")
        self.metres: float = units.calculate_unit_scale(self._file)
        self.square_metres: float = units.calculate_unit_scale(self._file, "AREAUNIT")

    def all(self, *classes: str) -> list[Entity]:
        return sorted((entity for name in classes for entity in self._file.by_type(name)), key=lambda each: each.id())

    def id_of(self, entity: Entity) -> str:
        """Its GlobalId, made unique where a careless export repeats one."""
        guid: str | None = entity.GlobalId
        return guid if guid and self._guids[guid] == 1 else f"{guid or 'element'}-{entity.id()}"

    def ancestor(self, entity: Entity, *classes: str) -> Entity | None:
        """The nearest thing of these classes that it is a part of, or stands in."""
        for _ in range(_DEEPEST_NESTING):
            entity = self._elements.get_parent(entity)
            if entity is None or any(entity.is_a(name) for name in classes):
                return entity
        return None

    def with_parts(self, entity: Entity) -> list[Entity]:
        found, seen = [entity], {entity}
        for each in found:
            parts = [part for part in self._elements.get_parts(each) if part not in seen]
            found += parts
            seen.update(parts)
        return found

    def type_of(self, entity: Entity) -> Entity | None:
        return self._elements.get_type(entity)

    def predefined_type(self, entity: Entity) -> str:
        return self._elements.get_predefined_type(entity) or getattr(entity, "OperationType", None) or ""

    def properties(self, entity: Entity) -> dict[str, Any]:
        """Those of every set, its type's included, by name in lower case and without spaces."""
        sets = self._elements.get_psets(entity).values()
        return {plain(name): value for each in sets for name, value in each.items() if name and value is not None}

    def placement(self, entity: Entity) -> Array:
        """From its own axes to the world's, in metres."""
        if not (entity.ObjectPlacement and entity.ObjectPlacement.is_a("IfcLocalPlacement")):
            return np.eye(4)
        matrix = np.array(self._placements.get_local_placement(entity.ObjectPlacement), dtype=float)
        matrix[:3, 3] *= self.metres
        return matrix

    def meshes(self, entities: Iterable[Entity], *, cut: bool = True) -> list[Array | None]:
        """The triangles of each. Cutting out the openings takes most of the time that meshing takes."""
        keys = {(entity.id(), cut): entity for entity in entities}
        new = {key: entity for key, entity in keys.items() if key not in self._meshes}
        self._meshes |= dict.fromkeys(new)
        for shape in self._shapes(list(new.values()), {"disable-opening-subtractions": not cut}):
            triangles = _triangles(shape)
            if len(triangles) and np.isfinite(triangles).all():
                self._meshes[shape.id, cut] = triangles
        return [self._meshes[key] for key in keys]

    def footprint(self, entity: Entity) -> tuple[BaseGeometry, float] | None:
        """Its outline and level where it has no body: from curves in the plan, a surface or a bounding box."""
        curves_too = self._library.ifcopenshell_wrapper.CURVES_SURFACES_AND_SOLIDS
        settings = self._settings({"dimensionality": curves_too, "keep-bounding-boxes": True})
        representations = entity.Representation.Representations if entity.Representation else ()
        for representation in sorted(representations, key=lambda each: each.RepresentationType == "BoundingBox"):
            try:
                shape = self._geom.create_shape(settings, entity, representation)
            except RuntimeError:
                continue
            if not (outline := _outline(shape)).is_empty:
                return outline, float(_corners(shape)[:, 2].min())
        return None

    @cached_property
    def _guids(self) -> Counter[str]:
        return Counter(product.GlobalId for product in self._file.by_type("IfcProduct"))

    def _shapes(self, entities: list[Entity], options: dict[str, object]) -> Iterator[Any]:
        if drawn := [entity for entity in entities if entity.Representation]:
            yield from self._geom.iterator(self._settings(options), self._file, include=drawn)

    def _settings(self, options: dict[str, object]) -> Any:
        settings = self._geom.settings()
        for name, value in {"use-world-coords": True, "no-normals": True, **options}.items():
            settings.set(name, value)
        return settings

    def _open(self, path: Path) -> Any:
        content = path.read_bytes()
        head, tail = content[:_ENDS_BYTES], content[-_ENDS_BYTES:]
        if b"ISO-10303-21" not in head:
            raise BadInputError("This is not an IFC file: it does not begin with ISO-10303-21")
        # The parser reads half a file without complaint, and half a building would pass for a whole one.
        if b"END-ISO-10303-21" not in tail:
            raise BadInputError("The IFC file is truncated: its last line is missing. Copy or export it again")
        try:
            if content.isascii():
                return self._library.open(path, format=".ifc")
            with TemporaryDirectory() as folder:
                copy = Path(folder, "escaped.ifc")
                copy.write_bytes(_escaped(content))
                return self._library.open(copy)
        except self._library.SchemaError as error:
            schema = found[1].decode() if (found := _SCHEMA.search(head)) else "unknown"
            raise BadInputError(f"The file's schema is {schema}. Export it as IFC2X3 or IFC4") from error
        except (self._library.Error, OSError, RuntimeError) as error:
            raise BadInputError("The IFC file is damaged and cannot be parsed. Export it again") from error


def plain(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


def _escaped(content: bytes) -> bytes:
    """The format wants letters beyond ASCII escaped. Some tools write them plainly, and the parser drops those."""
    text = _NOT_ASCII.sub(lambda found: f"\\X2\\{found[0].encode('utf-16-be').hex().upper()}\\X0\\", decode(content))
    return text.encode("ascii")


def _corners(shape: Any) -> Array:
    return np.array(shape.geometry.verts, dtype=float).reshape(-1, 3)


def _triangles(shape: Any) -> Array:
    triangles: Array = _corners(shape)[np.array(shape.geometry.faces, dtype=int).reshape(-1, 3)]
    return triangles


def _outline(shape: Any) -> BaseGeometry:
    edges = _corners(shape)[np.array(shape.geometry.edges, dtype=int).reshape(-1, 2)]
    if shape.geometry.faces or not len(edges):
        return shadow(_triangles(shape))
    lines = shapely.union_all(shapely.linestrings(edges[..., :2]), grid_size=_CURVE_GRID_M)
    return shapely.set_precision(shapely.build_area(lines), 0)
