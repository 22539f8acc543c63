from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Table

from mansard.cli.console import AsJson, open_agency, out, print_json
from mansard.errors import BadInputError, UpstreamError, describe_invalid

if TYPE_CHECKING:
    from mansard.domain.watches.records import Check, WatchHistory

app = typer.Typer()
watches = typer.Typer(help="Watch listing pages for new, removed and repriced offers.", no_args_is_help=True)
app.add_typer(watches, name="watches")

WatchId = Annotated[str, typer.Argument(help="From `mansard watches list`.")]

_MOMENT = "%Y-%m-%d %H:%M"


@watches.command()
def add(
    url: Annotated[str, typer.Argument(help="The listing page.")],
    *,
    name: Annotated[str | None, typer.Option(metavar="NAME", help="What to call it.")] = None,
    min_price: Annotated[
        float | None, typer.Option(metavar="AMOUNT", help="Only offers at this price or above.")
    ] = None,
    max_price: Annotated[
        float | None, typer.Option(metavar="AMOUNT", help="Only offers at this price or below.")
    ] = None,
    currency: Annotated[
        str | None, typer.Option(metavar="CODE", help="The currency of those prices. Default: the page's.")
    ] = None,
    contains: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Only offers with this in their title or location.")
    ] = None,
    every: Annotated[int, typer.Option(min=15, metavar="MINUTES", help="Minutes between the server's checks.")] = 24
    * 60,
    pages: Annotated[int, typer.Option(min=1, metavar="N", help="How many result pages to read.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Save a page and a filter, and take the first reading."""
    from pydantic import ValidationError

    from mansard.domain.access import OPERATOR
    from mansard.domain.watches import NewWatch, Watches

    wanted = {"min_price": min_price, "max_price": max_price, "currency": currency, "text_contains": contains}
    try:
        new = NewWatch(url=url, name=name, filter=wanted, interval_minutes=every, pages=pages)
    except ValidationError as error:
        raise BadInputError(describe_invalid(error)) from error
    with open_agency() as agency:
        _print(agency.service(Watches).create(OPERATOR, new), 1, as_json)


@watches.command("list")
def list_watches(as_json: AsJson = False) -> None:
    """List the watches added by command. Those made with an API key are not shown."""
    from mansard.domain.access import OPERATOR
    from mansard.domain.watches import Watches

    with open_agency() as agency:
        found = agency.service(Watches).all(OPERATOR)
    if as_json:
        print_json(found)
        return
    table = Table("Id", "Page", "Last check", "Next check (UTC)")
    table.columns[0].no_wrap = True
    table.columns[1].overflow = "fold"
    for watch in found:
        last = _outcome(watch.last_check) if watch.last_check else ""
        table.add_row(watch.id, watch.name or watch.url, last, f"{watch.next_check_at:{_MOMENT}}")
    out.print(table if found else "There are no watches. Add one with `mansard watches add URL`.")


@watches.command()
def show(
    watch_id: WatchId,
    last: Annotated[int, typer.Option(min=1, metavar="N", help="How many checks to print.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Show what a watch's checks found, the latest first."""
    from mansard.domain.access import OPERATOR
    from mansard.domain.watches import Watches

    with open_agency() as agency:
        _print(agency.service(Watches).history(OPERATOR, watch_id), last, as_json)


@watches.command()
def check(watch_id: WatchId, as_json: AsJson = False) -> None:
    """Read the page now. Fails, and counts nothing as removed, if it cannot be read."""
    from mansard.domain.access import OPERATOR
    from mansard.domain.watches import Watches

    with open_agency() as agency:
        history = agency.service(Watches).check(OPERATOR, watch_id)
    if not history.checks[0].ok:
        raise UpstreamError(f"{history.url} was {_outcome(history.checks[0])}")
    _print(history, 1, as_json)


@watches.command()
def remove(watch_id: WatchId, as_json: AsJson = False) -> None:
    """Delete a watch and its history."""
    from mansard.domain.access import OPERATOR
    from mansard.domain.watches import Watches

    with open_agency() as agency:
        agency.service(Watches).delete(OPERATOR, watch_id)
    if as_json:
        print_json({"removed": watch_id})
    else:
        out.print(f"Removed {watch_id}")


def _print(history: "WatchHistory", most_checks: int, as_json: bool) -> None:
    from mansard.agents.market.voice import Voice

    if as_json:
        print_json(history)
        return
    voice = Voice("en")
    heading = (history.id, history.name, history.url, voice.conditions(history.filter.stated()))
    lines = [" · ".join(filter(None, heading))]
    for reading in history.checks[:most_checks]:
        lines.append(f"{reading.checked_at:{_MOMENT}} UTC: {_outcome(reading)}")
        for change in reading.changes:
            was = f" from {voice.money(change.old_price, change.old_currency)}" if change.old_price else ""
            lines.append(f"  {change.kind}{was} {voice.offer(change.offer)}")
    out.print("\n".join(lines), soft_wrap=True)


def _outcome(reading: "Check") -> str:
    if not reading.ok:
        return f"not read: {reading.detail or reading.outcome.replace('_', ' ')}"
    return f"{reading.count} matching, {len(reading.changes)} changed"
