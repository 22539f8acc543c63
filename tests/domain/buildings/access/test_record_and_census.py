import pytest

from mansard.domain.buildings.record.claims import VOCABULARY, Claim, claims_in
from tests.domain.buildings.access.plans import FLAT, LEVEL, build, codes, finding, flat, house, run

FLAT_M2 = 1.6 * 6 + 5 * 6 + 4 * 3.4 + 3 * 2.4


def record(building, language="en", **inputs):
    return run("record_check", building, language, **inputs)


def values(result, *names):
    return [result.metrics[name].value for name in names]


def test_the_census_counts_all_that_the_file_holds():
    result = run("room_census", flat(rooms=[{"name": "Shaft", "size": [1, 1], "north_of": "Hall"}]))
    assert values(result, "storeys", "rooms", "doors", "room_area_m2") == pytest.approx([1, 5, 4, FLAT_M2 + 1])
    assert values(result, "habitable_rooms", "habitable_area_m2", "bedrooms") == pytest.approx([2, 43.6, 1])
    assert "Bedroom: 13.6 m², 4 m by 3.4 m." in [found.text for found in result.findings]
    assert result.verdict == "pass"


@pytest.mark.parametrize(("share", "verdict"), [(1.02, "pass"), (1.08, "warn"), (1.15, "fail"), (0.8, "fail")])
def test_the_stated_area_is_judged_by_how_far_it_is_off(share, verdict):
    assert record(flat(record={"area_m2": FLAT_M2 * share})).verdict == verdict


def test_inputs_take_the_place_of_the_record():
    building = flat(record={"area_m2": 120, "bedrooms": 1})
    assert codes(record(building, area_m2=60)) == ["area_agrees", "count_pass"]


def test_with_nothing_stated_the_area_is_still_given():
    result = record(flat())
    assert (result.verdict, "60.4 m²" in result.summary) == ("unknown", True)


def test_woflv_weighs_slopes_balconies_and_cellars():
    # The ceiling is 1 m high 0.5 m from the wall, and 2 m high 1.5 m from it.
    slope = {"Bedroom": {"slopes": [{"wall": "north", "height": 0.5, "run": 2}]}}
    more = [
        {"name": "Balkon", "size": [4, 2], "north_of": "Living room"},
        {"name": "Keller", "size": [3, 3], "east_of": "Living room"},
        {"name": "Treppenhaus", "size": [1.6, 3], "north_of": "Hall", "shared": True},
    ]
    result = record(flat(slope, rooms=more, country="DE"), area_m2=FLAT_M2 + 17)
    assert values(result, "area_m2", "plain_area_m2") == pytest.approx([FLAT_M2 - 2 - 2 + 2, FLAT_M2 + 17])
    assert (result.verdict, "plain sum" in finding(result, "other_method").text) == ("fail", True)


def test_ansi_measures_to_the_outside_and_keeps_the_basement_apart():
    storeys = [
        {"name": name, "rooms": [{"name": room, "size": [8, 5]}]}
        for name, room in (("Basement", "Den"), ("Ground", "Living"))
    ]
    storeys[1]["rooms"].append({"name": "Garage", "size": [3, 5], "at": [20, 0]})
    storeys.append({"name": "Top", "height": 2, "rooms": [{"name": "Bedroom", "size": [8, 5]}]})
    result = record(build({"height": 2.5, "outer_wall": 0.3, "storeys": storeys}), area_method="ANSI Z765")
    assert values(result, "area_m2", "below_grade_area_m2") == pytest.approx([8.6 * 5.6] * 2, abs=0.01)


def test_unknown_ceilings_can_refute_a_living_area_but_not_confirm_it():
    building = build({"rooms": FLAT["rooms"]})
    result = record(building, area_m2=FLAT_M2, area_method="WoFlV")
    assert (result.verdict, len(result.to_measure)) == ("unknown", 1)
    assert record(building, area_m2=80, area_method="woflv").verdict == "fail"


@pytest.mark.parametrize(
    ("extra", "stated", "verdict"),
    [
        (None, {"rooms": 2, "bedrooms": 1, "storeys": 1}, "pass"),
        (None, {"rooms": 3}, "fail"),
        (None, {"bedrooms": 2}, "fail"),
        (None, {"storeys": 2}, "fail"),
        ("Kinderzimmer", {"rooms": 2.5}, "pass"),
        ("Kitchen", {"rooms": 3}, "warn"),
        ("Study", {"bedrooms": 2}, "warn"),
        ("R 5", {"bedrooms": 2}, "unknown"),
        ("R 5", {"bedrooms": 3}, "fail"),
    ],
)
def test_counts_allow_for_how_people_count(extra, stated, verdict):
    rooms = [{"name": extra, "size": [3, 2.5], "east_of": "Living room"}] if extra else []
    assert record(flat(rooms=rooms), **stated).verdict == verdict


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        ("Step-free, with lift", [Claim("step_free"), Claim("lift")]),
        ("no steps but no passenger lift", [Claim("step_free"), Claim("lift", denied=True)]),
        ("nicht barrierefrei", [Claim("barrier_free", denied=True)]),
        ("Personenaufzug: nein", [Claim("lift", denied=True)]),
        ("Südbalkon und zwei Bäder", [Claim("balcony"), Claim("bathrooms", count=2)]),
        ("wheelchair accessible", [Claim("wheelchair")]),
        ("stair lift, end of terrace", []),
    ],
)
def test_claims_are_read_in_english_and_german(text, claims):
    assert claims_in(text) == claims


@pytest.mark.parametrize(
    ("building", "claim", "verdict"),
    [
        (flat, "step-free", "pass"),
        (lambda: flat({"to-bedroom": {"clear_width": 0.6}}), "stufenlos", "pass"),
        (lambda: flat({"to-bedroom": {"clear_width": 0.6}}), "barrierefrei", "fail"),
        (lambda: flat({"to-bedroom": {"clear_width": 0.85}}, country="DE"), "barrierefrei", "pass"),
        (lambda: flat({"to-bedroom": {"clear_width": 0.85}}, country="DE"), "rollstuhlgerecht", "fail"),
        (lambda: flat({"front": {"step": None}}), "step-free", "unknown"),
        (house, "step-free", "fail"),
        (house, "lift", "fail"),
        (house, "ohne Aufzug", "pass"),
        (house, "single storey", "fail"),
        (lambda: house(door_width=0.9), "Aufzug", "pass"),
        (flat, "lift", "unknown"),
        (flat, "balcony", "unknown"),
        (flat, "2 bathrooms", "fail"),
        (flat, "en suite", "fail"),
        (lambda: flat(doors=[{"between": ["Bedroom", "Bathroom"], **LEVEL}]), "en suite", "pass"),
        (lambda: flat(windows=[{"room": "Bathroom", "wall": "west", "width": 1}]), "Tageslichtbad", "pass"),
        (lambda: flat(windows=[{"room": "Bedroom", "wall": "west", "width": 1}]), "Tageslichtbad", "fail"),
        (lambda: flat(rooms=[{"name": "Küche", "size": [3, 3], "east_of": "Living room"}]), "offene Küche", "fail"),
        (flat, "high ceilings", "fail"),
        (flat, "quiet {street}", "unknown"),
    ],
)
def test_claims_are_held_against_the_plan(building, claim, verdict):
    result = record(building(), claims=[claim])
    assert (result.verdict, claim in result.summary) == (verdict, True)


def test_every_claim_of_the_vocabulary_is_judged():
    known = {name: phrases[0].lstrip("*") for name, phrases in VOCABULARY["claims"].items() if name != "other"}
    result = record(flat(), "de", claims=", ".join(known.values()))
    assert {found.subject_id for found in result.findings} == set(known)


def test_business_premises_have_no_living_area():
    balcony = [{"name": "Balkon", "size": [4, 2], "north_of": "Living room"}]
    assert values(record(flat(rooms=balcony, country="DE", record={"use": "business"})), "area_m2") == [68.4]
