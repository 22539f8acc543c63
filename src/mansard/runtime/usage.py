"""Tokens and cost of a run, and their stored history."""

from datetime import datetime
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, Field
from sqlalchemy import JSON, Column, Float, Index, Integer, Row, String, Table, case, func, select

from mansard.domain.agency import Agency
from mansard.storage.schema import Moment, metadata

if TYPE_CHECKING:
    from langchain_core.messages import AIMessage

runs = Table(
    "runs",
    metadata,
    Column("id", String, primary_key=True),
    Column("agent", String, nullable=False),
    Column("conversation_id", String, nullable=False),
    Column("key_id", String, nullable=False),
    Column("model", String, nullable=False),
    Column("model_calls", Integer, nullable=False),
    Column("input_tokens", Integer, nullable=False),
    Column("output_tokens", Integer, nullable=False),
    Column("cache_read_tokens", Integer, nullable=False),
    Column("cache_write_tokens", Integer, nullable=False),
    Column("cost_usd", Float),
    Column("latency_ms", Float, nullable=False),
    Column("ended_at", Moment, nullable=False),
    Column("trace_id", String, nullable=False, server_default=""),
    # Set for a tool that was called directly, which is no turn of its agent.
    Column("tool", String),
    Column("outcome", String, nullable=False, server_default="answered"),
    Column("steps", JSON(none_as_null=True)),
    Index(None, "conversation_id"),
    Index(None, "agent", "conversation_id"),
    Index(None, "ended_at"),
)


class Usage(BaseModel):
    model: str
    model_calls: int = 0
    input_tokens: int = Field(default=0, description="Cached tokens included")
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    cost_usd: float | None = Field(default=0.0, description="Null when the model's price is unknown")
    latency_ms: float = 0.0

    def add(self, message: "AIMessage", model_id: str | None = None) -> None:
        """`model_id` is the provider's own id for the model, where that differs from its name here."""
        if not (counted := message.usage_metadata):
            self.cost_usd = None
            return
        details: dict[str, Any] = dict(counted.get("input_token_details", {}))
        tokens = {
            "input_tokens": counted["input_tokens"],
            "output_tokens": counted["output_tokens"],
            "cache_read_tokens": details.get("cache_read") or 0,
            # Anthropic reports cache writes either in one sum or by lifetime.
            "cache_write_tokens": details.get("cache_creation")
            or sum(details.get(f"ephemeral_{life}_input_tokens") or 0 for life in ("5m", "1h")),
        }
        for name, count in tokens.items():
            setattr(self, name, getattr(self, name) + count)
        provider, _, name = self.model.partition(":")
        price = _price(provider, model_id or name, tokens)
        self.cost_usd = None if price is None or self.cost_usd is None else self.cost_usd + price

    def include(self, other: "Usage") -> None:
        """Its tokens and cost. Calls are counted as they begin, since one that fails counts too."""
        for name in _TOKENS:
            setattr(self, name, getattr(self, name) + getattr(other, name))
        self.cost_usd = None if self.cost_usd is None or other.cost_usd is None else self.cost_usd + other.cost_usd


def _price(provider: str, name: str, tokens: dict[str, int]) -> float | None:
    import genai_prices

    try:
        priced = genai_prices.calc_price(
            genai_prices.Usage(**tokens), name, provider_id={"bedrock": "aws"}.get(provider, provider)
        )
    except (LookupError, ValueError):
        return None
    return float(priced.total_price)


class Spending(BaseModel):
    turns: int
    model_calls: int
    input_tokens: int = Field(description="Cached tokens included")
    output_tokens: int
    cache_read_tokens: int
    cache_write_tokens: int
    cache_share: float = Field(description="The share of input tokens read from the cache, from 0 to 1")
    cost_usd: float | None = Field(description="Null when a model's price is unknown")


class ConversationSpending(Spending):
    conversation_id: str
    last_at: datetime


_TOKENS = ("input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens")
_SUMS = (
    (func.count() - func.count(runs.c.tool)).label("turns"),
    *(func.coalesce(func.sum(runs.c[name]), 0).label(name) for name in ("model_calls", *_TOKENS)),
    case((func.count(runs.c.cost_usd) == func.count(), func.coalesce(func.sum(runs.c.cost_usd), 0))).label("cost_usd"),
)


def total_spending(agency: Agency, agent: str) -> Spending:
    with agency.db.read() as connection:
        return Spending(**_with_cache_share(connection.execute(select(*_SUMS).where(runs.c.agent == agent)).one()))


def spending_by_conversation(agency: Agency, agent: str, limit: int) -> list[ConversationSpending]:
    """The latest conversations first."""
    last_at = func.max(runs.c.ended_at).label("last_at")
    query = (
        select(runs.c.conversation_id, last_at, *_SUMS)
        .where(runs.c.agent == agent, runs.c.tool.is_(None) | (runs.c.model_calls > 0))
        .group_by(runs.c.key_id, runs.c.conversation_id)
        .order_by(last_at.desc())
        .limit(limit)
    )
    with agency.db.read() as connection:
        return [ConversationSpending(**_with_cache_share(row)) for row in connection.execute(query)]


def _with_cache_share(row: Row[Any]) -> dict[str, Any]:
    return row._asdict() | {"cache_share": row.cache_read_tokens / row.input_tokens if row.input_tokens else 0.0}
