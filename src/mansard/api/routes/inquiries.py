"""The inquiry desk."""

from typing import Annotated

from fastapi import APIRouter, Path
from sse_starlette import EventSourceResponse

from mansard.agents.inquiry.desk import Inquiry, InquiryResult, answer, check_conversation
from mansard.api.admission import TurnPlace
from mansard.api.auth import TheAgency, Visitor
from mansard.api.idempotency import RESUMABLE
from mansard.api.streams import stream_turn
from mansard.domain.conversations import Conversations, Exchange
from mansard.runtime.run import Emit
from mansard.runtime.turns import Turns

router = APIRouter(tags=["inquiry"])

_SHOWN_EXCHANGES = 200


@router.post(
    "/inquiries",
    dependencies=[RESUMABLE],
    response_class=EventSourceResponse,
    responses={200: {"model": InquiryResult, "description": "Events; this is the data of the last one, `result`"}},
)
async def inquire(agency: TheAgency, caller: Visitor, inquiry: Inquiry, place: TurnPlace) -> EventSourceResponse:
    """Server-sent events: `trace` per tool call, `guard` per draft, then `result` or `error`.

    A visitor gets only the last."""
    check_conversation(caller, inquiry)

    async def work(emit: Emit) -> None:
        with place.hand_over():
            result = await answer(agency, caller, inquiry, emit)
        await emit("result", result.model_dump(mode="json"))

    return stream_turn(agency, caller, await agency.service(Turns).start(caller, work))


@router.get("/api/conversations/{conversation_id}")
def get_conversation(
    agency: TheAgency, caller: Visitor, conversation_id: Annotated[str, Path(max_length=200)]
) -> list[Exchange]:
    """The last 200 exchanges of one of this key's conversations, with the cited text as it stood then."""
    return agency.service(Conversations).last(caller.key_id, conversation_id, _SHOWN_EXCHANGES)
