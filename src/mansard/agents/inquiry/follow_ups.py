"""After a colleague has replied, what the inquirer says next is most likely meant for them."""

from collections.abc import Collection

from mansard.agents.inquiry.replies.voice import Voice
from mansard.domain.tickets import Ticket, Tickets
from mansard.errors import MansardError, OutageError
from mansard.language.detect import detect_language
from mansard.runtime.tools import ToolContext

# What the desk says when it can make nothing of a message.
_AT_A_LOSS = ("asides.unclear", "asides.off_topic", "asides.contact", "ask.which")


def pass_on(context: ToolContext, said: str, already: Collection[str]) -> list[Ticket]:
    """Add a message to the tickets that wait for one, which opens them again."""
    if context.agency.settings.read_only:
        return []
    tickets = context.agency.service(Tickets)
    whose = (context.caller.key_id, context.conversation_id)
    waiting = [t for t in tickets.open_in(*whose) if t.status == "waiting" and t.ticket_id not in already]
    try:
        return [amended for ticket in waiting for amended in tickets.add(*whose, ticket.ticket_id, None, said)]
    except OutageError:
        raise
    except MansardError:
        # Closed meanwhile, or full. The colleague still finds the message in the conversation.
        return []


def acknowledged(reply: str) -> str:
    voice = Voice(detect_language(reply))
    is_at_a_loss = reply.startswith(tuple(map(voice.say, _AT_A_LOSS)))
    return voice.say("passed_on") if is_at_a_loss else f"{reply}\n\n{voice.say('passed_on')}"
