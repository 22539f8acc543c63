import json
from enum import StrEnum
from importlib import import_module
from pathlib import Path
from time import monotonic
from typing import Annotated

import typer

from proof.rig.leaving import leave_nothing_when_stopped
from proof.rig.report import Report, Scale, console


class Name(StrEnum):
    FAULTS = "faults"
    LOAD = "load"
    SIZE = "size"
    INPUT = "input"
    PEER = "peer"
    SPEED = "speed"


# The others need a language model or an idle machine.
WITH_SHORT_FORM = [Name.FAULTS, Name.LOAD, Name.SIZE, Name.INPUT]


def main(
    names: Annotated[list[Name] | None, typer.Argument(help="All, if none is named.")] = None,
    short: Annotated[bool, typer.Option("--short", help="Small sizes; timings are shown but cannot fail.")] = False,
    seed: Annotated[int, typer.Option(help="Of every random choice.")] = 1,
    reports: Annotated[Path, typer.Option(help="The folder for each proof's findings as JSON.")] = Path("reports"),
) -> None:
    """Run the proofs. Exits 1 when a check fails or a target is missed."""
    leave_nothing_when_stopped()
    scale = Scale(short=short, seed=seed)
    done = [_prove(name, scale, reports) for name in names or (WITH_SHORT_FORM if short else list(Name))]
    for report in done:
        console.print(report.table())
    raise typer.Exit(any(report.failed for report in done))


def _prove(name: str, scale: Scale, folder: Path) -> Report:
    console.rule(name)
    report, started = Report(name, scale), monotonic()
    try:
        import_module(f"proof.{name}").run(scale, report)
    except Exception as error:
        console.print_exception()
        report.check("The proof ran to its end", False, f"{type(error).__name__}: {error}")
    report.seconds = monotonic() - started
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"proof-{name}.json").write_text(json.dumps(report.as_json(), indent=2))
    return report


if __name__ == "__main__":
    typer.run(main)
