"""A key's daily spending cap. Past it nobody is turned away: the built-in planner answers."""

from datetime import datetime

from sqlalchemy import func, select

from mansard.domain.agency import Agency
from mansard.domain.embeds.policies import MEMBER_SEPARATOR, KeyPolicies, issuer_of
from mansard.runtime.providers import Model, Models
from mansard.runtime.spec import AgentSpec
from mansard.runtime.tools import ToolContext
from mansard.runtime.usage import runs
from mansard.storage.schema import now

# A model whose price is unknown is counted as a dear one, or it would never reach a cap.
_ASSUMED_USD_PER_INPUT_TOKEN = 5e-6
_ASSUMED_USD_PER_OUTPUT_TOKEN = 25e-6
_ASSUMED_USD_PER_UNCOUNTED_CALL = 0.03


def model_for(context: ToolContext, spec: AgentSpec) -> Model:
    """The model that serves this caller now."""
    agency, caller = context.agency, context.caller
    model = agency.service(Models).of(spec)
    if not model.hosted:
        return model
    cap = agency.service(KeyPolicies).of(caller.key_id, caller.role).daily_cap_usd
    if cap is not None and spent_today(agency, caller.key_id, now()) >= cap:
        return agency.service(Models).builtin(spec)
    return model


def spent_today(agency: Agency, key_id: str, moment: datetime) -> float:
    """In US dollars since midnight UTC. A portal's brokers count together."""
    key_id = issuer_of(key_id)
    by_tokens = (
        runs.c.input_tokens * _ASSUMED_USD_PER_INPUT_TOKEN + runs.c.output_tokens * _ASSUMED_USD_PER_OUTPUT_TOKEN
    )
    cost = func.coalesce(
        runs.c.cost_usd, func.nullif(by_tokens, 0), runs.c.model_calls * _ASSUMED_USD_PER_UNCOUNTED_CALL
    )
    query = select(func.sum(cost)).where(
        runs.c.ended_at >= moment.replace(hour=0, minute=0, second=0, microsecond=0),
        (runs.c.key_id == key_id) | runs.c.key_id.startswith(key_id + MEMBER_SEPARATOR, autoescape=True),
    )
    with agency.db.read() as connection:
        return float(connection.scalar(query) or 0)
