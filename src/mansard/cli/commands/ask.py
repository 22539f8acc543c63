import json
from typing import Annotated

import typer

from mansard.cli.console import AsJson, open_agency, out, print_json
from mansard.errors import BadInputError, describe_invalid

app = typer.Typer()


@app.command()
def ask(
    text: Annotated[str, typer.Argument(help="The inquiry, in English or German.")],
    listing: Annotated[str | None, typer.Option(metavar="ID", help="The listing that it is about.")] = None,
    conversation: Annotated[
        str | None, typer.Option(metavar="NAME", help="Any name. Inquiries that share it are one conversation.")
    ] = None,
    trace: Annotated[bool, typer.Option("--trace", help="Show each tool call.")] = False,
    as_json: AsJson = False,
) -> None:
    """Ask about a listing or a policy, as a renter would."""
    import asyncio

    from pydantic import ValidationError

    from mansard.domain.access import OPERATOR
    from mansard.domain.knowledge import Knowledge

    with open_agency() as agency:
        agency.service(Knowledge).prepare_if_converted()
        from mansard.agents.inquiry.desk import Inquiry, answer

        try:
            inquiry = Inquiry(inquiry=text, listing_id=listing, conversation_id=conversation)
        except ValidationError as error:
            raise BadInputError(describe_invalid(error)) from error
        result = asyncio.run(answer(agency, OPERATOR, inquiry))
    if as_json:
        print_json(result)
        return
    for step in result.trace if trace else ():
        out.print(
            f"{step.tool} {json.dumps(step.arguments, ensure_ascii=False)} ({step.duration_ms:g} ms)", style="bold"
        )
        out.print(step.error or json.dumps(step.result, ensure_ascii=False), end="\n\n", style="dim", soft_wrap=True)
    out.print(result.reply, soft_wrap=True)
    notes = [f"[{citation.chunk_id}] {citation.text}" for citation in result.citations]
    notes += [f"Ticket {handoff.ticket_id}: {handoff.reason}" for handoff in result.handoffs]
    if notes:
        out.print("", *notes, sep="\n", style="dim", soft_wrap=True)
