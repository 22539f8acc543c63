from typing import Annotated

import typer

from mansard.cli.console import AsJson, open_agency, out, print_json
from mansard.errors import BadInputError, UpstreamError, describe_invalid

app = typer.Typer()
outbox = typer.Typer(help="Send news of tickets and listings by e-mail or webhook.", no_args_is_help=True)
app.add_typer(outbox, name="outbox")


@outbox.command()
def add(
    address: Annotated[str, typer.Argument(help="An e-mail address, or a webhook's URL.")],
    events: Annotated[
        list[str] | None,
        typer.Option("--event", metavar="EVENT", help="Only this event, such as ticket.created. Repeatable."),
    ] = None,
    language: Annotated[str, typer.Option(metavar="en|de", help="The language of e-mails.")] = "en",
    as_json: AsJson = False,
) -> None:
    """Add a destination, and queue a test message for it."""
    from pydantic import ValidationError

    from mansard.domain.access import OPERATOR
    from mansard.domain.outbox import Outbox
    from mansard.domain.outbox.destinations import Destinations
    from mansard.domain.outbox.records import NewDestination

    try:
        new = NewDestination.model_validate({"address": address, "events": events or None, "language": language})
    except ValidationError as error:
        raise BadInputError(describe_invalid(error)) from error
    with open_agency() as agency:
        added = agency.service(Destinations).add(OPERATOR, new)
        agency.service(Outbox).test(added.id)
    if as_json:
        print_json(added)
        return
    out.print(f"{added.address} is told of {', '.join(added.events)}. A test message is queued.")
    if added.secret:
        out.print(f"Its signing secret, shown only now: {added.secret}", soft_wrap=True)


@outbox.command()
def send(
    retry: Annotated[
        bool, typer.Option(show_default=False, help="Also send what has failed, without waiting.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Send what is due. A running server does this by itself."""
    from mansard.domain.outbox import Outbox
    from mansard.domain.outbox.courier import Courier

    with open_agency() as agency:
        if retry:
            agency.service(Outbox).retry_all()
        agency.service(Courier).send_due()
        latest = agency.service(Outbox).latest()
    if as_json:
        print_json(latest)
    else:
        out.print(", ".join(f"{count:,} {status}" for status, count in latest.counts.items()))
    if failure := next((delivery for delivery in latest.deliveries if delivery.error), None):
        raise UpstreamError(f"Not delivered to {failure.address}: {failure.error}")
