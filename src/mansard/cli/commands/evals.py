from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from mansard.cli.console import AsJson, err, out, print_json
from mansard.evals import suite_names

app = typer.Typer()


@app.command("eval")
def evaluate(
    suite: Annotated[str, typer.Argument(help=f"One of: {', '.join(suite_names())}.")],
    subset: Annotated[bool, typer.Option("--subset", help="Run 12 cases.")] = False,
    case: Annotated[str | None, typer.Option(metavar="ID", help="Run the case with this id.")] = None,
    no_judge: Annotated[bool, typer.Option("--no-judge", help="Score by code alone.")] = False,
    trials: Annotated[int, typer.Option(min=1, metavar="N", help="Run each case this many times.")] = 1,
    data: Annotated[Path | None, typer.Option(metavar="PATH", help="A file or folder of other cases.")] = None,
    reports: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Where to write the report.")] = None,
    as_json: AsJson = False,
) -> None:
    """Score an agent on a scratch database. Exits 1 when a threshold is missed."""
    from mansard.evals.harness import Options, run_suite
    from mansard.settings import load_settings

    settings = load_settings()
    report = run_suite(suite, settings, Options(subset, case, not no_judge, trials, data))
    folder = reports or settings.home / "reports"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{suite}.json").write_text(report.model_dump_json(indent=1), encoding="utf-8")
    (folder / f"{suite}.md").write_text(report.markdown(), encoding="utf-8")
    if as_json:
        print_json(report)
    else:
        for result in report.cases:
            if result.failures:
                out.print(f"FAILED {result.id}: {'; '.join(result.failures)}", soft_wrap=True)
        table = Table("Metric", "Value", "Threshold", "", title=f"{suite} with {report.model}")
        for metric in report.metrics:
            table.add_row(*metric.cells())
        out.print(table, *report.notes, sep="\n")
    err.print(f"Report with a trace per case: {folder / suite}.json", soft_wrap=True)
    raise typer.Exit(0 if report.passed else 1)
