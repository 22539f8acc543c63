"""The mailboxes and webhooks that are told of events."""

import base64
import secrets
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from sqlalchemy import Row, delete, func, select, update

from mansard.domain import audit
from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.fetching.addresses import AddressGuard, FetchError, parse_url
from mansard.domain.outbox.mail import mailbox
from mansard.domain.outbox.records import Destination, DestinationChange, DestinationWithSecret, Event, NewDestination
from mansard.domain.outbox.tables import destinations
from mansard.domain.submissions.locking import require_writable
from mansard.errors import BadInputError, ConflictError, NotFoundError
from mansard.storage.locks import take_turns
from mansard.storage.schema import new_id, now

MAX_DESTINATIONS = 50
EARLIER_SECRET_SIGNS = timedelta(hours=24)
_SECRET_BYTES = 32
_BY_STAFF = (Event.TICKET_UPDATED, Event.TICKET_REPLIED)


class Destinations:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._settings = agency.settings

    def add(self, caller: Caller, new: NewDestination) -> DestinationWithSecret:
        require_writable(self._settings)
        is_webhook = "://" in new.address
        usual = [event for event in Event if is_webhook or event not in _BY_STAFF]
        destination = DestinationWithSecret(
            id=new_id("dest"),
            channel="webhook" if is_webhook else "email",
            address=self._checked_url(new.address) if is_webhook else self._checked_mailbox(new.address),
            events=list(dict.fromkeys(new.events or usual)),
            language=new.language,
            is_paused=False,
            created_at=now(),
            secret=_new_secret() if is_webhook else None,
        )
        adding = self._db.insert(destinations).values(destination.model_dump()).on_conflict_do_nothing()
        with self._db.write() as connection:
            take_turns(connection, "new destinations")
            if connection.execute(select(func.count()).select_from(destinations)).scalar_one() >= MAX_DESTINATIONS:
                raise ConflictError(f"There are {MAX_DESTINATIONS} destinations already. Remove one first")
            if not connection.scalar(adding.returning(destinations.c.id)):
                raise ConflictError("This address is a destination already. Change its events instead")
            audit.log(connection, caller, "destination_added", destination.id, _host(destination.address))
        return destination

    def all(self) -> list[Destination]:
        with self._db.read() as connection:
            rows = connection.execute(select(destinations).order_by(destinations.c.created_at))
            return [Destination.model_validate(row, from_attributes=True) for row in rows]

    def change(self, destination_id: str, change: DestinationChange) -> Destination:
        values = change.model_dump(exclude_none=True)
        row = self._update(destination_id, values) if values else self._row(destination_id)
        return Destination.model_validate(row, from_attributes=True)

    def rotate(self, destination_id: str) -> DestinationWithSecret:
        """A new secret. The old one signs beside it for a day, so that the receiver can change over."""
        if self._row(destination_id).channel != "webhook":
            raise BadInputError("Only a webhook has a secret")
        values = {"secret": _new_secret(), "earlier_secret": destinations.c.secret, "rotated_at": now()}
        return DestinationWithSecret.model_validate(self._update(destination_id, values), from_attributes=True)

    def remove(self, caller: Caller, destination_id: str) -> None:
        """Its deliveries go with it."""
        require_writable(self._settings)
        with self._db.write() as connection:
            removing = delete(destinations).where(destinations.c.id == destination_id).returning(destinations)
            removed = _found(connection.execute(removing).first())
            audit.log(connection, caller, "destination_removed", destination_id, _host(removed.address))

    def signing_secrets(self, destination_id: str) -> list[str]:
        row = self._row(destination_id)
        is_changing_over = row.rotated_at and now() - row.rotated_at < EARLIER_SECRET_SIGNS
        return [row.secret, row.earlier_secret] if is_changing_over else [row.secret]

    def _row(self, destination_id: str) -> Row[Any]:
        with self._db.read() as connection:
            return _found(connection.execute(select(destinations).where(destinations.c.id == destination_id)).first())

    def _update(self, destination_id: str, values: dict[str, Any]) -> Row[Any]:
        require_writable(self._settings)
        changing = update(destinations).where(destinations.c.id == destination_id).values(values)
        with self._db.write() as connection:
            return _found(connection.execute(changing.returning(destinations)).first())

    def _checked_url(self, address: str) -> str:
        try:
            url = parse_url(address)
            AddressGuard(self._settings.fetch_allow, self._settings.offline).addresses(url)
        except FetchError as error:
            raise BadInputError(str(error)) from error
        return str(url)

    def _checked_mailbox(self, address: str) -> str:
        checked = mailbox(address)
        if checked is None:
            raise BadInputError("Give one e-mail address, or a webhook's URL that begins with https://")
        if not self._settings.smtp_host:
            raise BadInputError("No mail server is set. Set MANSARD_SMTP_HOST and MANSARD_SMTP_FROM, and restart")
        return checked


def _found(row: Row[Any] | None) -> Row[Any]:
    if row is None:
        raise NotFoundError("No such destination")
    return row


def _host(address: str) -> str:
    """Where the data goes, with neither a person's name nor a secret path."""
    return urlsplit(address).netloc or address.rpartition("@")[2]


def _new_secret() -> str:
    return f"whsec_{base64.b64encode(secrets.token_bytes(_SECRET_BYTES)).decode()}"
