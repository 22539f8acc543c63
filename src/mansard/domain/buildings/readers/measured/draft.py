"""A building's rooms while its plan is being put together, and how entries refer to them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.plan import OUTSIDE, UNENCLOSED, Point, RoomKind
from mansard.domain.buildings.readers.measured.faults import suggestion
from mansard.domain.buildings.readers.measured.schema import Named, RoomEntry, StoreyEntry
from mansard.domain.buildings.readers.walls import Face, faces_of, rounded
from mansard.errors import BadInputError
from mansard.language.text import fold, words

CIRCULATION = frozenset({RoomKind.HALL, RoomKind.STAIR})
_ROOMS_LISTED = 12


@dataclass(eq=False)
class Space:
    id: str
    name: str
    kind: RoomKind
    entry: RoomEntry
    floor: "Floor"
    shape: BaseGeometry = field(default_factory=Polygon)
    moved_by: tuple[float, float] = (0, 0)
    open_to: list["Space"] = field(default_factory=list)

    @property
    def level_m(self) -> float:
        return round(self.floor.elevation_m + self.entry.floor, 4)

    @property
    def inside(self) -> Point:
        point = self.shape.point_on_surface()
        return rounded((point.x, point.y))

    @cached_property
    def faces(self) -> list[Face]:
        return faces_of(self.shape)

    def is_open_to(self, other: "Space") -> bool:
        return other in self.open_to or self in other.open_to


@dataclass(eq=False)
class Floor:
    id: str
    name: str
    entry: StoreyEntry
    elevation_m: float
    height_m: float | None
    below_ground: bool
    level_is_guessed: bool
    spaces: list[Space] = field(default_factory=list)


class Ids:
    """Ids that a person can read: "living-room", "door-3". Those that the file gives are kept."""

    def __init__(self, entries: Iterable[Named]) -> None:
        self._taken = {OUTSIDE, UNENCLOSED}
        for given in filter(None, (entry.id for entry in entries)):
            if given in self._taken:
                raise BadInputError(f'The id "{given}" is already taken. Give each thing its own')
            self._taken.add(given)

    def named(self, name: str) -> str:
        stem = "-".join(words(name)) or "room"
        if stem in self._taken:
            return self.numbered(stem, first=2)
        self._taken.add(stem)
        return stem

    def numbered(self, stem: str, first: int = 1) -> str:
        number = first
        while f"{stem}-{number}" in self._taken:
            number += 1
        self._taken.add(f"{stem}-{number}")
        return f"{stem}-{number}"


def is_outside(reference: str | None) -> bool:
    return reference is not None and reference.lower() in (OUTSIDE, UNENCLOSED)


def find_space(reference: str, *scopes: list[Space]) -> Space:
    """The room with that id, name or number, in the first of the scopes that has one."""
    wanted = fold(reference)
    for scope in scopes:
        found = [space for space in scope if space.entry.id == reference]
        found = found or [space for space in scope if wanted in (fold(space.name), fold(space.entry.number or ""))]
        found = found or [space for space in scope if space.id == wanted]
        if len(found) > 1:
            raise BadInputError(f'{len(found)} rooms are called "{reference}". Give each an "id" and use that')
        if found:
            return found[0]
    names = list(dict.fromkeys(space.name for scope in scopes for space in scope))
    hint = suggestion(reference, names) or f" The rooms are {', '.join(names[:_ROOMS_LISTED])}"
    raise BadInputError(f'There is no room "{reference}" here.{hint}')
