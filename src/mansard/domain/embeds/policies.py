"""Where a key may be used from, how often, and for how much a day."""

import re
from html import escape
from typing import Annotated

from pydantic import AfterValidator, AnyHttpUrl, BaseModel, ConfigDict, Field, ValidationError
from sqlalchemy import select

from mansard.domain import audit
from mansard.domain.access import OPERATOR, Caller, Role, keys
from mansard.domain.agency import Agency
from mansard.domain.embeds.tables import key_policies
from mansard.errors import BadInputError, NotFoundError

# A portal's broker has the id of the portal's key, then this, then an id of their own.
MEMBER_SEPARATOR = "."
_HOST = re.compile(r"[a-z0-9_.-]+|\[[0-9a-f:]+\]")
_USUAL_PORTS = {"http": 80, "https": 443}


def _as_origin(address: str) -> str:
    """As a browser writes it: without path or usual port, in lower case and in ASCII."""
    try:
        url = AnyHttpUrl(address)
    except ValidationError:
        url = None
    if url is None or url.username or not _HOST.fullmatch(url.host or ""):
        raise ValueError("must look like https://www.example.com, without wildcards")
    port = "" if url.port == _USUAL_PORTS[url.scheme] else f":{url.port}"
    return f"{url.scheme}://{url.host}{port}"


def _distinct(origins: list[str]) -> list[str]:
    return list(dict.fromkeys(origins))


Origin = Annotated[str, Field(max_length=300), AfterValidator(_as_origin)]
PerMinute = Annotated[int, Field(ge=1, le=1_000_000)]


class KeyPolicy(BaseModel):
    """Null means no limit. Requests that only read are not counted."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    origins: Annotated[list[Origin], AfterValidator(_distinct)] = Field(
        max_length=100, description="The sites that may embed or call with this key"
    )
    per_minute: PerMinute | None = Field(description="Requests a minute, from everyone together")
    per_address_per_minute: PerMinute | None = Field(description="Requests a minute from one network address")
    daily_cap_usd: float | None = Field(
        ge=0, le=1_000_000, description="Once hosted models have cost this much in a UTC day, the planner answers"
    )


UNLIMITED = KeyPolicy(origins=[], per_minute=None, per_address_per_minute=None, daily_cap_usd=None)
# A visitor key is public, so it is limited from the start.
FOR_VISITORS = KeyPolicy(origins=[], per_minute=300, per_address_per_minute=30, daily_cap_usd=5)


def default_policy(role: Role) -> KeyPolicy:
    return FOR_VISITORS if role == Role.VISITOR else UNLIMITED


def issuer_of(key_id: str) -> str:
    """The key whose policy holds: the portal's for one of its brokers, and otherwise the key itself."""
    return key_id.partition(MEMBER_SEPARATOR)[0]


class KeyPolicies:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db

    def of(self, key_id: str, role: Role) -> KeyPolicy:
        query = select(key_policies.c.document).where(key_policies.c.key_id == issuer_of(key_id))
        with self._db.read() as connection:
            document = connection.scalar(query)
        return KeyPolicy.model_validate(document) if document else default_policy(role)

    def role_of(self, key_id: str) -> Role:
        if key_id == OPERATOR.key_id:
            raise BadInputError("MANSARD_API_KEY has no policy. Create a key for this purpose")
        with self._db.read() as connection:
            role = connection.scalar(select(keys.c.role).where(keys.c.id == key_id))
        if role is None:
            raise NotFoundError(f"No key has the id {key_id}")
        return Role(role)

    def save(self, key_id: str, policy: KeyPolicy, by: Caller = OPERATOR) -> None:
        check_fits(self.role_of(key_id), policy)
        if issuer_of(key_id) != key_id:
            raise BadInputError(f"A portal's broker follows the policy of the portal's key, {issuer_of(key_id)}")
        document = policy.model_dump()
        statement = self._db.insert(key_policies).values(key_id=key_id, document=document)
        with self._db.write() as connection:
            connection.execute(statement.on_conflict_do_update(index_elements=["key_id"], set_={"document": document}))
            audit.log(connection, by, "key_changed", key_id, _in_words(policy))

    def any_allows(self, origin: str) -> bool:
        query = select(key_policies.c.document).join(keys, keys.c.id == key_policies.c.key_id)
        with self._db.read() as connection:
            documents = connection.scalars(query.where(keys.c.revoked_at.is_(None))).all()
        return any(origin in document["origins"] for document in documents)


def _in_words(policy: KeyPolicy) -> str:
    limits = {
        "requests a minute": policy.per_minute,
        "per address": policy.per_address_per_minute,
        "USD a day": policy.daily_cap_usd,
    }
    stated = [f"{'unlimited' if limit is None else limit} {unit}" for unit, limit in limits.items()]
    return "; ".join([", ".join(policy.origins) or "no sites", *stated])


def check_fits(role: Role, policy: KeyPolicy) -> None:
    if policy.origins and role not in (Role.VISITOR, Role.BROKER):
        raise BadInputError("Only a visitor key (for a site) or a broker key (for a portal) can have origins")


def script_tag(public_url: str, role: Role, secret: str = "YOUR_VISITOR_KEY") -> str | None:
    """What to paste into a page. A broker key stays on the portal's server, so its tag does not hold it."""
    options = {Role.VISITOR: f'data-key="{secret}"', Role.BROKER: 'data-pass-url="/mansard-pass"'}.get(role)
    return options and f'<script src="{escape(public_url.rstrip("/"))}/widget.js" {options} async></script>'
