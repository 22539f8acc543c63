"""A person's approval, asked for through the MCP client and never through the model."""

import asyncio
import hashlib
from typing import Any

from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from mansard.errors import ForbiddenError
from mansard.runtime.tools import Approval, Arguments, ToolContext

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
            ask = types.ElicitRequest(params=types.ElicitRequestFormParams(message=question, requested_schema=_FORM))
            return types.InputRequiredResult(input_requests={_QUESTION: ask}, request_state=shown)
    else:
        answer = await request.session.elicit_form(question, _FORM, related_request_id=request.request_id)
        if question != await asyncio.to_thread(approval.describe, context, arguments):
            raise ForbiddenError("This changed while the person was being asked, so nothing was done. Ask again")
    if not _approves(answer):
        raise ForbiddenError("The person did not approve, so nothing was done. Do not ask again unless they say so")
    await asyncio.to_thread(approval.grant, context, arguments)
    return None


def _approves(answer: object) -> bool:
    if not isinstance(answer, types.ElicitResult) or answer.action != "accept":
        return False
    return (answer.content or {}).get("approve") is True
