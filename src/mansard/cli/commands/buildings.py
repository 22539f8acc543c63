from pathlib import Path
from typing import Annotated, Literal

import typer

from mansard.cli.commands.imports import imports
from mansard.cli.console import AsJson, err, open_agency, out, print_json
from mansard.errors import BadInputError

app = typer.Typer()


@imports.command()
def plan(
    file: Annotated[Path, typer.Argument(help="IFC (also zipped or gzipped), RoomPlan JSON or the simple JSON.")],
    listing: Annotated[str | None, typer.Option(metavar="ID", help="The listing that it is the plan of.")] = None,
    name: Annotated[
        str | None, typer.Option(metavar="NAME", help="The building's name, instead of the file's.")
    ] = None,
    city: Annotated[
        str | None, typer.Option(metavar="NAME", help="Its city, instead of the file's or the listing's.")
    ] = None,
    share: Annotated[bool, typer.Option("--share", help="Show it to every guest and broker.")] = False,
    as_json: AsJson = False,
) -> None:
    """Add a floor plan. It may hold several buildings of one property."""
    from mansard.cli.checking import read_plan_at
    from mansard.domain.access import OPERATOR
    from mansard.domain.buildings.store import Buildings

    with open_agency() as agency:
        store = agency.service(Buildings)
        store.admit(OPERATOR, listing)
        found = read_plan_at(file, agency.settings)
        ids = store.add(OPERATOR, found, name=name, city=city, listing_id=listing, shared=share)
        added = [store.get(OPERATOR, building_id) for building_id in ids]
    if as_json:
        print_json({"building_ids": ids})
    for building in added:
        drawn = building.plan
        counts = f"storeys: {len(drawn.storeys)}, rooms: {len(drawn.rooms)}, doors: {len(drawn.doors)}"
        if not as_json:
            out.print(f"{building.id}  {building.name} ({counts})", soft_wrap=True)
        for note in drawn.notes:
            err.print(f"Note: {note}", soft_wrap=True)


@app.command()
def buildings(
    city: Annotated[str | None, typer.Option(metavar="NAME", help="Only those in this city.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the stored buildings, whose ids `check` takes."""
    from mansard.cli.results import show_buildings
    from mansard.domain.access import OPERATOR
    from mansard.domain.buildings.store import Buildings

    with open_agency() as agency:
        found = agency.service(Buildings).list(OPERATOR, city=city)
    if as_json:
        print_json(found)
    else:
        show_buildings(found)


@app.command()
def checks(
    tool: Annotated[str | None, typer.Argument(help="A check's name. Without one, all are listed.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the building checks, or show one's inputs."""
    from mansard.cli.results import show_form, show_forms
    from mansard.domain.buildings.forms import form_of, tool_names

    if as_json:
        print_json(form_of(tool) if tool else [*map(form_of, tool_names())])
    elif tool:
        show_form(form_of(tool))
    else:
        show_forms([*map(form_of, tool_names())])


@app.command()
def check(
    tool: Annotated[str, typer.Argument(help="Such as door_widths; `mansard checks` lists them.")],
    plan_file: Annotated[str, typer.Argument(help="A plan file, or a stored building's id.")],
    values: Annotated[
        list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="An input, such as width_m=90cm.")
    ] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Also write a printable report.")] = None,
    language: Annotated[Literal["en", "de"], typer.Option(metavar="en|de", help="The result's language.")] = "en",
    building: Annotated[
        str | None, typer.Option(metavar="NAME", help="The building's name or number, if the file has several.")
    ] = None,
    branch: Annotated[str | None, typer.Option(metavar="NAME", help="Check this what-if of a stored building.")] = None,
    revision: Annotated[
        int | None, typer.Option(min=1, max=10**9, metavar="N", help="Check this revision of a stored building.")
    ] = None,
    as_built: Annotated[
        bool, typer.Option("--as-built", help="With plan_edit: change the plan itself, not a what-if.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Run a building check on a floor plan. The exit code is 0 whatever the verdict."""
    from mansard.cli.checking import Subject, run_tool, write_report
    from mansard.cli.results import show_result

    if unnamed := [value for value in values or [] if "=" not in value]:
        raise BadInputError(f'--set takes name=value, not "{unnamed[0]}"')
    if report and report.suffix.lower() not in (".html", ".htm"):
        raise BadInputError(f"A report is HTML, so its name must end in .html, unlike {report.name}")
    typed = dict(value.split("=", 1) for value in values or [])
    subject = Subject(plan_file, building, branch, revision, as_built)
    result, checked = run_tool(tool.replace("-", "_"), subject, typed, language)
    if as_json:
        print_json(result)
    else:
        show_result(result, checked, language)
    if report:
        write_report(report, result, checked, language)
