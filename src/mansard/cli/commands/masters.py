from pathlib import Path
from typing import Annotated

import typer

from mansard.cli.commands.imports import imports
from mansard.cli.console import AsJson, err, open_agency, out, print_json
from mansard.cli.importing import AreaUnit
from mansard.errors import BadInputError

app = typer.Typer()

_ROWS_WORTH_A_BAR = 2000


@imports.command()
def masters(
    file: Annotated[Path, typer.Argument(help="CSV, XLSX or JSON.")],
    area_unit: AreaUnit = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report without saving.")] = False,
    as_json: AsJson = False,
) -> None:
    """Add or update master data. That is locations, projects, towers, units and reference lists."""
    from rich.progress import track

    from mansard.domain.masters.importing import import_masters

    with open_agency() as agency:
        report = import_masters(
            agency,
            file,
            area_unit,
            dry_run,
            progress=lambda rows: track(rows, "Reading", console=err) if len(rows) >= _ROWS_WORTH_A_BAR else rows,
        )
    if as_json:
        print_json(report)
    else:
        for bad in report.rejected:
            where = ", ".join(filter(None, (bad.table, f"sheet row {bad.line}" if bad.line else None)))
            out.print(f"Row {bad.row}{f' ({where})' if where else ''}: {bad.reason}", soft_wrap=True)
        for warning in report.warnings:
            out.print(f"Note: {warning}", soft_wrap=True)
        out.print(", ".join(f"{kind}: {count}" for kind, count in report.records.items()))
        counts = f"{report.imported} imported, {report.updated} updated, {report.unchanged} unchanged"
        out.print(f"{counts}, {len(report.rejected)} rejected{' (dry run: nothing saved)' if dry_run else ''}")
    if report.rejected and not report.records:
        raise BadInputError(f"No row could be imported. Row {report.rejected[0].row}: {report.rejected[0].reason}")
