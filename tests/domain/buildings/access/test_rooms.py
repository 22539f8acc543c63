import pytest

from mansard.domain.buildings.rooms import find_room, find_rooms
from mansard.errors import BadInputError
from tests.domain.buildings.access.plans import build

ROOMS = [
    ("Bedroom 1", "A1", 3),
    ("Bedroom 2", "A2", 4),
    ("Bedroom closet", "A3", 5),
    ("Wohnen / Küche", "101", 6),
    ("Bad", "7", 2),
]
PLAN = build(
    [
        {"name": name, "number": number, "size": [size, 3], "at": [0, 4 * row]}
        for row, (name, number, size) in enumerate(ROOMS)
    ]
).plan


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("a1", "Bedroom 1"),
        ("room 101", "Wohnen / Küche"),
        ("the bedroom", "Bedroom 2"),
        ("Schlafzimmer 1", "Bedroom 1"),
        ("closet", "Bedroom closet"),
        ("living room", "Wohnen / Küche"),
        ("Kueche", "Wohnen / Küche"),
        ("kitchen", "Wohnen / Küche"),
        ("my bathroom", "Bad"),
        ("toilet", "Bad"),
    ],
)
def test_a_room_is_found_as_people_name_it(text, name):
    assert find_room(PLAN, text).name == name


def test_a_kind_gives_all_its_rooms_from_the_largest():
    assert [room.name for room in find_rooms(PLAN, "bedrooms")] == ["Bedroom 2", "Bedroom 1"]


@pytest.mark.parametrize("text", ["Bedroom 3", "garage", "", "the"])
def test_a_room_that_is_not_there_lists_those_that_are(text):
    with pytest.raises(BadInputError, match="Its rooms are Bedroom 1 A1, Bedroom 2 A2"):
        find_room(PLAN, text)
