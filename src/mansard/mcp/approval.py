"""A person's approval, asked for through the MCP client and never through the model."""

import asyncio
import hashlib
from collections.abc import Mapping
from functools import partial
from typing import Any

from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from mansard.errors import ForbiddenError
from mansard.runtime.tools import AnyTool, Approval, Arguments, Pause, ToolContext

_QUESTION = "approval"
_FORM = {
    "type": "object",
    "properties": {"approve": {"type": "boolean", "title": "Approve", "default": False}},
    "required": ["approve"],
}


def can_elicit(request: ServerRequestContext[Any]) -> bool:
    capabilities = request.session.client_capabilities
    offered = capabilities.elicitation if capabilities else None
    # An empty capability dates from before there were modes, and means forms.
    if offered is None or (offered.form is None and offered.url is not None):
        return False
    return request.protocol_version in MODERN_PROTOCOL_VERSIONS or request.session.can_send_request


async def obtain(
    approval: Approval[Any],
    context: ToolContext,
    arguments: Arguments,
    request: ServerRequestContext[Any],
    call: types.CallToolRequestParams,
) -> types.InputRequiredResult | None:
    """Grants the approval, raises if it is refused, or gives the question that the client must answer first."""
    question = await asyncio.to_thread(approval.describe, context, arguments)
    answer: object
    if request.protocol_version in MODERN_PROTOCOL_VERSIONS:
        # The answer comes with a repeat of the call, and counts only for the words that the person saw.
        shown = hashlib.sha256(f"{call.name}\n{arguments.model_dump_json()}\n{question}".encode()).hexdigest()
        answer = (call.input_responses or {}).get(_QUESTION)
        if answer is None or call.request_state != shown:
            return types.InputRequiredResult(input_requests={_QUESTION: _ask(question)}, request_state=shown)
    else:
        answer = await request.session.elicit_form(question, _FORM, related_request_id=request.request_id)
        if question != await asyncio.to_thread(approval.describe, context, arguments):
            raise ForbiddenError("This changed while the person was being asked, so nothing was done. Ask again")
    if not _approves(answer):
        raise ForbiddenError("The person did not approve, so nothing was done. Do not ask again unless they say so")
    await asyncio.to_thread(approval.grant, context, arguments)
    return None


async def through_pauses(
    tool: AnyTool,
    pause: Pause[Any],
    context: ToolContext,
    request: ServerRequestContext[Any],
    call: types.CallToolRequestParams,
) -> Any:
    """The tool's result once the person has answered what it paused for, or the questions for the client.

    A question that the person dismisses stays open, and the result says where to answer it."""
    if call.request_state:
        decisions = _decisions(call.input_responses or {})
        result = await asyncio.to_thread(pause.resume, context, call.request_state, decisions)
        if len(decisions) < len(call.input_responses or {}) or not decisions:
            return result
    else:
        result = await asyncio.to_thread(tool.call, context, call.arguments or {})
    while True:
        handle, questions = pause.waits_for(result)
        if not questions:
            return result
        if request.protocol_version in MODERN_PROTOCOL_VERSIONS:
            asks: dict[str, Any] = {name: _ask(question) for name, question in questions.items()}
            return types.InputRequiredResult(input_requests=asks, request_state=handle)
        elicit = partial(request.session.elicit_form, related_request_id=request.request_id)
        decisions = _decisions({name: await elicit(question, _FORM) for name, question in questions.items()})
        result = await asyncio.to_thread(pause.resume, context, handle, decisions)
        if len(decisions) < len(questions):
            return result


def _ask(question: str) -> types.ElicitRequest:
    return types.ElicitRequest(params=types.ElicitRequestFormParams(message=question, requested_schema=_FORM))


def _decisions(answers: Mapping[str, object]) -> dict[str, bool]:
    given = {name: answer for name, answer in answers.items() if isinstance(answer, types.ElicitResult)}
    return {name: _approves(answer) for name, answer in given.items() if answer.action != "cancel"}


def _approves(answer: object) -> bool:
    if not isinstance(answer, types.ElicitResult) or answer.action != "accept":
        return False
    return (answer.content or {}).get("approve") is True
