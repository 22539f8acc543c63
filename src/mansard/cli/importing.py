"""What the commands that import listings share: their options, and a report in words."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mansard.errors import BadInputError, describe_invalid

if TYPE_CHECKING:
    from mansard.domain.syncing.records import ImportOptions, ImportReport

Currency = Annotated[str | None, typer.Option(metavar="CODE", help="For rows that name none, such as EUR.")]
OfferType = Annotated[str | None, typer.Option(metavar="sale|rent", help="For rows that name none.")]
AreaUnit = Annotated[str | None, typer.Option(metavar="UNIT", help="For areas that name none, such as m2 or sqft.")]
City = Annotated[str | None, typer.Option(metavar="NAME", help="For rows that name none.")]
DateOrder = Annotated[str | None, typer.Option(metavar="dmy|mdy", help="Settles dates such as 01/02/2027.")]
DecimalMark = Annotated[str | None, typer.Option(metavar="point|comma", help="Settles figures such as 1.234.")]
Full = Annotated[bool, typer.Option("--full", help="The file is all of the source's stock: withdraw what it omits.")]
Mappings = Annotated[
    list[str] | None,
    typer.Option(
        "--map",
        metavar="HEADING=FIELD",
        help="What a column holds: a field's name, or detail, private or ignore. Repeatable.",
    ),
]

_LINES_PER_LIST = 20


def import_options(mappings: list[str] | None, offer_type: str | None, **others: Any) -> "ImportOptions":
    from pydantic import ValidationError

    from mansard.domain.syncing.records import ImportOptions

    mapping = {}
    for pair in mappings or ():
        heading, _, target = pair.rpartition("=")
        if not heading.strip():
            raise BadInputError(f"--map takes HEADING=FIELD, such as 'Preis=price', not {pair!r}")
        mapping[heading.strip()] = target.strip()
    try:
        return ImportOptions.model_validate(
            others | {"mapping": mapping, "offer_type": offer_type and offer_type.lower()}
        )
    except ValidationError as error:
        raise BadInputError(describe_invalid(error)) from error


def remarks(report: "ImportReport") -> Iterator[str]:
    for bad in report.rejected:
        where = ", ".join(filter(None, (bad.id and repr(bad.id), f"sheet row {bad.line}" if bad.line else None)))
        yield f"Row {bad.row}{f' ({where})' if where else ''}: {bad.reason}"
    yield from _first([f"Another source has the id {new.feed_id}, so this one is {new.id}" for new in report.renamed])
    yield from _first([f"{kept.id} keeps its edited {', '.join(kept.fields)}" for kept in report.kept_edits])
    yield from (f"Note: {warning}" for warning in report.warnings)


def counts(report: "ImportReport") -> str:
    rejected = getattr(report, "rejected_count", len(report.rejected))
    kept = f"{report.imported} imported, {report.updated} updated, {report.unchanged} unchanged"
    withdrawn = f", {report.withdrawn} withdrawn" if report.withdrawn else ""
    return f"{kept}{withdrawn}, {rejected} rejected"


def _first(lines: list[str]) -> list[str]:
    if len(lines) <= _LINES_PER_LIST:
        return lines
    return [*lines[:_LINES_PER_LIST], f"… and {len(lines) - _LINES_PER_LIST:,} more like it, which --json lists"]
