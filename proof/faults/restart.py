"""PostgreSQL crashes under running turns, stays away for a while, and comes back."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import psycopg

from proof.faults.client import Answer
from proof.faults.desk import MODEL_SAYS, endless_stream, held_by, serving, turns_of_each_agent
from proof.faults.doors import check_command, check_refusals
from proof.rig.model import StandIn
from proof.rig.postgres import Cluster
from proof.rig.report import Report
from proof.rig.waiting import wait_until

_FAULT, _CAUSE = "PostgreSQL down", "database cannot be reached"


def run(cluster: Cluster, model: StandIn, report: Report) -> None:
    address = cluster.new_database()
    settings = model.settings | {"MANSARD_DATABASE_URL": address, "MANSARD_FETCH_ALLOW": "127.0.0.1"}
    with serving(settings) as client, _receiver() as (hook, received):
        client.write("/api/destinations", {"address": hook})
        staff_key = client.write("/api/keys", {"role": "staff", "name": "Asha"})["key"]
        requests = turns_of_each_agent(client)
        with endless_stream(client) as read_to_end, held_by(model, client, requests) as running:
            cluster.stop("immediate")
            ended = Answer.of(read_to_end())
        report.check(f"{_FAULT}: an open stream ends with the cause", ended.refuses(503, _CAUSE), str(ended))
        for agent, turn in running.items():
            answer = turn.result()
            report.check(f"{_FAULT}: a running {agent} turn is told why", answer.refuses(503, _CAUSE), str(answer))
        check_refusals(_FAULT, client, 503, _CAUSE, report)
        check_command(_FAULT, client, "database cannot be opened", report)
        at_the_gate = [
            Answer.of(client.http.request(method, path, headers={"X-API-Key": staff_key}))
            for method, path in [("GET", "/healthz"), ("GET", "/api/tickets"), ("POST", "/api/chats"), ("POST", "/mcp")]
        ]
        report.check(
            f"{_FAULT}: so is a key that cannot be looked up", all(a.refuses(503, _CAUSE) for a in at_the_gate)
        )

        cluster.start()
        _queue_an_expiry(address)
        answers = {agent: client.write(one.path, one.body, one.key) for agent, one in requests.items()}
        said = (answers["inquiry"]["reply"], answers["intake"]["reply"], answers["market"]["output"])
        report.check("PostgreSQL back: the same process answers each retry", said == (MODEL_SAYS,) * 3)
        workspaces = [workspace["status"] for workspace in client.get("/api/workspaces")]
        report.check("PostgreSQL back: the investigation ends, from its checkpoint", workspaces == ["done"])
        client.write("/api/tools/hand_off_to_human", {"reason": "human_requested", "summary": "Please call me"})
        report.check("PostgreSQL back: a webhook goes out", bool(wait_until(lambda: received, "the webhook")))
        report.check("PostgreSQL back: a queued job runs", wait_until(lambda: _has_expired(address), "the job"))


def _queue_an_expiry(address: str) -> None:
    """Leaves a turn that is long over, and asks the server's job queue to clear such turns."""
    from huey import PostgresHuey

    with psycopg.connect(address) as connection:
        connection.execute("INSERT INTO turns (id, key_id, started_at) VALUES ('old', 'nobody', '2000-01-01')")

    def expire() -> None:
        """The server has the body. A job is known by its module and its name."""

    expire.__module__ = "mansard.storage.jobs"
    queue = PostgresHuey("mansard", dsn=address, blocking=False, results=False)
    queue.task(name="expire_turns")(expire)()
    queue.storage.close()


def _has_expired(address: str) -> bool:
    with psycopg.connect(address) as connection:
        return connection.execute("SELECT 1 FROM turns WHERE id = 'old'").fetchone() is None


@contextmanager
def _receiver() -> Iterator[tuple[str, list[bytes]]]:
    received: list[bytes] = []

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            received.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response_only(HTTPStatus.NO_CONTENT)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Hook) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/", received
        finally:
            server.shutdown()
