"""SIGTERM: running turns finish within the grace. After it they end clearly, and an investigation goes on elsewhere."""

import os
import signal
import socket

import httpx

from proof.faults.client import Client
from proof.faults.desk import MODEL_SAYS, endless_stream, held_by, serving, turns_of_each_agent
from proof.rig.events import events_in
from proof.rig.model import StandIn
from proof.rig.report import Report, Scale
from proof.rig.server import Server
from proof.rig.waiting import wait_until

# Long enough that on no machine a turn is cut off, or a stream seems to end at once because the grace did.
_AMPLE = {"MANSARD_SHUTDOWN_GRACE": "600", "MANSARD_MODEL_TIMEOUT": "600"}
_HANG_SECONDS = 120


def run(model: StandIn, scale: Scale, report: Report) -> None:
    if not scale.short:
        with serving(model.settings | _AMPLE) as client:
            _within_the_grace("SIGTERM", client, model, report)
    with serving(model.settings | _AMPLE, kind=Server, workers=2) as client:
        _within_the_grace("SIGTERM, 2 workers", client, model, report)
    with serving(model.settings | {"MANSARD_SHUTDOWN_GRACE": "0.5"}) as client:
        _past_the_grace(client, model, report)


def _within_the_grace(fault: str, client: Client, model: StandIn, report: Report) -> None:
    process = client.server.process
    with endless_stream(client) as read_to_end, held_by(model, client, turns_of_each_agent(client)) as running:
        os.kill(process.pid, signal.SIGTERM)
        kinds = [event.kind for event in events_in(read_to_end().text)]
        wait_until(lambda: _refuses_connections(client), "the port to close")
        is_early = kinds == ["snapshot"] and not any(turn.done() for turn in running.values())
        report.check(f"{fault}: endless streams end and the port closes while turns run on", is_early)
    inquiry, intake, market, investigator = (turn.result().data for turn in running.values())
    ends = [inquiry.get("reply"), intake.get("reply"), market.get("output"), investigator.get("status")]
    report.check(f"{fault}: each agent's client gets its result", ends == [*[MODEL_SAYS] * 3, "done"])
    _check_exit(fault, client, report)


def _past_the_grace(client: Client, model: StandIn, report: Report) -> None:
    fault, server = "SIGTERM, grace over", client.server
    requests = turns_of_each_agent(client)
    with held_by(model, client, requests) as running:
        os.kill(server.process.pid, signal.SIGTERM)
        answers = [turn.result() for turn in running.values()]
        are_told = all(answer.refuses(503, "stopping") for answer in answers)
        report.check(f"{fault}: each agent's client is told why", are_told, "; ".join(sorted(set(map(str, answers)))))
        _check_exit(fault, client, report)
    # The built-in planner goes on from the checkpoint, and runs the check that the stand-in never asks for.
    server.environment["MANSARD_INVESTIGATOR_MODEL"] = "builtin"
    server.start()
    (finished,) = wait_until(
        lambda: [one for one in client.get("/api/workspaces") if one["status"] == "done"], "the investigation to end"
    )
    results = [result["tool"] for result in client.get(f"/api/workspaces/{finished['id']}")["results"]]
    report.check(f"{fault}: the next start finishes the investigation unasked", results == ["door_widths"])
    retried = [client.write(one.path, one.body, one.key) for one in requests.values()]
    is_same = retried[-1]["workspace_id"] == finished["id"] and retried[0]["reply"] == MODEL_SAYS
    report.check(f"{fault}: each retry is answered", is_same)


def _check_exit(fault: str, client: Client, report: Report) -> None:
    code, log = client.server.process.wait(_HANG_SECONDS), client.server.log()
    is_clean = code in (0, -signal.SIGTERM) and "ERROR" not in log
    report.check(f"{fault}: the server exits cleanly", is_clean, "" if is_clean else f"code {code}: {log[-1500:]}")


def _refuses_connections(client: Client) -> bool:
    address = httpx.URL(client.server.url)
    try:
        socket.create_connection((address.host, address.port or 0)).close()
    except ConnectionError:
        return True
    return False
