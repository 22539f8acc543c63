"""Memory over many turns, each conversation a new one.

Flat means that the resident memory of the server and its helper processes after the last turn is at most 5% above
what it was after the first tenth of the turns.
"""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import cycle

import psutil

from proof.load import script
from proof.load.findings import report_log, wait_for_models
from proof.load.talks import Talk, Talks
from proof.rig.model import stand_in
from proof.rig.report import Report, Scale
from proof.rig.server import Server, scratch

_MOST_GROWTH = 0.05
_MARKS = 10
_AT_ONCE = 8
_MEGABYTE = 2**20
_ROUND: list[Talk] = [
    Talks.investigator,
    *[Talks.intake, Talks.market, Talks.desk_with_trace, *[Talks.desk, Talks.desk_by_planner] * 8] * 2,
]


@dataclass(frozen=True)
class _Run:
    turns: int
    retrieval: str


def run(scale: Scale, report: Report) -> None:
    runs = scale.pick(full=[_Run(10_000, "lexical"), _Run(3_000, "full")], short=[])
    # Side by side, since nothing here is timed.
    with ThreadPoolExecutor() as servers:
        for measuring in [servers.submit(_measure, each, scale, report) for each in runs]:
            measuring.result()


def _measure(wanted: _Run, scale: Scale, report: Report) -> None:
    during = f"{wanted.turns:,} turns with {wanted.retrieval} retrieval"
    with (
        stand_in(script.answer) as model,
        scratch() as folder,
        Server(folder, model.settings | {"MANSARD_RETRIEVAL": wanted.retrieval}) as server,
    ):
        if wanted.retrieval == "full":
            wait_for_models(server)
        talks, waiting, resident = Talks(server, scale.seed), cycle(_ROUND), []
        for mark in range(1, _MARKS + 1):
            asyncio.run(_talk_until(wanted.turns * mark // _MARKS, talks, waiting))
            resident.append(_resident(server))
            report.progress(f"{during}: {resident[-1]:.1f} MB after {len(talks.tally.seconds):,}")
        growth = resident[-1] / resident[0] - 1
        report.check(f"{during}: every turn is answered", not talks.tally.errors, str(talks.tally))
        report.target(
            f"{during}: memory from the first tenth to the end",
            f"{growth:+.1%}: {', '.join(f'{each:.0f}' for each in resident)} MB",
            target=f"at most {_MOST_GROWTH:+.0%}",
            met=growth <= _MOST_GROWTH,
        )
        report_log(report, during, server)


async def _talk_until(turns: int, talks: Talks, waiting: Iterator[Talk]) -> None:
    async def keep_talking() -> None:
        while len(talks.tally.seconds) + talks.tally.errors.total() < turns:
            await talks.hold(next(waiting))

    await asyncio.gather(*(keep_talking() for _ in range(_AT_ONCE)))


def _resident(server: Server) -> float:
    process = psutil.Process(server.process.pid)
    return float(sum(each.memory_info().rss for each in (process, *process.children(recursive=True))) / _MEGABYTE)
