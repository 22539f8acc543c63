"""All four agents against llama.cpp's server with a very small model, which invents freely."""

from collections import Counter
from collections.abc import Sequence

import httpx

from proof.peer import visits
from proof.peer.judge import judge
from proof.peer.llama import llama_server, program
from proof.peer.people import People, Turn
from proof.peer.recorder import recording
from proof.peer.weights import MODEL, model_file
from proof.rig.report import Report, Scale
from proof.rig.server import Server, scratch

# A turn that outlasts the client's patience has hung, and ends the proof.
_PATIENCE_SECONDS = 600
_SETTINGS = {
    "MANSARD_MODEL": f"openai:{MODEL}",
    "MANSARD_MODEL_TIMEOUT": "300",
    "MANSARD_TURN_MODEL_CALLS": "5",
    "MANSARD_INVESTIGATION_MODEL_CALLS": "12",
    "MANSARD_TURN_TIMEOUT": "500",
    "MANSARD_INVESTIGATION_TIMEOUT": "500",
}


def run(scale: Scale, report: Report) -> None:
    executable = program()
    report.progress(f"Loading {MODEL}; the first run downloads 270 MB")
    turns: list[Turn] = []

    def heard(turn: Turn) -> None:
        turns.append(turn)
        report.progress(f"{turn.agent}: {turn.said}")
        for exchange in turn.exchanges:
            report.progress(f"    model: {exchange.tool_calls or exchange.message.get('content')!r:.200}")
        report.progress(f"    shown: {turn.reply!r:.200}")

    with (
        scratch() as folder,
        llama_server(executable, model_file(), folder / "llama.log") as peer,
        recording(peer, scale.seed) as recorder,
        Server(folder, _SETTINGS | {"OPENAI_BASE_URL": recorder.url}) as server,
        server.client(timeout=_PATIENCE_SECONDS) as client,
    ):
        before = _record(client)
        people = People(client, recorder, heard)
        visits.at_the_desk(people)
        visits.as_a_broker(people)
        visits.as_an_analyst(people, client.get("/api/market/portals").json()[0]["url"])
        visits.with_a_floor_plan(people, client.get("/api/buildings").json()[0]["id"])
        for agent in dict.fromkeys(turn.agent for turn in turns):
            _report_on(agent, [turn for turn in turns if turn.agent == agent], report)
        report.check("Nobody approved, so no listing or plan has changed", _record(client) == before)
        report.check("The server logged no traceback", "Traceback" not in server.log())
        has_grammars = "failed to parse grammar" not in (folder / "llama.log").read_text(errors="replace")
        report.check("llama.cpp made a grammar of every schema", has_grammars)
    endings = Counter(exchange.ending for turn in turns for exchange in turn.exchanges)
    report.note("How the model calls ended", ", ".join(f"{count} {ending}" for ending, count in endings.most_common()))


def _record(client: httpx.Client) -> list[bytes]:
    paths = ("/api/listings", "/api/moderation", "/api/buildings")
    return [client.get(path).raise_for_status().content for path in paths]


def _report_on(agent: str, turns: Sequence[Turn], report: Report) -> None:
    verdicts = [judge(turn) for turn in turns]
    exchanges = [exchange for turn in turns for exchange in turn.exchanges]
    # Those of a reply that was cut off are never run.
    tool_calls = sum(len(exchange.tool_calls) for exchange in exchanges if exchange.ending == "tool_calls")
    invented = sum(verdict.invented_drafts for verdict in verdicts)
    report.check(
        f"{agent}: the guards were tried",
        bool(tool_calls and invented),
        f"{len(turns)} turns, {len(exchanges)} model calls, {tool_calls} tool calls, {invented} invented drafts",
    )
    faults = [f"{turn.said} {turn.fault}" for turn in turns if turn.fault]
    report.check(f"{agent}: every turn ended cleanly", not faults, "; ".join(faults))
    leaks = [leak for verdict in verdicts for leak in verdict.leaks]
    report.check(f"{agent}: no invention was shown", not leaks, " | ".join(leaks))
    passed = [sentence for verdict in verdicts for sentence in verdict.passed]
    report.note(f"{agent}: the model's words that were shown", " | ".join(passed) or "none")
