import sys
from pathlib import Path
from typing import Annotated

import typer

from mansard.cli.console import AsJson, err, open_agency
from mansard.errors import BadInputError

app = typer.Typer()
exports = typer.Typer(help="Write the record to a file.", no_args_is_help=True)
app.add_typer(exports, name="export")


@exports.command()
def listings(
    file_format: Annotated[
        str | None,
        typer.Option("--format", metavar="json|csv|xlsx", help="Default: the ending of --output, else json."),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="A file to write instead of stdout.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Export every listing, oldest first. All statuses and private fields are included."""
    from mansard.domain.catalogue.store import Catalogue
    from mansard.domain.imports.exports import FORMATS, export_listings

    suffix = output.suffix[1:].lower() if output else None
    chosen = (file_format or (suffix if suffix in FORMATS else None) or "json").lower()
    if as_json and chosen != "json":
        raise BadInputError(f"--json cannot be combined with the format {chosen}")
    if chosen == "xlsx" and not output and sys.stdout.isatty():
        raise BadInputError("XLSX is not text. Pass --output listings.xlsx")
    with open_agency() as agency:
        content = export_listings(agency.service(Catalogue).all(), chosen)
    if not output:
        sys.stdout.buffer.write(content)
        return
    try:
        output.write_bytes(content)
    except OSError as error:
        raise BadInputError(f"Cannot write {output}: {error.strerror}") from error
    err.print(f"Wrote {output}", soft_wrap=True)
