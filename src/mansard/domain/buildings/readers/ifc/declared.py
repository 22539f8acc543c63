"""What a file states about an element in its properties, as far as that is believable."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from mansard.domain.buildings.readers.ifc.file import Entity, IfcFile, plain
from mansard.language.data import load_yaml

_NUMBER = re.compile(r"\d{1,6}(?:[.,]\d{1,6})?")
# Text and unitless numbers are in whatever unit their author worked in: metres, centimetres or millimetres.
_USUAL_UNITS_M = (1, 0.01, 0.001)


class Declared:
    def __init__(self, file: IfcFile, entity: Entity) -> None:
        self._file = file
        self._entity = entity

    def length(self, what: str, least_m: float, most_m: float) -> float | None:
        """In the file's unit where that gives a length within the bounds, and else in a usual one."""
        for number in self._numbers(what):
            for metres in (self._file.metres, *_USUAL_UNITS_M):
                if least_m <= number * metres <= most_m:
                    return round(number * metres, 3)
        return None

    def area(self) -> float | None:
        return next((round(each * self._file.square_metres, 2) for each in self._numbers("area") if each > 0), None)

    def flag(self, what: str) -> bool | None:
        return next((value for value in self._values(what) if isinstance(value, bool)), None)

    def texts(self, what: str) -> list[str]:
        return [value for value in self._values(what) if isinstance(value, str)]

    def named_as(self, what: str) -> bool:
        return any(plain(word) in plain(self._entity.Name or "") for word in _names()[what])

    def details(self, ifc_class: str) -> list[Entity]:
        """The lining or panel properties of a door or window, and of its type."""
        own = [getattr(relation, "RelatingPropertyDefinition", None) for relation in self._entity.IsDefinedBy]
        shared = getattr(self._file.type_of(self._entity), "HasPropertySets", None) or ()
        return [each for each in (*own, *shared) if hasattr(each, "is_a") and each.is_a(ifc_class)]  # type: ignore[union-attr]

    @cached_property
    def _properties(self) -> dict[str, Any]:
        return self._file.properties(self._entity)

    def _values(self, what: str) -> list[Any]:
        return [self._properties[key] for key in map(plain, _names()[what]) if key in self._properties]

    def _numbers(self, what: str) -> Iterator[float]:
        """A size such as "0,78x1,96" gives its first number."""
        for value in self._values(what):
            if isinstance(value, str) and (found := _NUMBER.match(value.strip())):
                yield float(found[0].replace(",", "."))
            elif isinstance(value, int | float) and not isinstance(value, bool):
                yield value


def _names() -> Any:
    return load_yaml(Path(__file__).with_suffix(".yaml"))
