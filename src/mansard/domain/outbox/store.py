"""Putting messages in the outbox, and looking at what became of them."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import quote, urlsplit

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, Row, and_, delete, func, insert, or_, select, update

from mansard.domain.agency import Agency
from mansard.domain.catalogue.listing import Listing
from mansard.domain.outbox.records import REPLY, TEST, Delivery, DeliveryStatus, Event
from mansard.domain.outbox.tables import deliveries, destinations
from mansard.domain.submissions.locking import require_writable
from mansard.errors import ConflictError, NotFoundError
from mansard.storage.schema import new_id, now

SENT_KEPT = timedelta(days=30)
FAILED_KEPT = timedelta(days=90)

_IN_TROUBLE = and_(deliveries.c.status != "sent", deliveries.c.error.is_not(None))


class Deliveries(BaseModel):
    deliveries: list[Delivery]
    counts: dict[DeliveryStatus, int]
    can_send_email: bool


class Outbox:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._settings = agency.settings

    @property
    def can_send_email(self) -> bool:
        return bool(self._settings.smtp_host)

    def announce(
        self, connection: Connection, event: Event, data: Mapping[str, Any], page: str, ticket_id: str | None = None
    ) -> None:
        """Queue an event for its subscribers, in the transaction that makes it true. `page` shows it in the app."""
        linked = {**data, "url": f"{self._settings.public_url.rstrip('/')}/#{quote(page)}"}
        # The lock keeps a destination from being deleted under the event, which would fail its transaction.
        active = select(destinations).where(~destinations.c.is_paused).with_for_update(read=True, key_share=True)
        for destination in connection.execute(active).all():
            if event in destination.events:
                _queue(connection, event, linked, ticket_id=ticket_id, **_addressed_to(destination))

    def announce_listing(self, connection: Connection, event: Event, listing: Listing) -> None:
        """Private fields stay behind."""
        page = "/moderation" if event == Event.LISTING_SUBMITTED else f"/listings/{listing.id}"
        self.announce(connection, event, listing.public().model_dump(mode="json"), page)

    def mail_reply(
        self, connection: Connection, ticket_id: str, address: str, language: str, data: Mapping[str, Any]
    ) -> str:
        """Queue a staff reply for an inquirer, and give the delivery's id."""
        return _queue(connection, REPLY, data, ticket_id=ticket_id, channel="email", address=address, language=language)

    def test(self, destination_id: str) -> Delivery:
        require_writable(self._settings)
        with self._db.write() as connection:
            destination = connection.execute(select(destinations).where(destinations.c.id == destination_id)).first()
            if destination is None:
                raise NotFoundError("No such destination")
            delivery_id = _queue(connection, TEST, {"url": self._settings.public_url}, **_addressed_to(destination))
        return self.get(delivery_id)

    def get(self, delivery_id: str) -> Delivery:
        found = self._where(deliveries.c.id == delivery_id)
        if not found:
            raise NotFoundError("No such delivery")
        return found[0]

    def about(self, ticket_id: str) -> list[Delivery]:
        return self._where(deliveries.c.ticket_id == ticket_id)

    def latest(self, status: DeliveryStatus | None = None, limit: int = 100, offset: int = 0) -> Deliveries:
        """What is in trouble, and then the rest, each newest first."""
        wanted = [deliveries.c.status == status] if status else []
        counts: dict[DeliveryStatus, int] = {"waiting": 0, "sent": 0, "failed": 0}
        with self._db.read() as connection:
            for row in connection.execute(select(deliveries.c.status, func.count()).group_by(deliveries.c.status)):
                counts[row[0]] = row[1]
        found = self._where(*wanted, limit=limit, offset=offset)
        return Deliveries(deliveries=found, counts=counts, can_send_email=self.can_send_email)

    def retry(self, delivery_id: str) -> Delivery:
        """Send now, with a full set of attempts."""
        if not self._retry(deliveries.c.id == delivery_id, deliveries.c.status != "sent"):
            state = "has been sent" if self.get(delivery_id).status == "sent" else "is being sent now"
            raise ConflictError(f"This message {state}")
        return self.get(delivery_id)

    def retry_all(self) -> int:
        """Send now whatever has failed, for good or so far."""
        return self._retry(_IN_TROUBLE)

    def expire(self, moment: datetime) -> None:
        old = or_(
            and_(deliveries.c.status == "sent", deliveries.c.created_at < moment - SENT_KEPT),
            and_(deliveries.c.status == "failed", deliveries.c.created_at < moment - FAILED_KEPT),
        )
        with self._db.write() as connection:
            connection.execute(delete(deliveries).where(old))

    def _retry(self, *conditions: ColumnElement[bool]) -> int:
        require_writable(self._settings)
        idle = update(deliveries).where(*conditions, deliveries.c.claim.is_(None))
        with self._db.write() as connection:
            return connection.execute(idle.values(status="waiting", attempts=0, error=None, due_at=now())).rowcount

    def _where(self, *conditions: ColumnElement[bool], limit: int | None = None, offset: int = 0) -> list[Delivery]:
        order = (_IN_TROUBLE.desc(), deliveries.c.created_at.desc(), deliveries.c.id)
        query = select(deliveries).where(*conditions).order_by(*order).limit(limit).offset(offset)
        with self._db.read() as connection:
            return [_delivery(row) for row in connection.execute(query)]


def _addressed_to(destination: Row[Any]) -> dict[str, str]:
    return {
        "destination_id": destination.id,
        "channel": destination.channel,
        "address": destination.address,
        "language": destination.language,
    }


def _queue(connection: Connection, event: str, data: Mapping[str, Any], **columns: str | None) -> str:
    delivery_id = new_id("msg")
    fresh = {"status": "waiting", "attempts": 0, "due_at": now(), "created_at": now()}
    connection.execute(insert(deliveries).values(id=delivery_id, event=event, data=dict(data), **fresh, **columns))
    return delivery_id


def _delivery(row: Row[Any]) -> Delivery:
    delivery = Delivery.model_validate(row, from_attributes=True)
    if delivery.channel == "webhook":
        delivery.address = urlsplit(delivery.address).netloc
    return delivery
