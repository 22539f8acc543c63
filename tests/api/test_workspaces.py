import json
from collections import namedtuple
from datetime import timedelta

import pytest

from mansard.domain.access import OPERATOR
from mansard.domain.buildings.store import Buildings
from mansard.domain.buildings.store.records import Changes
from mansard.domain.workspaces.store import Workspaces
from mansard.domain.workspaces.workspace import Workspace
from mansard.errors import NotFoundError
from mansard.storage.schema import now
from tests.support.investigator import WIDEN, flats

pytestmark = pytest.mark.both_databases
Event = namedtuple("Event", "kind number data")
DOORS = {"door_widths": True}


def events_of(response):
    assert response.status_code == 200, response.text
    blocks = [block for block in response.text.replace("\r\n", "\n").split("\n\n") if "event: " in block]
    fields = [dict(line.split(": ", 1) for line in block.split("\n")) for block in blocks]
    return [Event(one["event"], int(one.get("id", -1)), json.loads(one["data"])) for one in fields]


@pytest.fixture
def post(client):
    return lambda headers=None, **body: client.post("/api/agent/turn", json=body, headers=headers)


@pytest.fixture
def shared(agency):
    (building,) = flats(agency, 1)
    agency.service(Buildings).change(OPERATOR, building, Changes(shared=True))
    return [building]


def test_the_operations_of_all_turns_rebuild_the_workspace(client, post, shared):
    first = events_of(post(message=WIDEN, building_ids=shared))
    workspace_id, (question,) = first[0].data["workspace_id"], first[-1].data["questions"]
    assert (first[-1].data["status"], question["kind"], "90 cm" in question["text"]) == ("questions", "approval", True)
    second = events_of(post(workspace_id=workspace_id, answers={question["id"]: True}))
    assert [event.kind for event in second] == ["workspace", *["op"] * (len(second) - 2), "done"]

    rebuilt = Workspace(id=workspace_id).model_dump(mode="json")
    for op in (event.data for event in first + second if event.kind == "op"):
        value = op["value"]
        if op["op"] == "put":
            value = [*({item["id"]: item for item in [*rebuilt[op["field"]], value]}).values()]
        rebuilt[op["field"]] = value
    assert rebuilt == client.get(f"/api/workspaces/{workspace_id}").json()
    assert second[-1].data == {"status": "done", "questions": [], "message": rebuilt["messages"][-1]["text"]}


def test_a_client_that_reconnects_misses_nothing(client, post, shared):
    whole = events_of(post(tools=DOORS, building_ids=shared))
    workspace_id = whole[0].data["workspace_id"]
    assert [event.number for event in whole] == list(range(len(whole)))
    for seen in (0, 5, len(whole) - 2):
        header = {"Last-Event-ID": str(seen)}
        assert events_of(client.get(f"/api/workspaces/{workspace_id}/events", headers=header))[1:] == whole[seen + 1 :]
        assert events_of(post(header, workspace_id=workspace_id, message="again"))[1:] == whole[seen + 1 :]
    assert events_of(post({"Last-Event-ID": str(whole[-1].number)}, workspace_id=workspace_id))[1:] == whole[-1:]
    assert post({"Last-Event-ID": "3"}, message="again").status_code == 422


def test_a_workspace_is_private_to_its_owner_and_staff(client, post, shared, key_for):
    owner, broker, staff = key_for("broker"), key_for("broker"), key_for("staff")
    workspace_id = events_of(post(owner, tools=DOORS, building_ids=shared))[0].data["workspace_id"]
    path = f"/api/workspaces/{workspace_id}"
    listed = [client.get("/api/workspaces", headers=key).json() for key in (owner, broker, staff)]
    assert [[one["own"] for one in found] for found in listed] == [[True], [], [False]]
    for method, address in (("GET", path), ("GET", f"{path}/events"), ("DELETE", path)):
        assert client.request(method, address, headers=broker).status_code == 404
    assert [post(key, workspace_id=workspace_id).status_code for key in (broker, staff)] == [404, 403]
    assert client.delete(path, headers=staff).status_code == 204
    assert client.get(path, headers=owner).status_code == 404


def test_guests_who_share_a_key_find_only_their_own(agency, client, post, shared, key_for):
    guest = key_for("guest")
    workspace_id = events_of(post(guest, message="I use a wheelchair"))[0].data["workspace_id"]
    events_of(post(message="I use a wheelchair"))
    assert client.get("/api/workspaces", headers=guest).json() == []
    (found,) = client.get("/api/workspaces", params={"id": workspace_id}, headers=guest).json()
    assert (found["title"], found["status"]) == ("I use a wheelchair", "needs_scope")
    assert post(guest, workspace_id=workspace_id, building_ids=flats(agency, 1)).status_code == 404
    store = agency.service(Workspaces)
    assert (store.expired(now()), store.expired(now() + timedelta(days=31))) == ([], [workspace_id])


def test_a_guests_what_if_goes_with_the_workspace(agency, client, post, shared, key_for):
    guest = key_for("guest")
    paused = events_of(post(guest, message=WIDEN, building_ids=shared))
    workspace_id = paused[0].data["workspace_id"]
    events_of(post(guest, workspace_id=workspace_id, answers={paused[-1].data["questions"][0]["id"]: True}))
    branch = client.get(f"/api/workspaces/{workspace_id}").json()["buildings"][0]["branch"]
    assert agency.service(Buildings).get(OPERATOR, shared[0], branch=branch).revision == 2
    client.delete(f"/api/workspaces/{workspace_id}", headers=guest)
    with pytest.raises(NotFoundError):
        agency.service(Buildings).get(OPERATOR, shared[0], branch=branch)


def test_bad_input_is_refused_before_the_stream_and_changes_nothing(client, post, shared):
    asked = events_of(post(tools={"flood_exposure": True}, building_ids=shared))
    known = {"workspace_id": asked[0].data["workspace_id"]}
    before = client.get(f"/api/workspaces/{known['workspace_id']}").json()
    for body, status, cause in [
        ({}, 422, "Send a message"),
        ({"message": "x" * 2001}, 422, "2000"),
        ({"message": "Doors?", "building_ids": ["nowhere"]}, 404, "nowhere"),
        ({"message": "Doors?", "tools": {"x_ray": True}}, 422, "x_ray"),
        (known | {"answers": {"water_level_m": "quite deep"}}, 422, "quite deep"),
        (known | {"answers": {"colour": "red"}}, 422, "colour"),
    ]:
        refused = post(**body)
        assert (refused.status_code, cause in refused.text) == (status, True), body
    assert client.get(f"/api/workspaces/{known['workspace_id']}").json() == before
    assert len(client.get("/api/workspaces").json()) == 1


def test_the_agents_page_shows_its_skills_and_calls(client, post, shared):
    events_of(post(tools=DOORS, building_ids=shared))
    agent = next(agent for agent in client.get("/api/agents").json() if agent["name"] == "investigator")
    assert (len(agent["skills"]), agent["total"]["turns"], agent["total"]["model_calls"]) == (4, 1, 5)
