"""Tokens and cost of a run, and their stored history."""

from typing import Any

from langchain_core.messages import AIMessage
from pydantic import BaseModel, Field
from sqlalchemy import Column, Float, Index, Integer, String, Table, insert

from mansard.runtime.tools import ToolContext
from mansard.storage.schema import Moment, metadata, new_id, now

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
    Index(None, "agent", "conversation_id"),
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

    def add(self, message: AIMessage) -> None:
        if not (counted := message.usage_metadata):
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
        price = _price(self.model, tokens)
        self.cost_usd = None if price is None or self.cost_usd is None else self.cost_usd + price


def _price(model: str, tokens: dict[str, int]) -> float | None:
    import genai_prices

    provider, _, name = model.partition(":")
    try:
        priced = genai_prices.calc_price(
            genai_prices.Usage(**tokens), name, provider_id={"bedrock": "aws"}.get(provider, provider)
        )
    except LookupError:
        return None
    return float(priced.total_price)


def record_run(context: ToolContext, agent: str, usage: Usage) -> None:
    with context.agency.db.write() as connection:
        connection.execute(
            insert(runs).values(
                id=new_id("run"),
                agent=agent,
                conversation_id=context.conversation_id,
                key_id=context.caller.key_id,
                ended_at=now(),
                **usage.model_dump(),
            )
        )
