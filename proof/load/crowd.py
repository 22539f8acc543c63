"""Many conversations that all begin in the same instant, with no pause between their turns."""

import asyncio
from random import Random
from time import perf_counter

from proof.load.probe import percentile, probing, spread_ms
from proof.load.stage import Stage
from proof.load.talks import Talk, Talks
from proof.rig.report import Scale

_OF_EACH_KIND: list[Talk] = [Talks.desk, Talks.desk_with_trace, Talks.intake, Talks.market, Talks.investigator]
_TWO_HUNDRED: list[Talk] = [
    *[Talks.desk] * 130,
    *[Talks.desk_with_trace, Talks.intake, Talks.market] * 20,
    *[Talks.investigator] * 10,
]


def run(scale: Scale, stage: Stage, database: str) -> None:
    crowd = [*scale.pick(full=_TWO_HUNDRED, short=[*_OF_EACH_KIND, *[Talks.desk] * 5])]
    Random(scale.seed).shuffle(crowd)
    during, talks = f"{len(crowd)} conversations on {database}", Talks(stage.server, scale.seed)
    if not scale.short:
        _warm_up(scale, stage, database)
    asked_before = stage.model.requests
    with stage.watching_health(during):
        started = perf_counter()
        asyncio.run(_all_at_once(talks, crowd))
        seconds = perf_counter() - started
    tally = talks.tally
    stage.report.check(f"{during}: every turn is answered by the model", not tally.errors, str(tally))
    stage.report.note(
        f"{during}: a turn",
        f"median {percentile(tally.seconds, 0.5):.1f} s, at most {percentile(tally.seconds, 1):.1f} s; "
        f"{tally.most_in_flight} at once; {stage.model.requests - asked_before} model calls in {seconds:.0f} s",
    )


def _warm_up(scale: Scale, stage: Stage, database: str) -> None:
    """Each agent's first turn loads code and vocabulary. That is shown, and is kept out of the target."""
    talks, latency = Talks(stage.server, scale.seed + 1), stage.model.latency
    stage.model.latency = 0
    with probing(stage.server.url) as probed:
        asyncio.run(_all_at_once(talks, _OF_EACH_KIND))
    stage.model.latency = latency
    during = f"Each agent's first conversation on {database}"
    stage.report.check(f"{during}: every turn is answered by the model", not talks.tally.errors, str(talks.tally))
    stage.report.note(f"{during}: /healthz", spread_ms(probed.seconds))


async def _all_at_once(talks: Talks, crowd: list[Talk]) -> None:
    await asyncio.gather(*map(talks.hold, crowd))
