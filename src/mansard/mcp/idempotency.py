"""A tool call with an idempotency key runs once, and a repeat gets its first result."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from mcp import types
from mcp.server.context import ServerRequestContext

from mansard.domain.idempotency.attempting import HEADER, attempting, claim_or_answer, seal_for
from mansard.domain.idempotency.store import MAX_KEPT_BYTES, KeyedRequests
from mansard.errors import MansardError, OutageError
from mansard.runtime.tools import AnyTool, ToolContext

KEY_IN_META = "mansard/idempotency-key"
REPLAYED_IN_META = "mansard/replayed"

Answer = types.CallToolResult | types.InputRequiredResult


async def once(
    run: Callable[[], Awaitable[Answer]],
    tool: AnyTool,
    context: ToolContext,
    api_secret: str,
    request: ServerRequestContext[Any],
    call: types.CallToolRequestParams,
) -> Answer:
    headers = getattr(request.request, "headers", {})
    # Many clients send the same headers with every message, which must not stop their reads.
    key = (request.meta or {}).get(KEY_IN_META, headers.get(HEADER) if tool.writes else None)
    if key is None:
        return await run()
    # Without the MCP session, since a client that has lost its connection retries in a new one.
    fingerprint = json.dumps(["mcp", tool.name, call.arguments or {}, headers.get("X-Session-Id")], sort_keys=True)
    claim = await claim_or_answer(context.agency, seal_for(context.caller, api_secret, key), fingerprint)
    if isinstance(claim, bytes):
        return types.CallToolResult.model_validate_json(claim).model_copy(update={"meta": {REPLAYED_IN_META: True}})
    claim.is_resumable = tool.resumable
    claim.round = call.model_dump_json(include={"request_state", "input_responses"})
    store = context.agency.service(KeyedRequests)
    async with attempting(context.agency, claim):
        try:
            answer = await run()
        except MansardError as refusal:
            if tool.approval and not refusal.retry_after:
                await asyncio.to_thread(store.suspend, claim)
            raise
        # The work has committed, so its result goes out even if it cannot be kept.
        with suppress(OutageError):
            # An error that is returned and not raised gives the link for an approval.
            if isinstance(answer, types.InputRequiredResult) or answer.is_error:
                await asyncio.to_thread(store.suspend, claim)
            else:
                kept = answer.model_dump_json(by_alias=True).encode()
                await asyncio.to_thread(store.answer, claim, kept if len(kept) <= MAX_KEPT_BYTES else None)
        return answer
