from pathlib import Path
from typing import Annotated

import typer

from mansard.cli.console import AsJson, open_agency, print_json

app = typer.Typer()


@app.command()
def investigate(
    text: Annotated[str, typer.Argument(help="What you want to know, in English or German.")] = "",
    more_plans: Annotated[list[Path] | None, typer.Argument(hidden=True, metavar="FILE")] = None,
    plan: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A floor plan to store and check. More files may follow it."),
    ] = None,
    building: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="A stored building, from `mansard buildings`. Repeatable.")
    ] = None,
    workspace: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Follow up on an earlier investigation, or with no text continue it."),
    ] = None,
    answer: Annotated[
        list[str] | None, typer.Option(metavar="ID=VALUE", help="Answer a question that the investigator asked.")
    ] = None,
    with_tool: Annotated[
        list[str] | None,
        typer.Option("--with", metavar="TOOL", help="Also run this check; `mansard checks` lists them."),
    ] = None,
    without: Annotated[list[str] | None, typer.Option(metavar="TOOL", help="Leave out this check.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Approve every step that asks first.")] = False,
    as_json: AsJson = False,
) -> None:
    """Turn a sentence into measured checks of buildings."""
    from mansard.cli import investigating
    from mansard.errors import BadInputError

    if more_plans and not plan:
        raise BadInputError("Put the sentence in quotes, and name plan files after --plan")
    switches = dict.fromkeys(with_tool or [], True) | dict.fromkeys(without or [], False)
    with open_agency() as agency:
        request = investigating.request_of(text, workspace, answer or [], switches)
        stored = investigating.store_plans(agency, [*(plan or []), *(more_plans or [])])
        done = investigating.converse(agency, request, [*(building or []), *stored], yes, interactive=not as_json)
    if as_json:
        print_json(done)
    else:
        investigating.show(done)
