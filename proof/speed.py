"""Every benchmark beside its baseline. `python -m benchmarks NAME` runs a single one."""

import os
from pathlib import Path

from benchmarks.bench import DATA_VARIABLE, TORCH_VARIABLE, Bench
from benchmarks.suite import Name, run_each
from proof.rig.report import Report, Scale


def run(scale: Scale, report: Report) -> None:
    run_each(list(Name), Bench(report, data=_path_in(DATA_VARIABLE), torch=_path_in(TORCH_VARIABLE)))


def _path_in(variable: str) -> Path | None:
    return Path(value) if (value := os.environ.get(variable)) else None
