"""Begins and ends a run."""

import asyncio
import logging
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from mansard.domain.access import Role
from mansard.runtime.tracing.exports import Exports
from mansard.runtime.tracing.history import History
from mansard.runtime.tracing.spans import Kind, Remote, Span, Trace, current, span
from mansard.storage.schema import new_id

if TYPE_CHECKING:
    from mansard.runtime.tools import ToolContext

log = logging.getLogger(__name__)

# W3C Trace Context. Only a version after 00 may have more fields, and no id is all zeros.
_TRACEPARENT = re.compile(
    r"(?!ff|00.{54})[0-9a-f]{2}-(?!0{32})([0-9a-f]{32})-(?!0{16})([0-9a-f]{16})-([0-9a-f]{2})(?:-.*)?"
)
_SAMPLED = 1
_LONGEST_USER_ID = 200
_origin: ContextVar[tuple[str | None, str | None]] = ContextVar("origin", default=(None, None))


@contextmanager
def called_from(traceparent: str | None, user_id: str | None = None) -> Iterator[None]:
    """What a request says about itself, for the run that it begins."""
    token = _origin.set((traceparent, user_id))
    try:
        yield
    finally:
        _origin.reset(token)


def current_run_id() -> str | None:
    return found[0].run_id if (found := current()) else None


def agent_run(context: "ToolContext", agent: str, message: Any = None) -> "Recording":
    return Recording(context, agent, "agent", agent, message)


def tool_run(context: "ToolContext", agent: str, tool: str, arguments: Any) -> "Recording":
    return Recording(context, agent, "tool", tool, arguments)


class Recording:
    """A span of the current run, or else the root of a new one. On an event loop, enter it with `async with`."""

    def __init__(self, context: "ToolContext", agent: str, kind: Kind, name: str, input: Any) -> None:
        self._exports = context.agency.service(Exports)
        self._history = context.agency.service(History)
        self._trace = None if current() else _begin(context, agent)
        self._span = span(kind, name, input, root_of=self._trace)

    def __enter__(self) -> Span:
        return self._span.__enter__()

    def __exit__(self, *raised: Any) -> None:
        self._span.__exit__(*raised)
        if self._trace:
            self._keep(_ended(self._trace))

    async def __aenter__(self) -> Span:
        return self._span.__enter__()

    async def __aexit__(self, *raised: Any) -> None:
        self._span.__exit__(*raised)
        if self._trace:
            # A run that is cancelled has cost something too.
            await asyncio.shield(asyncio.get_running_loop().run_in_executor(None, self._keep, _ended(self._trace)))

    def _keep(self, trace: Trace) -> None:
        """The work is done and may have filed a ticket, so no failure here may take its answer away."""
        try:
            self._exports.send(trace)
        except Exception:
            log.exception("The trace of %s was not sent", trace.run_id)
        try:
            self._history.add(trace)
        except Exception as error:
            log.warning("%s and its cost were not stored: %s", trace.run_id, type(error).__name__)


def _begin(context: "ToolContext", agent: str) -> Trace:
    caller, (traceparent, user_id) = context.caller, _origin.get()
    trace = Trace(new_id("run"), secrets.token_hex(16), agent, context.conversation_id, caller.key_id, caller.key_id)
    found = _TRACEPARENT.fullmatch((traceparent or "").strip())
    remote = Remote(found[1], found[2], sampled=bool(int(found[3], 16) & _SAMPLED)) if found else None
    if not caller.may(Role.BROKER):
        # These keys are public. Their holders may not pose as a user, join another's trace or choose to go unsampled.
        trace.link = remote
        return trace
    if remote:
        trace.parent, trace.trace_id = remote, remote.trace_id
    if user_id:
        trace.user_id = user_id[:_LONGEST_USER_ID]
    return trace


def _ended(trace: Trace) -> Trace:
    """A copy, since a thread that a timeout left behind may still be inside its span."""
    trace.is_over = True
    end = trace.root.ended
    spans = [
        each if 0 < each.ended <= end else replace(each, ended=end, outcome="cancelled")
        for each in list(trace.spans)
        if each.started <= end
    ]
    return replace(trace, spans=spans)
