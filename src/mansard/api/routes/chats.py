"""A broker's chats with the intake agent."""

from typing import Annotated

from fastapi import APIRouter, Response, UploadFile
from pydantic import BaseModel, Field, StringConstraints

from mansard.agents.intake import turns
from mansard.api.admission import HEAVY, TURN
from mansard.api.auth import Broker, TheAgency
from mansard.api.idempotency import RESUMABLE
from mansard.domain.chats.records import ChatSummary, ChatView, Confirmed, TurnResult, VoiceResult
from mansard.domain.chats.store import Chats
from mansard.domain.values import Text

router = APIRouter(tags=["intake"])


class NewChat(BaseModel):
    id: str


class BrokerMessage(BaseModel):
    text: Text = Field(examples=["2bhk for rent in Bandra West, 850 carpet, 1.2L"])


class Approval(BaseModel):
    preview_hash: Annotated[Text, StringConstraints(max_length=200)]


@router.post("/api/chats", dependencies=[RESUMABLE])
def start_chat(agency: TheAgency, caller: Broker) -> NewChat:
    return NewChat(id=agency.service(Chats).start(caller))


@router.get("/api/chats")
def list_chats(agency: TheAgency, caller: Broker) -> list[ChatSummary]:
    """This key's chats, latest first."""
    return agency.service(Chats).all(caller)


@router.get("/api/chats/{chat_id}")
def read_chat(chat_id: str, agency: TheAgency, caller: Broker) -> ChatView:
    return agency.service(Chats).view(caller, chat_id)


@router.delete("/api/chats/{chat_id}", status_code=204)
def delete_chat(chat_id: str, agency: TheAgency, caller: Broker) -> None:
    """Deletes its messages, voice notes and drafts. The listings that it created stay."""
    agency.service(Chats).delete(caller, chat_id)


@router.post("/api/chats/{chat_id}/messages", dependencies=[TURN, RESUMABLE])
async def send_message(chat_id: str, body: BrokerMessage, agency: TheAgency, caller: Broker) -> TurnResult:
    """At most 6,000 characters. A plain "yes" to the card that was just shown approves it."""
    return await turns.answer(agency, caller, chat_id, body.text)


@router.post("/api/chats/{chat_id}/confirm", dependencies=[RESUMABLE])
def confirm_preview(chat_id: str, body: Approval, agency: TheAgency, caller: Broker) -> Confirmed:
    """The broker's tap on the card. 409 if there is no such current preview; a repeat gives the same listing."""
    return turns.confirm(agency, caller, chat_id, body.preview_hash)


@router.post("/api/chats/{chat_id}/voice", dependencies=[HEAVY, RESUMABLE])
async def send_voice_note(chat_id: str, file: UploadFile, agency: TheAgency, caller: Broker) -> VoiceResult:
    """A voice note of at most five minutes. It is transcribed on this server and answered like a message."""
    return await turns.answer_voice(agency, caller, chat_id, await file.read())


@router.post("/api/chats/{chat_id}/plan", dependencies=[HEAVY])
def attach_plan(chat_id: str, file: UploadFile, agency: TheAgency, caller: Broker) -> TurnResult:
    """A floor plan of at most 64 MB. It fills in rooms and area, and is linked to the listing on approval."""
    return turns.answer_plan(agency, caller, chat_id, file.file.read(), file.filename or "plan")


@router.get("/api/chats/{chat_id}/voice/{audio_id}", response_class=Response)
def replay_voice_note(chat_id: str, audio_id: str, agency: TheAgency, caller: Broker) -> Response:
    audio = agency.service(Chats).audio(caller, chat_id, audio_id)
    return Response(audio.content, media_type=audio.media_type)
