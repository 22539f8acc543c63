import asyncio
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from mansard.cli.console import AsJson, err, open_agency, out, print_json

if TYPE_CHECKING:
    from mansard.domain.chats.records import TurnResult

app = typer.Typer()


@app.command()
def chat(
    resume: Annotated[str | None, typer.Option(metavar="ID", help="The id of a chat to go on with.")] = None,
    as_json: AsJson = False,
) -> None:
    """List a property by chatting with the intake agent. One line is one message; end with Ctrl-D or "exit"."""
    from mansard.agents.intake.turns import answer
    from mansard.domain.access import OPERATOR
    from mansard.domain.chats.store import Chats
    from mansard.errors import BadInputError

    results = []
    with open_agency() as agency:
        chats = agency.service(Chats)
        chat_id = resume or chats.start(OPERATOR)
        earlier = chats.view(OPERATOR, chat_id).messages
        err.print(earlier[-1].text if earlier else "Describe the property that you want to list.", soft_wrap=True)
        while (line := _next_line()) is not None:
            try:
                results.append(asyncio.run(answer(agency, OPERATOR, chat_id, line)))
            except BadInputError as refusal:
                err.print(str(refusal))
                continue
            if not as_json:
                out.print(_as_text(results[-1]), soft_wrap=True)
    err.print(f"Go on later with: mansard chat --resume {chat_id}", soft_wrap=True)
    if as_json:
        print_json({"id": chat_id, "turns": results})


def _next_line() -> str | None:
    while True:
        if sys.stdin.isatty():
            err.print("> ", end="")
        line = sys.stdin.readline()
        if not line or line.strip().lower() in ("exit", "quit"):
            return None
        if line.strip():
            return line.replace("\0", "").encode(errors="replace").decode()


def _as_text(result: "TurnResult") -> str:
    from mansard.domain.drafts.showing import card_text

    lines = [result.reply]
    for block in result.blocks:
        if block.type in ("chips", "multi_select"):
            lines.append(f"  {block.prompt} {' | '.join(option.label for option in block.options)}")
        elif block.type == "confirmation":
            lines.insert(0, f"{card_text(block.model_copy(update={'warnings': []}))}\n")
        elif block.type == "whatsapp":
            lines.append(f"\n{block.text}")
    return "\n".join(lines) + "\n"
