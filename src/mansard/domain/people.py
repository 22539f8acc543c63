"""An admin's changes to people and their keys, each logged."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints
from sqlalchemy import update

from mansard.domain import audit
from mansard.domain.access import Caller, KeyRecord, Keys, Role, keys
from mansard.domain.agency import Agency
from mansard.domain.values import Text, storable
from mansard.errors import ConflictError, NotFoundError

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


class Person(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: Name
    role: Role
    firm: Annotated[Text, StringConstraints(max_length=200)] | None = None


class IssuedKey(Caller):
    key: str = Field(description="Shown once. Only its hash is stored")


class People:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._keys = agency.service(Keys)

    def add(self, admin: Caller, person: Person) -> IssuedKey:
        with self._db.write() as connection:
            holder, secret = self._keys.create(person.role, storable(person.name), person.firm or None, connection)
            audit.log(connection, admin, "key_created", holder.key_id, person.role)
        return IssuedKey(**dict(holder), key=secret)

    def change(self, admin: Caller, key_id: str, person: Person) -> KeyRecord:
        before = self._in_force(key_id)
        if key_id == admin.key_id and person.role != Role.ADMIN:
            raise ConflictError("You would lock yourself out. Ask another admin to change your role")
        with self._db.write() as connection:
            changed = {"name": storable(person.name), "role": person.role, "firm": person.firm or None}
            connection.execute(update(keys).where(keys.c.id == key_id).values(changed))
            roles = f"{before.role} to {person.role}" if before.role != person.role else ""
            audit.log(connection, admin, "key_changed", key_id, roles)
        return self.get(key_id)

    def renew(self, admin: Caller, key_id: str) -> IssuedKey:
        """A new secret for the same person, who keeps their chats and listings. The old one stops working."""
        holder = self._in_force(key_id)
        with self._db.write() as connection:
            secret = self._keys.renew(key_id, connection)
            audit.log(connection, admin, "key_renewed", key_id)
        return IssuedKey(**holder.model_dump(include=set(Caller.model_fields)), key=secret)

    def revoke(self, admin: Caller, key_id: str) -> KeyRecord:
        if key_id == admin.key_id:
            raise ConflictError("You would lock yourself out. Ask another admin to revoke your key")
        if self.get(key_id).revoked_at is None:
            with self._db.write() as connection:
                self._keys.revoke(key_id, connection)
                audit.log(connection, admin, "key_revoked", key_id)
        return self.get(key_id)

    def get(self, key_id: str) -> KeyRecord:
        found = next((record for record in self._keys.all() if record.key_id == key_id), None)
        if found is None:
            raise NotFoundError(f"No key has the id {key_id}")
        return found

    def _in_force(self, key_id: str) -> KeyRecord:
        record = self.get(key_id)
        if record.revoked_at:
            raise ConflictError("This key is revoked. Add the person again")
        return record
