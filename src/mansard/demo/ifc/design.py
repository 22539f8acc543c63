"""An invented block of three flats over a cellar, with a lift, a ramp and a mansard roof.

Rooms are rectangles between the centre lines of their walls, in metres.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

NAME, STREET, CITY = "Lindenhof in Ottensen", "Lindenhofweg 7", "Hamburg"
LATITUDE, LONGITUDE = (53, 33, 9, 0), (9, 55, 21, 0)

WIDTH, DEPTH = 12.0, 10.0
OUTER_WALL, INNER_WALL = 0.36, 0.12
STOREY_HEIGHT, CEILING, SLAB, SCREED = 3.0, 2.6, 0.2, 0.1
GROUND = -0.24
DOOR_HEIGHT, DOOR_FRAME = 2.1, 0.09
SILL, WINDOW_HEIGHT = 0.9, 1.3
# The roof rises from a knee wall in the east.
KNEE_WALL, ROOF_PITCH = 0.7, 1.25
RISERS, GOING, FLIGHT_WIDTH, STAIR_BEGINS = 16, 0.28, 1.2, 6.6
RAMP_LENGTH, RAMP_WIDTH, DOORSTEP = 4.2, 1.3, 1.5
CAR = (1.1, 1.4, 2.2)


class Rectangle(NamedTuple):
    west: float
    south: float
    east: float
    north: float

    @property
    def area(self) -> float:
        return (self.east - self.west) * (self.north - self.south)

    def grown(self, by: float) -> "Rectangle":
        return Rectangle(self.west - by, self.south - by, self.east + by, self.north + by)


class Room(NamedTuple):
    key: str
    name: str
    box: Rectangle


class Hole(NamedTuple):
    """A door, a bare opening or a window, by its middle. `rooms` has one key if it is in an outer wall."""

    kind: str
    name: str
    rooms: tuple[str, ...]
    x: float
    y: float
    width: float


@dataclass(frozen=True)
class Floor:
    name: str
    index: int
    rooms: tuple[Room, ...]
    holes: tuple[Hole, ...]
    open_plan: tuple[str, ...] = ()
    under_roof: bool = False

    @property
    def level(self) -> float:
        return self.index * STOREY_HEIGHT

    def number(self, key: str) -> str:
        position = [room.key for room in self.rooms].index(key) + 1
        return f"{'U' if self.index < 0 else self.index}.{position:02}"

    def inside(self, room: Room) -> Rectangle:
        """To the faces of its walls."""
        west, south, east, north = room.box.grown(-INNER_WALL / 2)
        first, second = self.open_plan or (None, None)
        return Rectangle(
            room.box.west if room.key == second else west, south, room.box.east if room.key == first else east, north
        )

    def walls(self) -> Iterator[Rectangle]:
        inner = Rectangle(0, 0, WIDTH, DEPTH).grown(-INNER_WALL / 2)
        outer = inner.grown(OUTER_WALL)
        yield outer._replace(north=inner.south)
        yield outer._replace(south=inner.north)
        yield inner._replace(west=outer.west, east=inner.west)
        yield inner._replace(west=inner.east, east=outer.east)
        for one, other in combinations(self.rooms, 2):
            west, south = max(one.box.west, other.box.west), max(one.box.south, other.box.south)
            east, north = min(one.box.east, other.box.east), min(one.box.north, other.box.north)
            adjoin = min(east - west, north - south) == 0 < max(east - west, north - south)
            if adjoin and (one.key, other.key) != self.open_plan:
                yield Rectangle(west, south, east, north).grown(INNER_WALL / 2)


LIFT = Room("lift", "Aufzug", Rectangle(0, 0, 2, 2.2))
STAIRWELL = Room("stair", "Treppenhaus", Rectangle(0, 2.2, 2.8, 10))
ENTRANCE = Hole("door", "Haustür", ("stair",), 0, 4.2, 1.135)
_CORE = (STAIRWELL, LIFT, Room("shaft", "Schacht", Rectangle(2, 0, 2.8, 2.2)))
_LIFT_DOOR = Hole("door", "Aufzugstür", ("stair", "lift"), 1, 2.2, 1.01)

_FLAT = (
    *_CORE,
    Room("hall", "Flur", Rectangle(2.8, 4.2, 9, 5.9)),
    Room("living", "Wohnzimmer", Rectangle(2.8, 0, 8.6, 4.2)),
    Room("kitchen", "Küche", Rectangle(8.6, 0, 12, 4.2)),
    Room("bedroom", "Schlafzimmer", Rectangle(2.8, 5.9, 6.6, 10)),
    Room("bath", "Bad", Rectangle(6.6, 5.9, 9, 10)),
    Room("child", "Kinderzimmer", Rectangle(9, 4.2, 12, 10)),
)
_FLAT_HOLES = (
    _LIFT_DOOR,
    Hole("door", "Wohnungstür", ("stair", "hall"), 2.8, 5.05, 1.01),
    Hole("opening", "Durchgang", ("hall", "living"), 5.2, 4.2, 1.4),
    Hole("door", "Tür Schlafzimmer", ("hall", "bedroom"), 5.7, 5.9, 1.01),
    Hole("door", "Tür Bad", ("hall", "bath"), 7.6, 5.9, 0.885),
    Hole("door", "Tür Kinderzimmer", ("hall", "child"), 9, 5.05, 0.885),
    Hole("window", "Fenster Wohnzimmer", ("living",), 4.8, 0, 2.26),
    Hole("window", "Fenster Küche", ("kitchen",), 9.5, 0, 1.26),
    Hole("window", "Fenster Schlafzimmer", ("bedroom",), 4.7, 10, 1.76),
    Hole("window", "Fenster Bad", ("bath",), 7.8, 10, 0.76),
    Hole("window", "Fenster Kinderzimmer", ("child",), 9.85, 10, 1.26),
)
_TERRACE_DOOR = Hole("door", "Terrassentür", ("living",), 7.4, 0, 1.01)
_STAIR_WINDOW = Hole("window", "Fenster Treppenhaus", ("stair",), 0, 4.2, 1.135)
_OPEN_PLAN = ("living", "kitchen")

_CELLAR = (
    *_CORE,
    Room("hall", "Kellerflur", Rectangle(2.8, 4.2, 12, 5.9)),
    Room("store", "Abstellraum", Rectangle(2.8, 0, 12, 4.2)),
    Room("boiler", "Heizung", Rectangle(2.8, 5.9, 6.6, 10)),
    Room("laundry", "Waschküche", Rectangle(6.6, 5.9, 12, 10)),
)
_CELLAR_HOLES = (
    _LIFT_DOOR,
    Hole("door", "Kellertür", ("stair", "hall"), 2.8, 5.05, 1.01),
    Hole("door", "Tür Abstellraum", ("hall", "store"), 5.2, 4.2, 1.01),
    Hole("door", "Tür Heizung", ("hall", "boiler"), 5.7, 5.9, 0.885),
    Hole("door", "Tür Waschküche", ("hall", "laundry"), 7.6, 5.9, 0.885),
)

FLOORS = (
    Floor("Keller", -1, _CELLAR, _CELLAR_HOLES),
    Floor("Erdgeschoss", 0, _FLAT, (*_FLAT_HOLES, ENTRANCE, _TERRACE_DOOR), _OPEN_PLAN),
    Floor("Obergeschoss", 1, _FLAT, (*_FLAT_HOLES, _STAIR_WINDOW), _OPEN_PLAN),
    Floor("Dachgeschoss", 2, _FLAT, (*_FLAT_HOLES, _STAIR_WINDOW), _OPEN_PLAN, under_roof=True),
)
