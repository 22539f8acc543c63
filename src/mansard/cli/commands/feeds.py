from typing import TYPE_CHECKING, Annotated

import typer

from mansard.cli.console import AsJson, open_agency, out, print_json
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

if TYPE_CHECKING:
    from mansard.domain.syncing.sources import Source

app = typer.Typer()
feeds = typer.Typer(help="Pull listings from a URL or folder on a schedule.", no_args_is_help=True)
app.add_typer(feeds, name="feeds")

Name = Annotated[str, typer.Argument(help="The source's name.")]
_MOMENT = "%Y-%m-%d %H:%M"


@feeds.command()
def add(
    name: Name,
    location: Annotated[str, typer.Argument(help="A URL, or a folder that files are delivered to.")],
    every: Annotated[int, typer.Option(min=5, max=44_640, metavar="MINUTES", help="Minutes between pulls.")] = 60,
    full: Full = False,
    currency: Currency = None,
    offer_type: OfferType = None,
    area_unit: AreaUnit = None,
    city: City = None,
    date_order: DateOrder = None,
    decimal_mark: DecimalMark = None,
    mappings: Mappings = None,
    as_json: AsJson = False,
) -> None:
    """Add or replace a schedule. A running server keeps it; without one, run `feeds pull`."""
    from mansard.domain.syncing.pulling import Puller, Schedule

    if not 0 < len(location.strip()) <= 2000:
        raise BadInputError("Give a URL or a folder, of 2,000 characters at most")
    options = import_options(
        mappings,
        offer_type,
        full=full,
        currency=currency,
        area_unit=area_unit,
        city=city,
        date_order=date_order,
        decimal_mark=decimal_mark,
    )
    schedule = Schedule(location=location, every_minutes=every, options=options)
    with open_agency() as agency:
        source = agency.service(Puller).schedule(name, schedule, any_folder=True)
    if as_json:
        print_json(source)
    else:
        _describe(source)


@feeds.command("list")
def list_feeds(as_json: AsJson = False) -> None:
    """Every source, with its schedule and last result."""
    from mansard.domain.syncing.sources import Sources

    with open_agency() as agency:
        sources = agency.service(Sources).all()
    if as_json:
        print_json(sources)
        return
    for source in sources:
        _describe(source)
    if not sources:
        out.print("No feeds yet. Try `mansard import listings` or `mansard feeds add`.")


@feeds.command()
def pull(name: Name, as_json: AsJson = False) -> None:
    """Pull a feed now. Exits 2 if its last result is a failure."""
    from mansard.domain.syncing.pulling import Puller
    from mansard.inference.progress import progress_bars

    with open_agency() as agency, progress_bars() as progress:
        source = agency.service(Puller).pull(name, progress)
    run = source.last_run
    if as_json:
        print_json(source)
    else:
        _describe(source)
        for line in remarks(run.report) if run and run.report else ():
            out.print(f"  {line}", soft_wrap=True)
    if run and run.error:
        raise BadInputError(f"{run.file}: {run.error}")


@feeds.command()
def remove(name: Name) -> None:
    """Stop pulling a feed. Its listings stay."""
    from mansard.domain.syncing.pulling import Puller

    with open_agency() as agency:
        agency.service(Puller).stop(name)
    out.print(f"{name} is no longer pulled. Its listings stay.")


def _describe(source: "Source") -> None:
    stock = ", ".join(f"{number:,} {status}" for status, number in source.listings.items())
    lines = [f"{source.name}: {stock or 'no listings'}"]
    if source.location:
        lines.append(f"  Pulled every {source.every_minutes} minutes from {source.location}")
    if run := source.last_run:
        result = counts(run.report) if run.report and not run.error else f"failed. {run.error}"
        lines.append(f"  {run.at.astimezone():{_MOMENT}}, {run.file}: {result}")
    elif source.checked_at:
        lines.append(f"  {source.checked_at.astimezone():{_MOMENT}}: no feed file has arrived yet")
    out.print("\n".join(lines), soft_wrap=True)
