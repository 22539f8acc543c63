from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from mansard.cli.console import AsJson, err, open_agency, out, print_json
from mansard.cli.importing import (
    AreaUnit,
    City,
    Currency,
    DateOrder,
    DecimalMark,
    Full,
    Mappings,
    OfferType,
    counts,
    import_options,
    remarks,
)
from mansard.errors import BadInputError

app = typer.Typer()
imports = typer.Typer(help="Bring the agency's files into the record.", no_args_is_help=True)
app.add_typer(imports, name="import")

_BYTES_WORTH_A_BAR = 500_000


@imports.command()
def listings(
    file: Annotated[Path, typer.Argument(help="A portal's feed, or any CSV, XLSX or JSON.")],
    source: Annotated[
        str | None, typer.Option(metavar="NAME", help="The feed's name. Listings are keyed by it and their id.")
    ] = None,
    full: Full = False,
    currency: Currency = None,
    offer_type: OfferType = None,
    area_unit: AreaUnit = None,
    city: City = None,
    date_order: DateOrder = None,
    decimal_mark: DecimalMark = None,
    mappings: Mappings = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report without saving.")] = False,
    as_json: AsJson = False,
) -> None:
    """Add or update listings. A bad row is reported while the rest import."""
    from mansard.domain.imports.listings import import_listings
    from mansard.inference.progress import progress_bars, silent

    options = import_options(
        mappings,
        offer_type,
        source=source,
        full=full,
        currency=currency,
        area_unit=area_unit,
        city=city,
        date_order=date_order,
        decimal_mark=decimal_mark,
    )
    is_large = file.is_file() and file.stat().st_size >= _BYTES_WORTH_A_BAR
    with open_agency() as agency, progress_bars() if is_large else nullcontext(silent) as progress:
        report = import_listings(agency, file, options, dry_run=dry_run, progress=progress)
    if as_json:
        print_json(report)
    else:
        summary = f"{counts(report)} (source {report.source}{'; dry run: nothing saved' if dry_run else ''})"
        for line in (*remarks(report), summary):
            out.print(line, soft_wrap=True)
    if report.failure:
        raise BadInputError(report.failure)


@imports.command()
def policies(folder: Annotated[Path, typer.Argument(help="Markdown or text pages.")], as_json: AsJson = False) -> None:
    """Add or update policy pages. Each is named after its file."""
    from mansard.domain.imports.policies import import_policies, unread_documents

    with open_agency() as agency:
        report = import_policies(agency, folder)
    for path in unread_documents(folder):
        err.print(f"Not read: {path}. Save it as plain text (.txt)", soft_wrap=True)
    if as_json:
        print_json(report)
        return
    for slug in report.kept_edits:
        out.print(f"{slug} keeps its staff edits. The Policies page can give it back to its file", soft_wrap=True)
    out.print(f"{report.imported} imported, {report.updated} updated, {report.unchanged} unchanged")
