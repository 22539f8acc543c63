"""A portal's server trades its key for a short-lived pass, which is all that a broker's browser ever holds."""

import secrets
from datetime import datetime, timedelta
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints
from sqlalchemy import delete, insert, select

from mansard.domain.access import Caller, Role, digest_of, keys
from mansard.domain.agency import Agency
from mansard.domain.embeds.policies import MEMBER_SEPARATOR, KeyPolicies, Origin, issuer_of
from mansard.domain.embeds.tables import passes
from mansard.domain.values import Text
from mansard.errors import ForbiddenError

PREFIX = "mp_"
LIFETIME = timedelta(minutes=15)
_MEMBER_ID_LENGTH = 24

Label = Annotated[Text, StringConstraints(min_length=1, max_length=200)]


class PassRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    origin: Origin = Field(description="The portal's, which must be among the key's origins")
    broker_id: Label = Field(description="The portal's own lasting id for the signed-in broker")
    name: Label
    firm: Label | None = Field(default=None, description="Ignored if the portal's key has a firm")


class Pass(BaseModel):
    token: str
    expires_in: int = Field(description="Seconds")


class Passes:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._policies = agency.service(KeyPolicies)

    def issue(self, portal: Caller, asked: PassRequest, moment: datetime) -> Pass:
        """Each broker gets a row among the keys, without a usable secret, to own their chats and to be revoked."""
        if asked.origin not in self._policies.of(portal.key_id, portal.role).origins:
            raise refusal_of(asked.origin, portal.key_id)
        key_id = f"{portal.key_id}{MEMBER_SEPARATOR}{digest_of(asked.broker_id)[:_MEMBER_ID_LENGTH]}"
        person = {"name": asked.name, "firm": portal.firm or asked.firm}
        member = self._db.insert(keys).values(
            id=key_id, digest=secrets.token_hex(32), role=Role.BROKER, created_at=moment, **person
        )
        renamed = member.on_conflict_do_update(index_elements=["id"], set_=person)
        token = f"{PREFIX}{secrets.token_urlsafe(32)}"
        with self._db.write() as connection:
            if connection.scalar(renamed.returning(keys.c.revoked_at)):
                raise ForbiddenError("This broker's access has been revoked")
            connection.execute(
                insert(passes).values(
                    digest=digest_of(token), key_id=key_id, origin=asked.origin, expires_at=moment + LIFETIME
                )
            )
        return Pass(token=token, expires_in=int(LIFETIME.total_seconds()))

    def identify(self, token: str, origin: str | None, moment: datetime) -> Caller | None:
        """The broker, while the pass is young, on its own origin, and neither they nor the portal are revoked."""
        active = select(keys).where(keys.c.revoked_at.is_(None))
        valid = (passes.c.digest == digest_of(token), passes.c.origin == origin, passes.c.expires_at > moment)
        with self._db.read() as connection:
            row = connection.execute(active.join(passes, passes.c.key_id == keys.c.id).where(*valid)).first()
            if row is None or connection.execute(active.where(keys.c.id == issuer_of(row.id))).first() is None:
                return None
        return Caller(key_id=row.id, role=Role.BROKER, name=row.name, firm=row.firm)

    def expire(self, moment: datetime) -> None:
        with self._db.write() as connection:
            connection.execute(delete(passes).where(passes.c.expires_at <= moment))


def refusal_of(origin: str, key_id: str) -> ForbiddenError:
    return ForbiddenError(
        f"This key may not be used on {origin}. An admin can allow it: "
        f"mansard keys policy {issuer_of(key_id)} --add-origin {origin}"
    )
