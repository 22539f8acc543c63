"""Runs as the database keeps them: names, times, tokens and cost, and nothing that anybody wrote."""

from datetime import datetime, timedelta
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import Row, Select, delete, insert, select, tuple_, update

from mansard.domain.access import OPERATOR, keys
from mansard.domain.agency import Agency
from mansard.domain.values import storable
from mansard.errors import NotFoundError
from mansard.runtime.tracing.spans import Kind, Outcome, Span, Trace, milliseconds
from mansard.runtime.usage import Usage, runs
from mansard.storage.bulk import batches
from mansard.storage.schema import now

_EXPIRED_AT_ONCE = 400


class RunStep(BaseModel):
    id: str = Field(description="Its span id in the trace")
    parent_id: str | None = None
    kind: Kind
    name: str
    start_ms: float = Field(description="Since the run began")
    duration_ms: float
    outcome: Outcome
    detail: str | None = Field(default=None, description="Why a model or a limit failed")
    usage: Usage | None = Field(default=None, description="Of a model call")


class RunSummary(BaseModel):
    id: str
    trace_id: str = Field(description="As a collector knows it")
    agent: str
    tool: str | None = Field(description="For a tool that was called directly, with no agent")
    outcome: Outcome
    conversation_id: str
    key_id: str
    caller: str = Field(description="The key's name")
    ended_at: datetime
    usage: Usage


class RunDetail(RunSummary):
    steps: list[RunStep] | None = Field(description="In the order begun. Null once they have expired or been erased")


class History:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._kept_for = timedelta(days=agency.settings.keep_steps_days)

    def add(self, trace: Trace) -> None:
        root, leading = trace.root, trace.leading
        row = {
            "id": trace.run_id,
            "trace_id": trace.trace_id,
            "agent": trace.agent,
            "tool": root.name if leading.kind == "tool" else None,
            "outcome": leading.outcome,
            "conversation_id": storable(trace.conversation_id),
            "key_id": trace.key_id,
            "ended_at": now(),
            "steps": [_stored(each, root.started) for each in trace.spans] if self._kept_for else None,
        }
        with self._db.write_lightly() as connection:
            connection.execute(insert(runs), row | trace.usage().model_dump())

    def latest(
        self,
        *,
        agent: str | None = None,
        outcomes: list[Outcome] | None = None,
        conversation_id: str | None = None,
        before: str | None = None,
        limit: int = 50,
    ) -> list[RunSummary]:
        """The latest first. `before` is the id of the last run seen."""
        query = _with_callers(*(column for column in runs.c if column is not runs.c.steps))
        if agent:
            query = query.where(runs.c.agent == agent)
        if outcomes:
            query = query.where(runs.c.outcome.in_(outcomes))
        if conversation_id:
            query = query.where(runs.c.conversation_id == conversation_id)
        if before:
            last = self.get(before)
            query = query.where(tuple_(runs.c.ended_at, runs.c.id) < (last.ended_at, last.id))
        with self._db.read() as connection:
            rows = connection.execute(query.order_by(runs.c.ended_at.desc(), runs.c.id.desc()).limit(limit))
            return [RunSummary(**_described(row)) for row in rows]

    def get(self, run_id: str) -> RunDetail:
        with self._db.read() as connection:
            row = connection.execute(_with_callers(runs).where(runs.c.id == run_id)).first()
        if row is None:
            raise NotFoundError("No such run")
        return RunDetail(**_described(row))

    def expire(self, moment: datetime) -> None:
        """Old runs lose their steps and keep their cost. A direct tool call that used no model goes whole."""
        is_free_call = runs.c.tool.is_not(None) & (runs.c.model_calls == 0)
        old = select(runs.c.id).where(runs.c.ended_at < moment - self._kept_for)
        with self._db.read() as connection:
            ids = connection.scalars(old.where(runs.c.steps.is_not(None) | is_free_call)).all()
        # In small transactions, so that no turn waits long for SQLite's one writer.
        for batch in batches(ids, _EXPIRED_AT_ONCE):
            some = runs.c.id.in_(batch)
            with self._db.write() as connection:
                connection.execute(delete(runs).where(some, is_free_call))
                connection.execute(update(runs).where(some).values(steps=None))


def _stored(span: Span, run_started: int) -> dict[str, Any]:
    step = {
        "id": span.id,
        "parent_id": span.parent_id,
        "kind": span.kind,
        "name": span.name,
        "start_ms": milliseconds(span.started - run_started),
        "duration_ms": milliseconds(span.ended - span.started),
        "outcome": span.outcome,
        "detail": span.explanation and storable(span.explanation),
        "usage": span.usage and span.usage.model_dump(exclude_defaults=True),
    }
    return {name: value for name, value in step.items() if value is not None}


def _with_callers(*columns: Any) -> Select[Any]:
    return select(*columns, keys.c.name.label("caller")).outerjoin_from(runs, keys, keys.c.id == runs.c.key_id)


def _described(row: Row[Any]) -> dict[str, Any]:
    caller = OPERATOR.name if row.key_id == OPERATOR.key_id else row.caller or row.key_id
    return row._asdict() | {"caller": caller, "usage": Usage.model_validate(row, from_attributes=True)}
