"""An outage stops the work that meets it, says why, and leaves no mark that outlasts it."""

from threading import Event

import pytest

from mansard.api.shutdown import Shutdown
from mansard.domain.catalogue.policies import Policies
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.knowledge import backlog
from mansard.domain.outbox.courier import Courier
from mansard.domain.syncing.pulling import Puller, Schedule
from mansard.domain.tickets import Tickets
from mansard.errors import DiskFullError, OutageError
from tests.api.test_workspaces import events_of
from tests.domain.outbox.test_webhooks import delivery, file, subscribe
from tests.support.feeds import as_file, flat
from tests.support.post import webhook_receiver


@pytest.fixture
def fail_once(monkeypatch):
    def patch(owner, name):
        usual, faults = getattr(owner, name), [DiskFullError("The disk is full")]

        def failing(*given, **options):
            if faults:
                raise faults.pop()
            return usual(*given, **options)

        monkeypatch.setattr(owner, name, failing)

    return patch


def test_a_turn_does_not_answer_around_a_ticket_that_could_not_be_filed(client, fail_once):
    fail_once(Tickets, "file")
    last = events_of(client.post("/inquiries", json={"inquiry": "I want to speak to a person"}))[-1]
    assert (last.kind, last.data) == ("error", {"detail": "The disk is full", "status": 507, "retry_after": 30})


def test_a_stream_that_fails_unexpectedly_ends_with_an_error_event(client, monkeypatch):
    monkeypatch.setattr(Tickets, "latest", lambda *_: 1 / 0)
    assert [event.data for event in events_of(client.get("/handoffs"))] == [
        {"detail": "Something went wrong on our side"}
    ]


def test_a_policy_page_over_mcp_names_the_cause(settings, agency, fail_once, request):
    settings.mcp_stateless = True
    fail_once(Policies, "all")
    headers = {"Accept": "application/json, text/event-stream", "MCP-Protocol-Version": "2025-06-18"}
    asked = {"jsonrpc": "2.0", "id": 1, "method": "resources/list"}
    response = request.getfixturevalue("client").post("/mcp", json=asked, headers=headers)
    assert events_of(response)[-1].data["error"]["message"] == "The disk is full"


def test_a_stopping_server_takes_no_new_work(client, agency):
    client.portal.call(agency.service(Shutdown).begin)
    refused = client.get("/healthz")
    assert (refused.status_code, "Retry-After" in refused.headers, "stopping" in refused.text) == (503, True, True)


def test_a_delivered_file_is_read_again_after_an_outage(agency, fail_once):
    (folder := agency.settings.home / "feeds" / "drop").mkdir(parents=True)
    (folder / "feed.json").write_bytes(as_file(flat("A")))
    puller = agency.service(Puller)
    puller.schedule("drop", Schedule(location=str(folder)))
    fail_once(agency.db, "write_in_bulk")
    assert puller.pull("drop").last_run.error == "The disk is full"
    puller.pull("drop")
    assert agency.service(Catalogue).get("A")


def test_a_message_that_was_sent_is_recorded_once_that_is_possible(agency, fail_once):
    with webhook_receiver() as receiver:
        subscribe(agency, receiver)
        file(agency)
        fail_once(Courier, "_record")
        assert (agency.service(Courier).send_due(), len(receiver.posts.all())) == (1, 1)
    assert delivery(agency).status == "sent"


def test_the_embedding_backlog_goes_on(agency, monkeypatch):
    has_failed, has_gone_on = Event(), Event()

    def step(_):
        if not has_failed.is_set():
            has_failed.set()
            raise OutageError("Away")
        has_gone_on.set()

    agency.settings.retrieval = "no-rerank"
    monkeypatch.setattr(backlog, "_IDLE_SECONDS", 0.01)
    monkeypatch.setattr(backlog.Backlog, "step", step)
    agency.service(backlog.Backlog).start()
    assert has_gone_on.wait(300)
