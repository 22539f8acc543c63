"""What every benchmark is given: where to report, the optional inputs, and ways to time."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles
from typing import TypeVar

from mansard.domain.agency import Agency
from mansard.settings import Settings
from proof.rig.report import Finding, Report
from proof.rig.server import scratch

Size = TypeVar("Size")

DATA_VARIABLE, TORCH_VARIABLE = "PROOF_DATA", "PROOF_TORCH"


class SkippedError(Exception):
    """Says what the benchmark lacks, and how to supply it."""


@dataclass
class Bench:
    report: Report
    data: Path | None = None
    torch: Path | None = None

    def __post_init__(self) -> None:
        # Not resolved: an environment's Python is a link out of that environment.
        self.data, self.torch = (path and path.absolute() for path in (self.data, self.torch))

    def pick(self, *, full: Size, short: Size) -> Size:
        return self.report.scale.pick(full=full, short=short)

    def public(self, name: str) -> Path:
        if self.data is None:
            raise SkippedError(f"set {DATA_VARIABLE} to a folder with {name}")
        if not (self.data / name).exists():
            raise SkippedError(f"{self.data} has no {name}")
        return self.data / name

    def within(self, subject: str, seconds: float, limit: float, baseline: str = "") -> None:
        met = seconds < limit
        self.report.target(subject, duration(seconds), target=f"under {duration(limit)}", met=met, baseline=baseline)

    def memory(self, subject: str, megabytes: float, limit: float) -> None:
        self.report.target(subject, f"{megabytes:.0f} MB", target=f"under {limit:g} MB", met=megabytes < limit)

    def show(self, subject: str, measured: str, baseline: str = "") -> None:
        """A figure that has no target."""
        self.report.add(Finding(subject, measured, baseline))


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def spread(seconds: Sequence[float]) -> str:
    return f"{duration(median(seconds))}, p95 {duration(quantiles(seconds, n=20, method='inclusive')[-1])}"


def timed(work: Callable[[], object], runs: int = 1, clock: Callable[[], float] = time.perf_counter) -> float:
    """The median, in seconds."""
    taken = []
    for _ in range(runs):
        started = clock()
        work()
        taken.append(clock() - started)
    return median(taken)


@contextmanager
def empty_agency(**changes: object) -> Iterator[Agency]:
    with scratch() as home, closing(Agency(Settings(home=home, **changes))) as agency:
        yield agency
