import pytest

from mansard.domain.buildings.checks.flood_exposure import flood_exposure
from mansard.domain.buildings.checks.storm_refuge import storm_refuge
from mansard.domain.buildings.readers.measured import read_measured
from mansard.errors import BadInputError

OUTER = {"Hall": "south", "Living room": "west", "Kitchen": "east", "Bedroom": "north"}


def house(cellar=True, upstairs=True, step=0.2, windows=True, closet_open_to=None):
    """A closet in the middle of the ground floor, with a room on each side."""
    ground = {
        "name": "Ground floor",
        "rooms": [
            {"name": "Closet", "size": [2, 2], "at": [4, 3], "open_to": closet_open_to},
            {"name": "Hall", "size": [2, 3], "south_of": "Closet"},
            {"name": "Bedroom", "size": [2, 3], "north_of": "Closet"},
            {"name": "Living room", "size": [4, 8], "west_of": "Closet", "offset": -3},
            {"name": "Kitchen", "size": [3, 8], "east_of": "Closet", "offset": -3},
        ],
        "doors": [
            {"room": "Hall", "wall": "south", "width": 1, "step": step},
            *({"between": ["Hall", room], "width": 0.9} for room in ("Closet", "Living room", "Kitchen")),
            {"between": ["Living room", "Bedroom"], "width": 0.9},
        ],
        "windows": [
            {"room": room, "wall": wall, "width": 1.5, "height": 1.2, "sill": 0.9}
            for room, wall in OUTER.items()
            if windows and room != "Hall"
        ],
    }
    below = {
        "name": "Basement",
        "rooms": [{"name": "Store", "size": [4, 3]}, {"name": "Boiler room", "size": [2, 3], "east_of": "Store"}],
    }
    above = {"name": "First floor", "rooms": [{"name": "Study", "size": [5, 4]}]}
    storeys = [below] * cellar + [ground] + [above] * upstairs
    stairs = [{"from": "Store", "to": "Hall"}] * cellar + [{"from": "Hall", "to": "Study"}] * upstairs
    return read_measured({"name": "House", "height": 2.5, "storeys": storeys, "stairs": stairs})[0]


def by_code(result):
    return {found.code: found for found in result.findings}


def values(result):
    return {name: metric.value for name, metric in result.metrics.items()}


def test_the_basement_comes_first_with_an_alternative_for_a_flood():
    result = storm_refuge.run(house())
    assert (result.verdict, values(result)["best_room"]) == ("pass", "Store")
    assert by_code(result)["if_flooding"].subject_id == "closet"
    assert (values(result)["windows"], values(result)["glazing_m2"]) == (3, 5.4)


@pytest.mark.parametrize("inputs", [{"flood_risk": True}, {"storm": "hurricane"}, {"water_level_m": 0.1}])
def test_no_basement_is_suggested_where_flooding_threatens(inputs):
    building = house()
    result = storm_refuge.run(building, inputs | {"people": 500})
    shapes = [*result.shapes, *(shape for found in result.findings for shape in found.shapes)]
    assert values(result)["best_room"] == "Closet"
    assert building.plan.storeys[0].id not in {shape.storey_id for shape in shapes}


def test_rooms_that_the_water_reaches_are_ruled_out():
    assert values(storm_refuge.run(house(), {"water_level_m": 1}))["best_room"] == "Study"
    assert storm_refuge.run(house(upstairs=False), {"water_level_m": 1}).verdict == "fail"


@pytest.mark.parametrize(
    ("inputs", "verdict"),
    [
        ({"people": 4}, "pass"),
        ({"people": 5}, "warn"),
        ({"people": 4, "wheelchairs": 1}, "warn"),
        ({"people": 500}, "fail"),
    ],
)
def test_capacity_is_the_free_floor_by_each_persons_need(inputs, verdict):
    result = storm_refuge.run(house(cellar=False), inputs)
    assert result.verdict == verdict
    assert by_code(result)["interior"].values | {"capacity": 4, "walls": 2} == by_code(result)["interior"].values


def test_people_are_spread_over_as_many_rooms_as_they_need():
    result = storm_refuge.run(house(), {"people": 15})
    assert (result.verdict, values(result)["capacity"]) == ("pass", 13 + 4)
    assert result.summary.startswith("All 15 people fit")


def test_a_room_is_as_exposed_as_the_one_it_is_open_to():
    result = storm_refuge.run(house(cellar=False, closet_open_to="Kitchen"), language="de")
    assert result.verdict == "warn"
    assert "interior" not in by_code(result)


def test_a_plan_without_windows_cannot_call_a_room_windowless():
    result = storm_refuge.run(house(windows=False))
    assert (result.verdict, values(result)["glazing_m2"]) == ("unknown", None)
    assert "pass" not in {found.verdict for found in result.findings}


def test_a_flood_fills_the_basement_and_stands_on_the_ground_floor():
    result = flood_exposure.run(house(), {"water_level_m": 0.7})
    found = by_code(result)
    assert (result.verdict, values(result)["flooded_rooms"], values(result)["dry_rooms"]) == ("fail", 7, 1)
    assert (found["submerged"].values["depth_m"], found["flooded"].values["depth_m"]) == (2.5, 0.5)
    assert (found["move_to"].values["rooms"], found["services"].values["rooms"]) == ("Study", "Boiler room")
    assert found["bedrooms"].values["rooms"] == "Bedroom"
    assert "Kitchen: 50 cm" in result.sections[1].lines


@pytest.mark.parametrize(("level", "windows"), [(1.05, 0), (1.15, 3)])
def test_windows_let_water_in_from_their_sill(level, windows):
    result = flood_exposure.run(house(), {"water_level_m": level}, "de")
    assert by_code(result)["inlets"].values == {"doors": 1, "windows": windows}


@pytest.mark.parametrize(("height", "verdict"), [(None, "fail"), (0.6, "warn"), (1.0, "pass")])
def test_a_raised_floor_stays_dry(height, verdict):
    result = flood_exposure.run(house(cellar=False), {"water_level_m": 0.5, "ground_floor_height_m": height})
    assert result.verdict == verdict


def test_an_unknown_step_is_taken_as_none_and_listed():
    result = flood_exposure.run(house(cellar=False, upstairs=False, step=None), {"water_level_m": 0.1})
    assert values(result)["max_depth_m"] == 0.1
    assert "no_dry_room" in by_code(result)
    assert result.to_measure == ["How high the ground floor is above the ground at the entrance"]


def test_the_water_level_is_required():
    with pytest.raises(BadInputError, match="water_level_m"):
        flood_exposure.run(house())
