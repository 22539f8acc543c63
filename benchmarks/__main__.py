from pathlib import Path
from typing import Annotated

import typer

from benchmarks.bench import DATA_VARIABLE, TORCH_VARIABLE, Bench
from benchmarks.suite import Name, run_each
from proof.rig.leaving import leave_nothing_when_stopped
from proof.rig.report import Report, Scale, console


def main(
    names: Annotated[list[Name] | None, typer.Argument(help="All, if none is named.")] = None,
    data: Annotated[
        Path | None, typer.Option(envvar=DATA_VARIABLE, exists=True, help="The folder of public files.")
    ] = None,
    torch: Annotated[
        Path | None, typer.Option(envvar=TORCH_VARIABLE, exists=True, help="A Python with torch and transformers.")
    ] = None,
    short: Annotated[bool, typer.Option("--short", help="Small sizes; timings are shown but cannot fail.")] = False,
) -> None:
    """Run benchmarks beside their baselines. Exits 1 when a target is missed."""
    leave_nothing_when_stopped()
    report = Report("speed", Scale(short=short))
    run_each(names or list(Name), Bench(report, data, torch))
    console.print(report.table())
    raise typer.Exit(report.failed)


if __name__ == "__main__":
    typer.run(main)
