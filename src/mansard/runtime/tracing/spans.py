"""The spans of a run. They are plain records: OpenTelemetry is loaded only to send them somewhere."""

import secrets
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from time import perf_counter_ns, time_ns
from typing import Any, Literal

from mansard.errors import MansardError
from mansard.runtime.failure import FailureKind, RunFailedError
from mansard.runtime.usage import Usage

Kind = Literal["agent", "model", "tool", "guard", "step"]
Outcome = Literal["ok", "answered", "handed_off", "asked", "refused", "unavailable", "cancelled"] | FailureKind
SUCCESSES: tuple[Outcome, ...] = ("ok", "answered", "handed_off", "asked")
_SERVER_ERROR = 500


@dataclass(frozen=True)
class Remote:
    """The span of another service that made the request."""

    trace_id: str
    span_id: str
    sampled: bool


@dataclass(slots=True)
class Span:
    kind: Kind
    name: str
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    parent_id: str | None = None
    # Nanoseconds since the epoch.
    started: int = 0
    ended: int = 0
    outcome: Outcome = "ok"
    # Why a model or a limit failed, in Mansard's words.
    detail: str | None = None
    # The provider's own explanation. It is stored, but may repeat the prompt and so is sent only as content.
    quote: str | None = None
    usage: Usage | None = None
    call_id: str | None = None
    # What people and models wrote. It is never stored, and sent only to a receiver that may have it.
    input: Any = None
    output: Any = None
    complaint: str | None = None

    @property
    def failed(self) -> bool:
        return self.outcome not in SUCCESSES

    @property
    def explanation(self) -> str | None:
        return f"{self.detail}: {self.quote}" if self.quote else self.detail

    @property
    def problem(self) -> str:
        """What a receiver shows for a span that failed."""
        return self.explanation or self.complaint or self.outcome

    def fail(self, error: BaseException) -> None:
        if isinstance(error, RunFailedError):
            self.outcome = error.kind
            # A guard's faults quote the draft.
            self.detail, self.complaint = (None, error.detail) if error.kind == "guard" else (error.cause, None)
            self.quote = error.quote or None
        elif isinstance(error, MansardError):
            self.outcome = "refused" if error.status < _SERVER_ERROR else "unavailable"
            self.complaint = str(error)
        elif isinstance(error, Exception):
            self.outcome, self.detail = "internal_error", type(error).__name__
        else:
            self.outcome = "cancelled"

    def judge(self, faults: list[str]) -> None:
        """For a guard."""
        self.output = {"passed": not faults, "faults": faults}
        self.outcome = "guard" if faults else "ok"


@dataclass
class Trace:
    run_id: str
    trace_id: str
    agent: str
    conversation_id: str
    key_id: str
    user_id: str
    parent: Remote | None = None
    # In place of a parent, for a caller whom anyone can be.
    link: Remote | None = None
    # In the order begun, so the root is first.
    spans: list[Span] = field(default_factory=list)
    is_over: bool = False
    _epoch: int = field(default_factory=lambda: time_ns() - perf_counter_ns())

    def clock(self) -> int:
        """The time, by a clock that no adjustment moves during the run."""
        return self._epoch + perf_counter_ns()

    @property
    def root(self) -> Span:
        return self.spans[0]

    @property
    def leading(self) -> Span:
        """The span that says how the run ended: its agent's, unless it was a tool call alone."""
        return next((each for each in self.spans if each.kind == "agent"), self.root)

    def usage(self) -> Usage:
        calls = [each.usage for each in self.spans if each.usage]
        model = next((call.model for call in calls if call.model != "builtin"), "builtin")
        total = Usage(model=model, model_calls=len(calls))
        for call in calls:
            total.include(call)
        total.latency_ms = milliseconds(self.root.ended - self.root.started)
        return total


def milliseconds(nanoseconds: int) -> float:
    return round(nanoseconds / 1e6, 2)


_current: ContextVar[tuple[Trace, Span] | None] = ContextVar("span", default=None)


def current() -> tuple[Trace, Span] | None:
    found = _current.get()
    return None if found is None or found[0].is_over else found


def current_span() -> Span:
    """Outside a run, one that nobody reads."""
    return found[1] if (found := current()) else Span("step", "untraced")


@contextmanager
def span(kind: Kind, name: str, input: Any = None, *, root_of: Trace | None = None) -> Iterator[Span]:
    """A span below the current one. A tool or agent that the layer above has already opened is not opened twice."""
    trace, parent = (root_of, None) if root_of else current() or (None, None)
    if trace is None:
        yield Span(kind, name)
        return
    if parent and (parent.kind, parent.name) == (kind, name):
        opened = parent
    else:
        outcome: Outcome = "answered" if kind == "agent" else "ok"
        parent_id = parent.id if parent else None
        opened = Span(kind, name, parent_id=parent_id, started=trace.clock(), outcome=outcome, input=input)
        trace.spans.append(opened)
    token = _current.set((trace, opened))
    try:
        yield opened
    except BaseException as error:
        # An approval pauses the graph with an exception, and a span that knows why it failed knows best.
        if opened.outcome in ("ok", "answered"):
            opened.fail(error)
        raise
    finally:
        _current.reset(token)
        if opened is not parent:
            opened.ended = trace.clock()


@contextmanager
def model_call(model: str, messages: Any) -> Iterator[tuple[Span, Usage]]:
    """A run's tokens and cost are the sum of what its callers add to these usages."""
    with span("model", model, messages) as call:
        call.usage = Usage(model=model, model_calls=1)
        yield call, call.usage


@contextmanager
def tool_call(call: Mapping[str, Any], known: Container[str]) -> Iterator[Span]:
    """One that a model asked for. A name that it made up could be any text, and so is not kept."""
    with span("tool", call["name"] if call["name"] in known else "unknown_tool", call["args"]) as opened:
        opened.call_id = call["id"]
        yield opened
