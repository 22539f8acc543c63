"""Keys, and the role that each gives its holder."""

import hashlib
import secrets
from datetime import datetime
from enum import StrEnum

from pydantic import BaseModel, ConfigDict
from sqlalchemy import Column, Connection, String, Table, insert, select, update

from mansard.domain.agency import Agency
from mansard.errors import ForbiddenError, NotFoundError
from mansard.storage.locks import take_turns
from mansard.storage.schema import Moment, metadata, new_id, now

# Strangers share a visitor or guest key, so only an id or a key of their own choosing keeps them apart.
UNGUESSABLE_LENGTH = 20

keys = Table(
    "keys",
    metadata,
    Column("id", String, primary_key=True),
    Column("digest", String, nullable=False, unique=True),
    Column("role", String, nullable=False),
    Column("name", String, nullable=False),
    Column("firm", String),
    Column("created_at", Moment, nullable=False),
    Column("revoked_at", Moment),
)


class Role(StrEnum):
    """Each role may do all that the ones above it may."""

    VISITOR = "visitor"
    GUEST = "guest"
    BROKER = "broker"
    STAFF = "staff"
    ADMIN = "admin"


class Caller(BaseModel):
    model_config = ConfigDict(frozen=True)

    key_id: str
    role: Role
    name: str
    firm: str | None = None

    def may(self, role: Role) -> bool:
        order = list(Role)
        return order.index(self.role) >= order.index(role)

    def require(self, role: Role) -> None:
        if not self.may(role):
            raise ForbiddenError(f"This needs a {role} key; yours is a {self.role} key")


class KeyRecord(Caller):
    created_at: datetime
    revoked_at: datetime | None


# Whoever runs the command line or holds MANSARD_API_KEY.
OPERATOR = Caller(key_id="operator", role=Role.ADMIN, name="Admin")


class Keys:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        configured = agency.settings.api_key
        self._operator_digest = digest_of(configured.get_secret_value()) if configured else None

    def create(
        self, role: Role, name: str, firm: str | None = None, within: Connection | None = None
    ) -> tuple[Caller, str]:
        """A new key and its secret, which is stored only as a hash."""
        secret = _new_secret()
        caller = Caller(key_id=new_id("key"), role=role, name=name, firm=firm)
        with self._db.write(within) as connection:
            connection.execute(
                insert(keys).values(
                    id=caller.key_id,
                    digest=digest_of(secret),
                    role=role,
                    name=name,
                    firm=firm,
                    created_at=now(),
                )
            )
        return caller, secret

    def create_first_admin(self) -> str | None:
        """The secret of a new admin key, if nobody could sign in as one. One of several servers gets it."""
        admins = select(keys.c.id).where(keys.c.role == Role.ADMIN, keys.c.revoked_at.is_(None))
        with self._db.write() as connection:
            take_turns(connection, "first admin")
            if self._operator_digest or connection.scalar(admins):
                return None
            return self.create(Role.ADMIN, "Admin", within=connection)[1]

    def identify(self, secret: str) -> Caller | None:
        digest = digest_of(secret)
        if self._operator_digest and secrets.compare_digest(digest, self._operator_digest):
            return OPERATOR
        with self._db.read() as connection:
            row = connection.execute(select(keys).where(keys.c.digest == digest, keys.c.revoked_at.is_(None))).first()
        return Caller(key_id=row.id, role=row.role, name=row.name, firm=row.firm) if row else None

    def all(self) -> list[KeyRecord]:
        with self._db.read() as connection:
            rows = connection.execute(select(keys, keys.c.id.label("key_id")).order_by(keys.c.created_at))
            return [KeyRecord.model_validate(row, from_attributes=True) for row in rows]

    def renew(self, key_id: str, connection: Connection) -> str:
        secret = _new_secret()
        connection.execute(update(keys).where(keys.c.id == key_id).values(digest=digest_of(secret)))
        return secret

    def revoke(self, key_id: str, within: Connection | None = None) -> None:
        with self._db.write(within) as connection:
            if not connection.execute(update(keys).where(keys.c.id == key_id).values(revoked_at=now())).rowcount:
                raise NotFoundError(f"No key has the id {key_id}")


def _new_secret() -> str:
    return f"mk_{secrets.token_urlsafe(32)}"


def digest_of(secret: str) -> str:
    """All that is stored of a key or a pass."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
