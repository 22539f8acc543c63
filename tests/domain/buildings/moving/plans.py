"""Plans for moving things through, in the simple format."""

from math import cos, radians, sin

from mansard.domain.buildings.checks.furniture_fit import furniture_fit
from mansard.domain.buildings.readers.measured import read_measured

LEG = 5


def build(plan):
    [building] = read_measured({"name": "Test", "height": 2.5} | plan)
    return building


def fit(building, length, width, height=1.0, **inputs):
    return furniture_fit.run(building, {"length_m": length, "width_m": width, "height_m": height} | inputs)


def box(x, y, width, depth):
    return [[x, y], [x + width, y], [x + width, y + depth], [x, y + depth]]


def door(line, clear, **more):
    return {"line": line, "clear_width": clear, "height": 2.1} | more


def moved(plan, degrees, shift=(0, 0)):
    """The same plan, turned and shifted on the page."""
    c, s = cos(radians(degrees)), sin(radians(degrees))

    def place(key, value):
        if key in ("polygon", "line", "path"):
            return [[x * c - y * s + shift[0], x * s + y * c + shift[1]] for x, y in value]
        return (
            [moved(entry, degrees, shift) for entry in value]
            if key in ("storeys", "rooms", "doors", "stairs")
            else value
        )

    return {key: place(key, value) for key, value in plan.items()}


def corner(a, b, open_rooms=False):
    """In from the east along a corridor `a` wide, then north along one `b` wide, to the living room."""
    if open_rooms:
        halls = [
            {"name": "Hall", "polygon": box(0, 0, LEG, a)},
            {"name": "Passage", "polygon": box(0, a, b, LEG - a), "open_to": "Hall"},
        ]
    else:
        halls = [{"name": "Hall", "polygon": [[0, 0], [LEG, 0], [LEG, a], [b, a], [b, LEG], [0, LEG]]}]
    return {
        "rooms": [*halls, {"name": "Living room", "polygon": box(-2, LEG + 0.12, 6, 5)}],
        "doors": [door([[LEG, 0], [LEG, a]], a - 0.002), door([[0, LEG + 0.06], [b, LEG + 0.06]], b - 0.002)],
    }


def two_rooms(hall=3.0, living=(4, 4), **inner_door):
    """A wide front door, a hall, and a door in its side."""
    return {
        "rooms": [
            {"name": "Hall", "size": [hall, 6]},
            {"name": "Living room", "size": list(living), "east_of": "Hall", "align": "north"},
        ],
        "doors": [
            {"room": "Hall", "wall": "south", "clear_width": min(hall - 0.02, 1.6), "height": 2.45},
            {"id": "inner", "between": ["Hall", "Living room"], "height": 2.0} | inner_door,
        ],
    }


def two_storeys(stair=None, lift=None):
    return {
        "storeys": [
            {
                "name": "Ground floor",
                "rooms": [{"name": "Hall", "polygon": box(0, 0, 7, 10)}],
                "doors": [{"room": "Hall", "wall": "south", "clear_width": 1.6, "height": 2.4}],
                "stairs": [{"id": "stair", "from": "Hall", "to": "Living room"} | stair] if stair else [],
            },
            {"name": "First floor", "rooms": [{"name": "Living room", "polygon": box(0, 0, 7, 10)}]},
        ],
        "lifts": [{"id": "lift", "stops": ["Hall", "Living room"]} | lift] if lift is not None else [],
    }


def random_flat(random):
    """An L-shaped hall with rooms along it, one reached through another, and walls of any thickness."""
    a, b, wall = random.uniform(0.9, 1.5), random.uniform(0.9, 1.5), random.choice([0.002, 0.1, 0.3])

    def across(x, y, north):
        clear = random.uniform(0.66, 0.88)
        ends = [[x, y], [x, y + clear]] if north else [[x, y], [x + clear, y]]
        return door(ends, clear - 0.002, height=random.uniform(1.95, 2.2))

    return {
        "rooms": [
            {"name": "Hall", "polygon": [[0, 0], [LEG, 0], [LEG, a], [b, a], [b, LEG], [0, LEG]]},
            {"name": "Kitchen", "polygon": box(-2.5 - wall, 2, 2.5, 3)},
            {"name": "Store", "polygon": box(b + wall, a + wall, 2, LEG - a - wall)},
            {"name": "Living room", "polygon": box(-3.5, LEG + wall, 4, 3.5)},
        ],
        "doors": [
            across(LEG, 0.01, north=True),
            across(-wall / 2, random.uniform(2.2, 4), north=True),
            across(b + wall / 2, random.uniform(2.2, 4), north=True),
            across(random.uniform(-2.4, -1.3), LEG + wall / 2, north=False),
        ],
    }
