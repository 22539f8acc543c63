import json

import pytest

from mansard.domain.catalogue.store import Catalogue
from mansard.runtime.planner import Call
from tests.support.scripted import script
from tests.support.small_agency import stock

pytestmark = pytest.mark.both_databases
RENT = "The rent is €1,450 [HH-1001#price]."


@pytest.fixture(autouse=True)
def stocked(agency):
    stock(agency)


def inquire(client, headers=None, **body):
    lines = client.post("/inquiries", json=body, headers=headers).text.splitlines()
    kinds = [line.removeprefix("event: ") for line in lines if line.startswith("event: ")]
    return kinds, json.loads([line for line in lines if line.startswith("data: ")][-1].removeprefix("data: "))


def test_steps_stream_before_the_result(client, agency):
    script(agency, "inquiry", RENT)
    kinds, result = inquire(client, inquiry="Rent of hh 1001?")
    assert kinds == ["trace", "trace", "guard", "result"]
    assert result["citations"] == [{"listing_id": "HH-1001", "chunk_id": "HH-1001#price", "text": "1450"}]
    assert (result["outcome"], result["usage"]["model_calls"]) == ("answered", 1)


def test_a_visitor_gets_no_trace_and_no_guessable_conversation(client, agency, key_for):
    script(agency, "inquiry", "The rent is €1 [HH-1001#price].", RENT)
    visitor = key_for("visitor")
    kinds, result = inquire(client, visitor, inquiry="Rent?", listing_id="HH-1001")
    assert (kinds, result["trace"], result["rejected_drafts"], result["reply"]) == (["result"], [], [], RENT)
    assert client.post("/inquiries", json={"inquiry": "Hi", "conversation_id": "1"}, headers=visitor).status_code == 422


def test_a_conversation_remembers_five_exchanges(client, agency):
    model = script(agency, "inquiry", *["Hello."] * 7)
    for said in "abcdefg":
        inquire(client, inquiry=said, conversation_id="talk")
    assert [message.text for message in model.received[-1] if message.type == "human"] == list("bcdefg")


def test_an_edit_never_changes_an_old_citation(client, agency, key_for):
    script(agency, "inquiry", "The balcony measures 9 m² [HH-1001#s2].")
    _, result = inquire(client, inquiry="Balcony of HH-1001?")
    catalogue = agency.service(Catalogue)
    catalogue.save([catalogue.get("HH-1001").model_copy(update={"description": "One. No balcony."})])
    path = f"/api/conversations/{result['conversation_id']}"
    assert client.get(path).json()[0]["citations"][0]["text"] == "The balcony measures 9 m²."
    assert client.get(path, headers=key_for("visitor")).json() == []


def test_a_ticket_reaches_the_queue_and_can_be_closed(client, agency):
    filing = Call("hand_off_to_human", {"reason": "complaint", "summary": "Mould"})
    script(agency, "inquiry", filing, "Sorry. A colleague has it.")
    _, result = inquire(client, inquiry="There is mould")
    path = f"/api/tickets/{result['handoffs'][0]['ticket_id']}"
    assert client.get(path).json()["summary"] == "Mould"
    client.post(f"{path}/close")
    assert [ticket["status"] for ticket in client.get("/api/tickets").json()] == ["closed"]


@pytest.mark.parametrize("listing_id", ["HH-9999", "HH-1003"])
@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("get_listing", {}),
        ("search_knowledge", {"query": "rent"}),
        ("hand_off_to_human", {"reason": "complaint", "summary": "x"}),
    ],
)
def test_tools_know_published_listings_only(client, tool, arguments, listing_id):
    response = client.post(f"/api/tools/{tool}", json=arguments | {"listing_id": listing_id})
    assert (response.status_code, response.json()["detail"]) == (404, f"There is no listing {listing_id}")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (json.dumps({"inquiry": "x" * 2001}), "2000"),
        ('{"inquiry": "  "}', "empty"),
        ("{}", "inquiry"),
        ('{"inq', "JSON"),
    ],
)
def test_a_bad_inquiry_names_its_fault(client, body, cause):
    response = client.post("/inquiries", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code in (400, 422)
    assert cause in response.text
