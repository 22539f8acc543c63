"""The tool registry over HTTP."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Body, Header, Request, Response

from mansard.agents import registry
from mansard.api.admission import move_to
from mansard.api.auth import TheAgency, Visitor
from mansard.api.idempotency import allow_resuming
from mansard.runtime.tools import CONVERSATION_ID, ToolContext, ToolDescription, default_conversation

router = APIRouter(tags=["tools"])


@router.get("/api/tools")
def list_tools(caller: Visitor) -> list[ToolDescription]:
    """The tools that this key may call."""
    return [tool.described for tool in registry() if caller.may(tool.role)]


@router.post("/api/tools/{name}")
async def call_tool(
    name: str,
    agency: TheAgency,
    caller: Visitor,
    request: Request,
    response: Response,
    arguments: Annotated[dict[str, Any] | None, Body()] = None,
    x_session_id: Annotated[str | None, Header(pattern=CONVERSATION_ID)] = None,
) -> dict[str, Any]:
    """Call a tool with its arguments. `X-Session-Id` names the conversation, in the request and in the response."""
    conversation_id = x_session_id or default_conversation(caller)
    tool, context = registry()[name], ToolContext(agency, caller, conversation_id)
    if tool.resumable:
        allow_resuming()
    with move_to(tool.places(agency), request):
        result = await asyncio.to_thread(lambda: tool.call(context, arguments or {}).model_dump(mode="json"))
    if conversation_id:
        response.headers["X-Session-Id"] = conversation_id
    return dict(result)
