from pathlib import Path
from typing import Annotated

import typer

from mansard.cli.console import AsJson, open_agency, out, print_json

app = typer.Typer()


@app.command()
def index(as_json: AsJson = False) -> None:
    """Download the local models and index the record."""
    from mansard.domain.knowledge import Knowledge
    from mansard.domain.knowledge.backlog import Backlog
    from mansard.inference.progress import progress_bars
    from mansard.storage.schema import now

    with open_agency() as agency, progress_bars() as progress:
        begun = now()
        indexed = agency.service(Knowledge).index(progress)
        if indexed.embedded:
            agency.service(Backlog).done_until(begun)
    if as_json:
        print_json(indexed)
    else:
        out.print(f"{indexed.passages} passages, {indexed.embedded} embedded. Retrieval is {indexed.retrieval}.")


@app.command()
def calibrate(
    data: Annotated[Path | None, typer.Option(metavar="PATH", help="A folder of other agencies, at least two.")] = None,
    write: Annotated[bool, typer.Option("--write", help="Store the proposal in the package's weights.yaml.")] = False,
    as_json: AsJson = False,
) -> None:
    """Tune retrieval. It shows each test question's signals, and proposes weights and a threshold."""
    from mansard.evals.retrieval import calibration
    from mansard.settings import load_settings

    proposal = calibration.calibrate(load_settings(), data)
    if write:
        calibration.store(proposal)
    if as_json:
        print_json(proposal)
        return
    for seen in proposal.questions:
        signals = " ".join(f"{name}={value:g}" for name, value in seen.signals.items() if value)
        verdict = "ok" if seen.correct else "WRONG"
        out.print(f"{verdict} {seen.score:.2f} {seen.question} -> {seen.chunk_id}\n    {signals}", soft_wrap=True)
    out.print(f"Proposed for {proposal.mode}: threshold {proposal.scorer.threshold}, {proposal.scorer.weights}")
    out.print(f"With each agency held out: {proposal.found:.1%} found, {proposal.false_finds:.1%} false finds")
