from pathlib import Path
from typing import Annotated, Any, cast

import typer

from mansard.cli.console import AsJson, err, open_agency, out, print_json
from mansard.errors import BadInputError

app = typer.Typer()
imports = typer.Typer(help="Bring the agency's files into the record.", no_args_is_help=True)
app.add_typer(imports, name="import")

_ROWS_WORTH_A_BAR = 2000


@imports.command()
def listings(
    file: Annotated[Path, typer.Argument(help="JSON, CSV, XLSX or Rightmove BLM.")],
    currency: Annotated[str | None, typer.Option(help="For rows that name none, such as EUR.")] = None,
    offer_type: Annotated[str | None, typer.Option(help="For rows that name none: sale or rent.")] = None,
    area_unit: Annotated[str | None, typer.Option(help="For areas that name none, such as m2 or sqft.")] = None,
    city: Annotated[str | None, typer.Option(help="For rows that name none.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report without saving.")] = False,
    as_json: AsJson = False,
) -> None:
    """Add or update listings. A bad row is reported while the rest import."""
    from rich.progress import track

    from mansard.domain.imports.listings import import_listings
    from mansard.domain.imports.record import Defaults

    with open_agency() as agency:
        report = import_listings(
            agency,
            file,
            Defaults(currency, cast(Any, offer_type and offer_type.lower()), area_unit, city),
            dry_run=dry_run,
            progress=lambda rows: track(rows, "Reading", console=err) if len(rows) >= _ROWS_WORTH_A_BAR else rows,
        )
    if as_json:
        print_json(report)
    else:
        for bad in report.rejected:
            where = ", ".join(filter(None, (bad.id and repr(bad.id), f"sheet row {bad.line}" if bad.line else None)))
            out.print(f"Row {bad.row}{f' ({where})' if where else ''}: {bad.reason}", soft_wrap=True)
        for warning in report.warnings:
            out.print(f"Note: {warning}", soft_wrap=True)
        counts = f"{report.imported} imported, {report.updated} updated, {report.unchanged} unchanged"
        out.print(f"{counts}, {len(report.rejected)} rejected{' (dry run: nothing saved)' if dry_run else ''}")
    if report.rejected and not (report.imported or report.updated or report.unchanged):
        raise BadInputError(f"No row could be imported. Row {report.rejected[0].row}: {report.rejected[0].reason}")


@imports.command()
def policies(folder: Annotated[Path, typer.Argument(help="Markdown pages.")], as_json: AsJson = False) -> None:
    """Add or update policy pages. Each is named after its file."""
    from mansard.domain.imports.policies import import_policies

    with open_agency() as agency:
        report = import_policies(agency, folder)
    if as_json:
        print_json(report)
    else:
        out.print(f"{report.imported} imported, {report.updated} updated, {report.unchanged} unchanged")
