"""Memory over many turns, each conversation a new one.

Flat means that after the last turn the server's resident memory is at most 5% above what it was after the first
tenth of the turns, and likewise that of its largest helper process.
"""

import asyncio
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import psutil

from proof.load.stage import WITH_LOCAL_MODELS, staged
from proof.load.talks import Talk, Talks
from proof.rig.report import Report, Scale
from proof.rig.server import Server

_MOST_GROWTH = 0.05
_MARKS = 10
_AT_ONCE = 8
_MEGABYTE = 2**20
# Mostly the cheapest kind of turn, so that the run takes minutes.
_ROUND: list[Talk] = [
    Talks.investigator,
    *[Talks.intake, Talks.market, Talks.desk_with_trace, *[Talks.desk_by_planner, *[Talks.desk] * 6] * 4] * 2,
]


def run(scale: Scale, report: Report) -> None:
    runs = [("10,000 turns, lexical", 10_000, {}), ("2,000 turns with the local models", 2_000, WITH_LOCAL_MODELS)]
    # Side by side, since nothing here is timed.
    with ThreadPoolExecutor() as servers:
        for measuring in [servers.submit(_measure, scale, report, *each) for each in runs]:
            measuring.result()


def _measure(scale: Scale, report: Report, during: str, turns: int, settings: Mapping[str, str]) -> None:
    with staged(report, settings, latency=0) as stage, stage.watching_log(during):
        talks, waiting, marks = Talks(stage.server, scale.seed), cycle(_ROUND), []
        for mark in range(1, _MARKS + 1):
            asyncio.run(_talk_until(turns * mark // _MARKS, talks, waiting))
            marks.append(_resident(stage.server))
            report.progress(f"{during}: {marks[-1][0]:.0f} MB after {len(talks.tally.seconds):,}")
    report.check(f"{during}: every turn is answered", not talks.tally.errors, str(talks.tally))
    for whose, megabytes in zip(("the server's", "the largest helper's"), zip(*marks, strict=True), strict=True):
        growth = megabytes[-1] / megabytes[0] - 1
        report.target(
            f"{during}: {whose} memory, at each tenth",
            f"{growth:+.1%}: {', '.join(f'{each:.0f}' for each in megabytes)} MB",
            target=f"at most {_MOST_GROWTH:+.0%}",
            met=growth <= _MOST_GROWTH,
        )


async def _talk_until(turns: int, talks: Talks, waiting: Iterator[Talk]) -> None:
    async def keep_talking() -> None:
        while len(talks.tally.seconds) + talks.tally.errors.total() < turns:
            await talks.hold(next(waiting))

    await asyncio.gather(*(keep_talking() for _ in range(_AT_ONCE)))


def _resident(server: Server) -> tuple[float, float]:
    process = psutil.Process(server.process.pid)
    own, *helpers = (each.memory_info().rss / _MEGABYTE for each in (process, *process.children()))
    return own, max(helpers)
