"""Plans for the access tests: a flat to vary, and random buildings."""

from copy import deepcopy
from math import cos, sin
from random import Random

from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import find_check
from mansard.domain.buildings.readers.measured import read_measured

LEVEL = {"width": 1.05, "clear_width": 0.92, "threshold": 0}
FLAT = {
    "height": 2.5,
    "rooms": [
        {"name": "Hall", "size": [1.6, 6]},
        {"name": "Living room", "size": [5, 6], "east_of": "Hall"},
        {"name": "Bedroom", "size": [4, 3.4], "west_of": "Hall", "align": "north"},
        {"name": "Bathroom", "size": [3, 2.4], "west_of": "Hall"},
    ],
    "doors": [
        {"id": "front", "room": "Hall", "wall": "south", "step": 0, "entrance": True, **LEVEL},
        {"id": "to-living", "between": ["Hall", "Living room"], **LEVEL},
        {"id": "to-bedroom", "between": ["Hall", "Bedroom"], **LEVEL},
        {"id": "to-bathroom", "between": ["Hall", "Bathroom"], **LEVEL},
    ],
}


def build(data):
    [building] = read_measured(data)
    return building


def flat(changes=None, **more):
    """With rooms and doors changed by name or id, where None takes a key away, and lists added to."""
    data = deepcopy(FLAT)
    for part in (*data["rooms"], *data["doors"]):
        part.update((changes or {}).get(part.get("id") or part["name"], {}))
        for key in [key for key, value in part.items() if value is None]:
            del part[key]
    for key, value in more.items():
        data[key] = data.get(key, []) + value if isinstance(value, list) else value
    return build(data)


def house(**lift):
    """Two storeys, with a lift if any of its sizes is given."""
    ground = [{"name": "Hall", "size": [3, 6]}, {"name": "Living room", "size": [5, 6], "east_of": "Hall"}]
    upper = [{"name": "Landing", "size": [3, 6]}, {"name": "Bedroom", "size": [5, 6], "east_of": "Landing"}]
    stair = {"id": "stair", "path": [[0.5, 1.5], [0.5, 5.5]], "width": 1, "rise": 3}
    return build(
        {
            "height": 2.7,
            "storeys": [
                {"name": "Ground", "rooms": ground, "doors": FLAT["doors"][:2], "stairs": [stair]},
                {"name": "Upper", "rooms": upper, "doors": [{"between": ["Landing", "Bedroom"], **LEVEL}]},
            ],
            "lifts": [{"id": "lift", "stops": ["Hall", "Landing"], **lift}] if lift else [],
        }
    )


def run(tool, building, language="en", **inputs):
    return find_check(tool).run(building, inputs, language)


def codes(result, verdict=None):
    return [found.code for found in result.findings if verdict in (None, found.verdict)]


def finding(result, code):
    [found] = [found for found in result.findings if found.code == code]
    return found


def random_building(seed):
    """A grid of rooms with pillars and stub walls, joined at random by doors and openings."""
    dice = Random(seed)
    wall = dice.choice([0.004, 0.12, 0.3])
    widths, depths = ([dice.choice([0.85, 1.1, 1.4, 2.3, 3.1, 4.4]) for _ in range(3)] for _ in "xy")
    rooms, doors, openings = [], [], []
    for row, depth in enumerate(depths):
        for column, width in enumerate(widths):
            name = f"{dice.choice(['Hall', 'Bedroom', 'Bathroom', 'Office'])} {row}{column}"
            at = [sum(widths[:column]) + column * wall, sum(depths[:row]) + row * wall]
            rooms.append({"name": name, "at": at, **_random_outline(dice, width, depth)})
            for behind, side in ((1, depth) if column else (0, 0), (3, width) if row else (0, 0)):
                if behind and dice.random() < 0.8:
                    way = {"between": [name, rooms[-1 - behind]["name"]], "width": min(dice.uniform(0.8, 1.2), side)}
                    threshold = dice.choice([{}, {"threshold": 0}, {"threshold": 0}, {"threshold": 0.04}])
                    (doors if dice.random() < 0.7 else openings).append(way | threshold)
    doors.append({"room": rooms[0]["name"], "wall": "south", "width": 0.85, "clear_width": 0.83, "step": 0})
    return build({"height": 2.5, "rooms": rooms, "doors": doors, "openings": openings})


def _random_outline(dice, width, depth):
    corners = [[0, 0], [width, 0], [width, depth], [0, depth]]
    if min(width, depth) < 3:
        return {"polygon": corners}
    if dice.random() < 0.5:
        x, y, side = dice.uniform(0.3, width - 2), dice.uniform(0.3, depth - 2), dice.uniform(0.3, 1.7)
        return {"polygon": corners, "holes": [[[x, y], [x + side, y], [x + side, y + side], [x, y + side]]]}
    reach = dice.uniform(0.5, depth - 0.7)
    stub = [[0.7, 0], [0.7, reach], [0.8, reach], [0.8, 0]]
    return {"polygon": [corners[0], *stub, *corners[1:]]}


def moved(building, angle, east, north):
    def move(value, key=""):
        if isinstance(value, dict):
            return {name: move(item, name) for name, item in value.items()}
        if not isinstance(value, list | tuple):
            return value
        if key in ("shell", "holes", "line", "path", "at") and value and isinstance(value[0], float):
            x, y = value
            return x * cos(angle) - y * sin(angle) + east, x * sin(angle) + y * cos(angle) + north
        return [move(item, key) for item in value]

    return Building.model_validate(move(building.model_dump()))
