"""Small plans whose distances can be worked out by hand. Walls are 12 cm thick."""

from mansard.domain.buildings.check import find_check
from mansard.domain.buildings.readers.measured import read_measured

WINDOW = {"width": 1.2, "height": 1.4, "sill": 0.9}


def run(tool, data, language="en", **inputs):
    [building] = read_measured(data)
    return find_check(tool).run(building, inputs, language)


def found(result, code):
    return [finding for finding in result.findings if finding.code == code]


def flat(window=WINDOW, **changes):
    return {
        "name": "Flat",
        "height": 2.5,
        "rooms": [
            {"name": "Hall", "size": [1.4, 5]},
            {"name": "Living room", "size": [4.5, 5], "east_of": "Hall"},
            {"name": "Bedroom", "size": [3.6, 5], "west_of": "Hall"},
        ],
        "doors": [
            {"room": "Hall", "wall": "south", "width": 1, "entrance": True},
            {"between": ["Hall", "Living room"], "width": 0.9},
            {"between": ["Hall", "Bedroom"], "width": 0.9},
        ],
        "windows": [
            {"room": "Living room", "wall": "south", **WINDOW},
            *([{"room": "Bedroom", "wall": "west", **window}] if window else []),
        ],
    } | changes


def corridor(length, exits):
    """An office at the east end of a corridor, which has an exit so far along its south wall for each of `exits`."""
    return {
        "name": "Offices",
        "height": 2.8,
        "rooms": [
            {"name": "Corridor", "size": [length, 2]},
            {"name": "Office", "size": [4, 2], "east_of": "Corridor"},
        ],
        "doors": [
            {"between": ["Corridor", "Office"], "width": 0.9},
            *({"room": "Corridor", "wall": "south", "offset": along - 0.5, "width": 1} for along in exits),
        ],
    }


def house(stairs=True, lift=False, upper_doors=()):
    def storey(name, hall, room, doors):
        rooms = [{"name": hall, "size": [2, 6]}, {"name": room, "size": [4, 6], "east_of": hall}]
        return {"name": name, "rooms": rooms, "doors": [{"between": [hall, room], "width": 0.9}, *doors]}

    ground = storey("Ground", "Hall", "Living room", [{"room": "Hall", "wall": "south", "width": 1}])
    if stairs:
        ground["stairs"] = [{"from": "Hall", "to": "Landing", "path": [[1, 1], [1, 5]], "width": 1, "rise": 3}]
    if lift:
        ground["lifts"] = [{"stops": ["Hall", "Landing"]}]
    return {"name": "House", "height": 2.7, "storeys": [ground, storey("Upper", "Landing", "Bedroom", upper_doors)]}
