import pytest

from mansard.domain.needs import read_change


def widen(door, width_m=0.9):
    return {"action": "widen_door", "door": door, "width_m": width_m}


@pytest.mark.parametrize(
    ("text", "edits"),
    [
        ("what if we widen the bathroom door to 90 cm?", [widen("bathroom door")]),
        ("what if the bathroom door was wider", [widen("bathroom door")]),
        ("Und wenn die Tür zum Bad 1 m breit wäre?", [widen("Tür zum Bad", 1)]),
        ("make all doors 36 inches", [widen("all doors", 0.9144)]),
        ("widen the door to the bathroom from 70 to 85 cm", [widen("door to the bathroom", 0.85)]),
        ("widen the hall door and the kitchen door to 1 m", [widen("hall door", 1), widen("kitchen door", 1)]),
        (
            "Widen the door between hall and kitchen to 1 m and add a ramp at the back door",
            [widen("door between hall and kitchen", 1), {"action": "add_ramp", "door": "back door"}],
        ),
        ("und mit rampe am eingang?", [{"action": "add_ramp", "door": "eingang"}]),
        ("and with ramps?", [{"action": "add_ramp", "door": "entrance"}]),
        ("add a ramp for the 15 cm step", [{"action": "add_ramp", "door": "entrance", "step_m": 0.15}]),
        ("Angenommen, wir bauen am Eingang eine Rampe an", [{"action": "add_ramp", "door": "Eingang"}]),
        ("what if we use the study as a bedroom?", [{"action": "relabel_room", "room": "study", "name": "Bedroom"}]),
        ("I measured the hall door: it is 78 cm", [{"action": "measure", "door": "hall door", "width_m": 0.78}]),
        ("remove the threshold at the back door", [{"action": "measure", "door": "back door", "threshold_m": 0}]),
        ("undo that", [{"action": "undo"}]),
    ],
)
def test_a_follow_up_becomes_edits(text, edits):
    assert [edit.model_dump(exclude_none=True) for edit in read_change(text)] == edits


@pytest.mark.parametrize(
    "text",
    [
        "Is the bathroom door 90 cm wide?",
        "We can't widen the doors",
        "Will my piano make it through the 80 cm door?",
        "Can I turn the wheelchair into the bathroom?",
        "what if the water reaches the front door at 50 cm?",
        "I need a home with a ramp",
        "widen the bathroom door by 10 cm",
        "widen the bathroom door to 90 m",
    ],
)
def test_what_asks_for_no_possible_change_gives_none(text):
    assert read_change(text) is None
