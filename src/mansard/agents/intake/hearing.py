"""Storing a broker's message. One that is sent again after a crash is heard once, and answered from the same draft."""

from dataclasses import dataclass

from pydantic import BaseModel

from mansard.domain.chats.blocks import Confirmation
from mansard.domain.chats.records import Message, TurnResult
from mansard.domain.chats.store import Chats, OpenChat
from mansard.domain.drafts.acts import is_plain_yes
from mansard.domain.drafts.draft import Bench
from mansard.errors import ConflictError
from mansard.runtime.tools import ToolContext
from mansard.storage.attempts import Effect, earlier_outcome
from mansard.storage.files import Files, StoredFile

REMEMBERED_MESSAGES = 40
REPLY = "chat reply"


@dataclass(frozen=True)
class Heard:
    number: int
    earlier: list[Message]
    audio_id: str | None
    approves: str | None
    """The hash of the card to which this message is a plain yes."""
    answer: TurnResult | None
    """What an earlier attempt at the same request replied."""


class _Moment(BaseModel):
    """The chat just after the message."""

    number: int
    audio_id: str | None
    approves: str | None
    bench: Bench


def hear(context: ToolContext, text: str, audio: StoredFile | None) -> Heard:
    hearing, answered = Effect("chat message"), earlier_outcome(REPLY)
    with context.agency.service(Chats).editing(context.caller, context.conversation_id) as chat:
        messages = chat.last(REMEMBERED_MESSAGES)
        if hearing.earlier:
            moment = _Moment.model_validate(hearing.earlier)
            if not (answered or moment.approves):
                _return_to(moment, chat, latest=max(messages))
        else:
            audio_id = Files(context.agency.db).put(audio, chat.connection) if audio else None
            number = chat.hear(Message(role="broker", text=text, audio_id=audio_id))
            approves = _card_on_screen(chat.bench, [*messages.values()]) if is_plain_yes(text) else None
            moment = _Moment(number=number, audio_id=audio_id, approves=approves, bench=chat.bench)
            hearing.record(chat.connection, moment)
    earlier = [message for number, message in messages.items() if number < moment.number]
    answer = TurnResult.model_validate(answered) if answered else None
    return Heard(moment.number, earlier, moment.audio_id, moment.approves, answer)


def _card_on_screen(bench: Bench, messages: list[Message]) -> str | None:
    shown = [block.preview_hash for last in messages[-1:] for block in last.blocks if isinstance(block, Confirmation)]
    return bench.previewed if bench.previewed in shown else None


def _return_to(moment: _Moment, chat: OpenChat, latest: int) -> None:
    """Undo what the interrupted attempt did to the draft, so that the message does not count twice."""
    if latest != moment.number or chat.bench.last_listing_id != moment.bench.last_listing_id:
        raise ConflictError("This message was interrupted, and the chat has moved on since. Send it as a new one")
    chat.bench = moment.bench
