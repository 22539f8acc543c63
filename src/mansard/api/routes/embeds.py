"""Each key's policy, and passes for the intake chat in a brokers' portal."""

from datetime import timedelta

from fastapi import APIRouter
from pydantic import BaseModel, Field

from mansard.api.auth import Admin, Broker, TheAgency
from mansard.domain.agency import Agency
from mansard.domain.embeds.limits import RateLimits
from mansard.domain.embeds.passes import Pass, Passes, PassRequest
from mansard.domain.embeds.policies import KeyPolicies, KeyPolicy, script_tag
from mansard.runtime.spending import spent_today
from mansard.storage.jobs import Periodic
from mansard.storage.schema import now

router = APIRouter(tags=["embedding"])


class PolicyInForce(BaseModel):
    policy: KeyPolicy
    spent_today_usd: float
    snippet: str | None = Field(
        description="The script tag of a visitor or broker key. Replace YOUR_VISITOR_KEY: only its hash is stored"
    )


@router.get("/api/keys/{key_id}/policy")
def get_key_policy(key_id: str, agency: TheAgency, caller: Admin) -> PolicyInForce:
    policies = agency.service(KeyPolicies)
    role = policies.role_of(key_id)
    return PolicyInForce(
        policy=policies.of(key_id, role),
        spent_today_usd=spent_today(agency, key_id, now()),
        snippet=script_tag(agency.settings.public_url, role),
    )


@router.put("/api/keys/{key_id}/policy")
def set_key_policy(key_id: str, policy: KeyPolicy, agency: TheAgency, caller: Admin) -> PolicyInForce:
    """Replaces the whole policy. It holds from the next request, on every worker."""
    agency.service(KeyPolicies).save(key_id, policy, caller)
    return get_key_policy(key_id, agency, caller)


@router.post("/api/passes")
def issue_pass(asked: PassRequest, agency: TheAgency, caller: Broker) -> Pass:
    """For a portal's server: 15 minutes of the intake chat, and nothing else, for one broker on one origin."""
    return agency.service(Passes).issue(caller, asked, now())


def _expire(agency: Agency) -> None:
    agency.service(Passes).expire(now())
    agency.service(RateLimits).expire(now())


JOBS = [Periodic("expire_passes_and_counts", timedelta(minutes=5), _expire)]
