"""The real graph, tools and store, with only the model replaced."""

import re
from threading import Barrier, Lock

import pytest

from mansard.domain.access import OPERATOR
from mansard.domain.buildings.editing.edit import Edit
from mansard.domain.buildings.editing.service import Edits
from mansard.domain.buildings.store import Buildings
from mansard.domain.buildings.store.records import Target
from mansard.domain.workspaces.memory import Memory
from mansard.runtime.planner import Call
from mansard.runtime.usage import total_spending
from tests.support.flat import FLAT, flat, person
from tests.support.investigator import THREE, WIDEN, answering, flats, hosted, turn

DOORS = {"door_widths": True}
IDS = re.compile(r"\b[BLR]\d+(\.\d+)?\b|\"rank\": \d+|\d{4}-\d\d-\d\d|^\d\. ", re.MULTILINE)


def is_closing(brief, transcript):
    return brief.role == "lead" and transcript.results("compare_findings")


def writing(draft, then=None):
    """Closes with a draft, in which {best} and {worst} stand for those buildings' first results."""

    def instead(brief, transcript):
        if not is_closing(brief, transcript):
            return None
        buildings = transcript.results("compare_findings")[-1].result["buildings"]
        text = then if then and transcript.repairing else draft
        return text.format(best=buildings[0]["checks"][0]["id"], worst=buildings[-1]["checks"][0]["id"])

    return instead


def test_no_measured_figure_reaches_the_model(agency):
    rooms = [room | {"name": "Bedroom 11.52 m2"} if room["name"] == "Kitchen" else room for room in FLAT["rooms"]]
    ids = agency.service(Buildings).add(OPERATOR, [flat(name="Flat A", rooms=rooms)])
    tools = THREE | dict.fromkeys(("room_census", "egress_routes", "storm_refuge", "fire_preplan"), True)
    turn(agency, tools=tools, building_ids=ids)  # so that there is a memory to be told of
    model = hosted(agency)
    first = turn(agency, tools=tools, building_ids=ids)
    paused = turn(agency, first, message=WIDEN)
    changed = turn(agency, paused, answers=answering(paused, True))
    done = turn(agency, changed, message="What if we widen the bathroom door to 80 cm?")

    shown = "\n".join(message.text for message in done.messages if message.role == "investigator")
    assert len(set(re.findall(r"[\d.]+ c?m", shown))) > 5
    assert done.unchecked[0].reason == "not_applicable" and "90 cm" in done.unchecked[0].detail
    # The system prompts are the same for every building; all else that the model read is here.
    read = {message.text for call in model.received for message in call if message.type in ("human", "tool")}
    assert any('"kind": "door_narrow' in text for text in read)
    figures = {
        figure for text in read for figure in re.findall(r"\d+(?:\.\d+)?", IDS.sub("", text.replace('"rank": ', "R")))
    }
    assert figures == {"90", "0.9", "80", "0.8"}  # the person's own
    prompts = {call[0].text for call in model.received}
    assert not any("Flat A" in prompt or "11.52" in prompt for prompt in prompts)


@pytest.mark.parametrize("runaway", [{"lead"}, {"lead", "lane"}])
def test_a_runaway_model_stops_exactly_at_the_budget(agency, runaway):
    def for_ever(brief, transcript):
        if brief.role == "lane" and "lane" in runaway:
            return [Call("door_widths", {"building": brief.buildings[0].building})]
        return [Call("task", {"lane": lane}) for lane in brief.lanes] if brief.role == "lead" else None

    model = hosted(agency, for_ever)
    done = turn(agency, message="I use a wheelchair", building_ids=flats(agency, 6))
    assert len(model.received) == done.budget.model_calls == total_spending(agency, "investigator").model_calls == 40
    assert (done.status, done.messages[-1].written_by) == ("done", "code")
    assert done.can_continue == ("budget ran out" in done.messages[-1].text) == ("lane" in runaway)


def test_tool_runs_stop_at_the_budget_and_the_person_continues(agency):
    tools = dict.fromkeys(("door_widths", "room_census", "escape_windows", "storm_refuge", "record_check"), True)
    stopped = turn(agency, tools=tools, building_ids=flats(agency, 9))
    assert (stopped.budget.tool_runs, len(stopped.results), len(stopped.unchecked)) == (40, 40, 5)
    left = stopped.messages[-1].text.partition("budget ran out")[2]
    assert all(stopped.subject(entry.building_id).name in left for entry in stopped.unchecked)
    done = turn(agency, stopped)
    assert (done.budget.tool_runs, len(done.results), done.unchecked, done.can_continue) == (5, 45, [], False)


def test_lanes_run_side_by_side_up_to_the_limit(agency):
    agency.settings.investigation_lanes = 3
    together, lock, running = Barrier(3, timeout=120), Lock(), [0]

    def meet(brief, transcript):
        if brief.role == "lane":
            with lock:
                running.append(running[-1] + (-1 if transcript.answered else 1))
            if not transcript.answered:
                together.wait()

    hosted(agency, meet)
    done = turn(agency, tools=DOORS, building_ids=flats(agency, 6))
    assert (max(running), len(done.results)) == (3, 6)


def test_a_lane_that_fails_stops_no_other(agency):
    def fail(brief, transcript):
        if brief.role == "lane" and brief.lane == "L2":
            raise ConnectionError("secret")

    model = hosted(agency, fail)
    done = turn(agency, tools=DOORS, building_ids=flats(agency, 3))
    assert [lane.status for lane in done.lanes] == ["done", "failed", "done"]
    assert "because of an error: Door widths for Flat B" in done.messages[-1].text
    assert "secret" not in done.model_dump_json()
    model.instead = None
    assert [lane.status for lane in turn(agency, done).lanes] == ["done"] * 3


def test_a_tool_that_crashes_costs_only_its_own_result(agency, monkeypatch):
    monkeypatch.setattr(
        "mansard.domain.buildings.sheet.Sheet.metric", lambda sheet, *_: 1 / (sheet.tool != "room_census")
    )
    done = turn(agency, tools=DOORS | {"room_census": True}, building_ids=flats(agency, 1))
    assert [result.tool for result in done.results] == ["door_widths"]
    assert [(entry.tool, entry.reason) for entry in done.unchecked] == [("room_census", "failed")]


def test_a_refusal_is_final_and_a_model_cannot_go_around_it(agency):
    def insist(brief, transcript):
        if brief.role == "lane" and len(transcript.answered) < 8:
            edit = {"building": "B1", **brief.buildings[0].edits[0]}
            others = [Call("smoke_simulation", {"building": "B1"}), Call("door_widths", {"building": "B2"})]
            return [Call("plan_edit", edit), Call("plan_edit", edit | {"width_m": 0.91}), *others]
        return None

    ids = flats(agency, 1)
    first = turn(agency, tools=DOORS, building_ids=ids)
    hosted(agency, insist)
    paused = turn(agency, first, message=WIDEN)
    done = turn(agency, paused, answers=answering(paused, False))
    assert ([asked.status for asked in done.approvals], done.status, len(done.results)) == (["refused"], "done", 1)
    assert agency.service(Buildings).history(OPERATOR, ids[0]).branches == []


@pytest.mark.parametrize(
    ("draft", "fault"),
    [
        ("[B2] is best: [{best}]. [B1] fails: [{worst}]. Its door is 71 cm wide.", "Write no figure"),
        ("[B2] is best: [{best}]. [B1] fails: [{worst}]. Its door is seventy centimetres wide.", "Write no figure"),
        ("[B2] is best: [{best}]. [B1] fails: [{worst}]. [R9.1]", "[R9.1] does not exist"),
        ("[B2] is best: [{best}]. [B1] fails.", "Say why [B1]"),
        ("[B2] is best: [{best}].", "Say how [B1] did"),
    ],
)
def test_a_faulty_message_gets_one_revision(agency, draft, fault):
    model = hosted(agency, writing(draft, then="Take [B2]. [{best}]. Not [B1]: [{worst}.1]"))
    done = turn(agency, tools=DOORS, building_ids=flats(agency, 2, narrow=1))
    assert fault in model.received[-2][-1].text
    narrow, wide = sorted(done.results, key=lambda result: result.verdict)
    assert done.messages[-1].text == f"Take Flat B. {wide.summary} Not Flat A: {narrow.findings[0].text}"
    assert (done.messages[-1].written_by, done.messages[-1].cites) == ("model", [wide.id, f"{narrow.id}.1"])


def test_a_message_must_name_what_is_unknown(agency):
    model = hosted(agency, writing("[B1] fails: [{worst}]"))
    done = turn(agency, tools=DOORS | {"fire_preplan": True}, building_ids=flats(agency, 1))
    assert "Name what is unknown" in model.received[-1][-1].text
    assert done.messages[-1].written_by == "code" and "must still be surveyed" in done.messages[-1].text


def test_prose_that_the_grader_faults_twice_gives_way_to_code(agency):
    hosted(agency, writing("[B1] is ideal. [R1]"), faults=["No.", "No."])
    done = turn(agency, tools=DOORS, building_ids=flats(agency, 1))
    assert done.messages[-1].text.startswith("Flat A does not work for you")


def test_one_narrow_door_ranks_above_two_different_faults(agency):
    front, *inner, bath = FLAT["doors"]
    level = [front | {"step": 0}, *inner]
    one_door = flat(name="One door", doors=[*level, bath], record={"area_m2": 55})
    two_faults = flat(name="Two faults", doors=[front, *inner, bath | {"width": 1.1}], record={"area_m2": 200})
    ids = [agency.service(Buildings).add(OPERATOR, [building])[0] for building in (two_faults, one_door)]
    done = turn(agency, tools=DOORS | {"step_free_route": True, "record_check": True}, building_ids=ids)
    assert [result.verdict for result in done.results].count("fail") == 4
    assert [standing.building_id for standing in done.ranking] == ids[::-1]


def test_what_a_lead_leaves_out_is_listed(agency):
    hosted(agency, lambda brief, transcript: "All of them are fine.")
    done = turn(agency, tools=DOORS, building_ids=flats(agency, 2))
    assert done.messages[-1].text.startswith("Not checked yet: Door widths for Flat A and Flat B.")


def test_a_note_or_todo_with_a_made_up_figure_is_not_shown(agency):
    def invent(brief, transcript):
        if brief.role == "lead" and is_closing(brief, transcript) and len(transcript.results("write_todos")) == 2:
            return [Call("write_todos", {"todos": [{"content": "Mend the 12 cm step", "status": "pending"}]})]
        if brief.role == "lane" and len(transcript.answered) == 1:
            return [Call("write_note", {"building": "B1", "text": "The door is 12 cm wide."})]
        return None

    hosted(agency, invent)
    done = turn(agency, tools=DOORS, building_ids=flats(agency, 1))
    assert "12 cm" not in done.model_dump_json()
    assert done.notes[0].text == f"Door widths: {done.results[0].findings[0].text}"
    assert [todo.status for todo in done.plan] == ["completed"] * 3


def test_only_the_matching_skills_are_loaded(agency):
    own = agency.settings.home / "skills" / "investigator" / "house-rules"
    own.mkdir(parents=True)
    (own / "SKILL.md").write_text("Be brief.")
    model = hosted(agency)
    done = turn(agency, tools={"storm_refuge": True}, building_ids=flats(agency, 1))
    assert done.skills == ["storm-preparation", "house-rules"]
    for prompt in (model.received[0][0].text, model.received[1][0].text):
        assert "# Storm preparation" in prompt and "Be brief." in prompt and "fire" not in prompt


def test_memory_serves_the_next_person_and_goes_stale(any_agency):
    agency, (building,) = any_agency, flats(any_agency, 1)
    turn(agency, tools=DOORS, building_ids=[building])
    second = turn(agency, caller=person(agency, "staff"), tools=DOORS, building_ids=[building])
    assert (second.results[0].remembered, second.budget.tool_runs) == (True, 0)
    assert [(note.source, note.stale) for note in second.notes] == [("memory", False), ("case", False)]

    edit = Edit(action="widen_door", door="bath", width_m=0.9)
    agency.service(Edits).apply(OPERATOR, Target(building, as_built=True), edit)
    third = turn(agency, tools=DOORS, building_ids=[building])
    assert (third.results[0].remembered, third.results[0].verdict) == (False, "pass")
    assert [(note.source, note.revision, note.stale) for note in third.notes] == [
        ("memory", 1, True),
        ("case", 2, False),
    ]


def test_memory_holds_nothing_of_the_person(agency):
    def gossip(brief, transcript):
        if brief.role == "lane" and len(transcript.answered) == 2:
            return [Call("write_note", {"building": "B1", "text": "For Asha: [R1]"})]
        return None

    hosted(agency, gossip)
    ids = flats(agency, 1)
    asked = {"tools": DOORS | {"flood_exposure": True}, "answers": {"water_level_m": 0.4}, "building_ids": ids}
    first = turn(agency, message="Are the doors wide enough for Asha?", **asked)
    assert first.notes[0].text.startswith("For Asha: ")
    paused = turn(agency, first, message=WIDEN)
    assert turn(agency, paused, answers=answering(paused, True)).notes[0].stale
    (kept,) = agency.service(Memory).recall(ids[0], "en")
    assert (kept.result.tool, kept.result.revision, "Asha" in kept.result.model_dump_json()) == (
        "door_widths",
        1,
        False,
    )
