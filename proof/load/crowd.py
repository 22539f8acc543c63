"""Many conversations that all begin in the same instant, with no pause between turns, on default settings."""

import asyncio
from collections.abc import Mapping
from random import Random
from time import perf_counter

from proof.load import script
from proof.load.findings import report_health, report_log
from proof.load.probe import percentile, probing
from proof.load.talks import Talk, Talks
from proof.rig.model import stand_in
from proof.rig.report import Report, Scale
from proof.rig.server import Server, scratch

_OF_TWENTY: list[Talk] = [
    *[Talks.desk] * 13,
    *[Talks.desk_with_trace] * 2,
    *[Talks.intake] * 2,
    *[Talks.market] * 2,
    Talks.investigator,
]


def run(scale: Scale, report: Report, database: str, settings: Mapping[str, str]) -> None:
    crowd = _OF_TWENTY * scale.pick(full=10, short=1)
    Random(scale.seed).shuffle(crowd)
    during = f"{len(crowd)} conversations on {database}"
    with (
        stand_in(script.answer, latency=scale.pick(full=1, short=0.1)) as model,
        scratch() as folder,
        Server(folder, {**settings, **model.settings}) as server,
    ):
        talks = Talks(server, scale.seed)
        with probing(server.url) as probed:
            started = perf_counter()
            asyncio.run(_all_at_once(talks, crowd))
            seconds = perf_counter() - started
        tally = talks.tally
        report.check(f"{during}: every turn is answered by the model", not tally.errors, str(tally))
        report.note(
            f"{during}: a turn",
            f"median {percentile(tally.seconds, 0.5):.1f} s, at most {percentile(tally.seconds, 1):.1f} s; "
            f"{tally.most_in_flight} at once; {model.requests} model calls in {seconds:.0f} s",
        )
        report_health(report, during, probed)
        report_log(report, during, server)


async def _all_at_once(talks: Talks, crowd: list[Talk]) -> None:
    await asyncio.gather(*map(talks.hold, crowd))
