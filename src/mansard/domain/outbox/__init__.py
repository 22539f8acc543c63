"""E-mails and webhooks, stored with the event that causes them and sent afterwards."""

from mansard.domain.outbox.records import Delivery, Event
from mansard.domain.outbox.store import Outbox

__all__ = ["Delivery", "Event", "Outbox"]
