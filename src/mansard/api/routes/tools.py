"""The tool registry over HTTP."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Header, Response

from mansard.agents import registry
from mansard.api.auth import TheAgency, Visitor
from mansard.runtime.tools import CONVERSATION_ID, ToolContext, ToolDescription, default_conversation

router = APIRouter(tags=["tools"])


@router.get("/api/tools")
def list_tools(caller: Visitor) -> list[ToolDescription]:
    """The tools that this key may call."""
    return [tool.described for tool in registry() if caller.may(tool.role)]


@router.post("/api/tools/{name}")
def call_tool(
    name: str,
    agency: TheAgency,
    caller: Visitor,
    response: Response,
    arguments: Annotated[dict[str, Any] | None, Body()] = None,
    x_session_id: Annotated[str | None, Header(pattern=CONVERSATION_ID)] = None,
) -> dict[str, Any]:
    """Call a tool with its arguments. `X-Session-Id` names the conversation, in the request and in the response."""
    conversation_id = x_session_id or default_conversation(caller)
    result = registry()[name].call(ToolContext(agency, caller, conversation_id), arguments or {})
    if conversation_id:
        response.headers["X-Session-Id"] = conversation_id
    return dict(result.model_dump(mode="json"))
