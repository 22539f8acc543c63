from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Table

from mansard.cli.console import AsJson, err, open_agency, out, print_json
from mansard.errors import BadInputError, UpstreamError, describe_invalid

if TYPE_CHECKING:
    from mansard.domain.offers.offer import PageOffers

app = typer.Typer()


@app.command()
def extract(
    url_or_file: Annotated[str, typer.Argument(help="A listing page, or a saved one, which may be gzipped.")],
    base_url: Annotated[str | None, typer.Option(metavar="URL", help="Where a saved page came from.")] = None,
    max_items: Annotated[int, typer.Option(min=1, metavar="N", help="The most offers to read.")] = 50,
    pages: Annotated[
        int, typer.Option(min=1, max=10, metavar="N", help="Follow next-page links up to this many pages.")
    ] = 1,
    as_json: AsJson = False,
) -> None:
    """Read the offers on a listing page, with no model."""
    page = _read(url_or_file, base_url, max_items, pages)
    # A saved bot wall was read, and `outcome` says what it is; a live one kept us from the page.
    if page.failed and "://" in url_or_file:
        raise UpstreamError(page.detail)
    if as_json:
        print_json(page)
    elif page.offers:
        table = Table("Title", "Price", "m²", "Rooms", "URL")
        for offer in page.offers:
            price = "on request" if offer.price is None else f"{offer.price:,} {offer.currency or ''}"
            sizes = (f"{size:g}" if size else "" for size in (offer.area_m2, offer.rooms))
            table.add_row(offer.title, f"{price}/{offer.period}" if offer.period else price, *sizes, offer.url)
        table.columns[-1].overflow = "fold"
        out.print(table)
    err.print(page.detail or f"{page.read} of {page.total} read", soft_wrap=True)


@app.command()
def market(
    question: Annotated[str, typer.Argument(help='Such as "What is the median rent?"')],
    url: Annotated[
        list[str] | None, typer.Option(metavar="URL", help="A listing page or a saved file. Repeat it to compare.")
    ] = None,
    max_items: Annotated[int | None, typer.Option(metavar="N", help="The most offers to read from each page.")] = None,
    session: Annotated[
        str | None,
        typer.Option(metavar="ID", help="The analysis to continue. Default: a new one with --url, else the latest."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Ask about the prices on listing pages."""
    import asyncio

    from pydantic import ValidationError

    from mansard.agents.market.analyst import Ask, answer
    from mansard.domain.access import OPERATOR
    from mansard.domain.fetching.saved import SavedPages

    with open_agency() as agency:
        saved = agency.service(SavedPages)
        urls = [saved.upload(OPERATOR, Path(u).name, _content(u)) if _is_file(u) else u for u in url or []]
        try:
            ask = Ask(question=question, urls=urls, max_items=max_items)
        except ValidationError as error:
            raise BadInputError(describe_invalid(error)) from error
        answered = asyncio.run(answer(agency, OPERATOR, ask, session))
    if as_json:
        print_json(answered)
    else:
        out.print(answered.output, soft_wrap=True)


def _read(place: str, base_url: str | None, max_items: int, pages: int) -> "PageOffers":
    from mansard.domain.access import OPERATOR
    from mansard.domain.fetching import Fetched, parse_url, unpack
    from mansard.domain.offers.reading import PageSource, offers_in, read_offers

    if "://" in place:
        from mansard.runtime.tools import ToolContext
        from mansard.runtime.tracing import tool_run

        with (
            open_agency() as agency,
            tool_run(ToolContext(agency, OPERATOR, ""), "market", "extract_offers", {"url": place}) as traced,
        ):
            traced.output = page = read_offers(PageSource(agency, OPERATOR.key_id), place, max_items, pages)
            traced.outcome = "unavailable" if page.failed else "ok"
            return page
    url = str(parse_url(base_url)) if base_url else Path(place).absolute().as_uri()
    return offers_in(Fetched(url, unpack(_content(place))), url, max_items)


def _is_file(place: str) -> bool:
    try:
        return "://" not in place and Path(place).is_file()
    except OSError:
        return False


def _content(place: str) -> bytes:
    from mansard.domain.fetching import MAX_BYTES
    from mansard.domain.imports.files import read_start

    return read_start(Path(place), MAX_BYTES + 1)
