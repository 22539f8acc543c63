"""Sends what is due. Every worker runs one, and a lease in the database gives each message to one of them."""

import logging
import random
import secrets
import threading
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import select, update
from tenacity import Retrying, retry_if_exception_type, stop_when_event_set, wait_fixed

from mansard.domain.agency import Agency
from mansard.domain.outbox.destinations import Destinations
from mansard.domain.outbox.letters import write_letter
from mansard.domain.outbox.mail import send_mail
from mansard.domain.outbox.records import DeliveryError, Parcel
from mansard.domain.outbox.tables import deliveries, destinations
from mansard.domain.outbox.webhooks import Webhooks
from mansard.domain.values import storable
from mansard.errors import OutageError
from mansard.storage.schema import now

log = logging.getLogger(__name__)

WAITS = (
    timedelta(seconds=5),
    *(timedelta(minutes=minutes) for minutes in (1, 5, 30)),
    *(timedelta(hours=hours) for hours in (2, 5, 10, 14, 20, 24)),
)
"""Before each further attempt: three days in all, which outlasts a weekend."""
LEASE = timedelta(minutes=5)

_JITTER = 0.1
_POLL_SECONDS = 0.5
_STOP_SECONDS = 5
_LANES = 8
_LONGEST_ERROR = 500


class Courier:
    def __init__(self, agency: Agency) -> None:
        self._agency = agency
        self._db = agency.db
        self._stopping = threading.Event()
        self._dispatcher = threading.Thread(target=self._dispatch, name="outbox", daemon=True)
        self._despite_outages = Retrying(
            retry=retry_if_exception_type(OutageError),
            wait=wait_fixed(_POLL_SECONDS),
            stop=stop_when_event_set(self._stopping),
            reraise=True,
        )
        self._lanes: dict[str, threading.Thread] = {}

    def start(self) -> None:
        self._dispatcher.start()

    def close(self) -> None:
        self._stopping.set()
        for thread in (self._dispatcher, *self._lanes.values()):
            if thread.is_alive():
                thread.join(_STOP_SECONDS)

    def send_due(self, moment: datetime | None = None) -> int:
        """Try, in this thread, everything that is due at a moment, and give the number of attempts."""
        return sum(self._drain(address, moment) for address in self._due_addresses(moment or now()))

    def _dispatch(self) -> None:
        """A thread per address, so that a slow receiver holds up only its own messages."""
        # Polling also finds what another worker or the command line queued.
        while not self._stopping.wait(_POLL_SECONDS):
            try:
                due = self._due_addresses(now())
            except OutageError:
                continue
            except Exception:
                log.exception("The outbox cannot be read")
                self._stopping.wait(_STOP_SECONDS)
                continue
            self._lanes = {address: lane for address, lane in self._lanes.items() if lane.is_alive()}
            for address in [address for address in due if address not in self._lanes][: _LANES - len(self._lanes)]:
                lane = threading.Thread(target=self._run_lane, args=(address,), name="outbox-lane", daemon=True)
                self._lanes = self._lanes | {address: lane}
                lane.start()

    def _run_lane(self, address: str) -> None:
        # The dispatcher comes back to what is still due.
        with suppress(OutageError):
            self._drain(address)

    def _due_addresses(self, moment: datetime) -> list[str]:
        if self._agency.settings.read_only:
            return []
        query = select(deliveries.c.address).where(deliveries.c.status == "waiting", deliveries.c.due_at <= moment)
        with self._db.read() as connection:
            return list(connection.scalars(query.distinct()))

    def _drain(self, address: str, moment: datetime | None = None) -> int:
        tried = 0
        while not self._stopping.is_set() and (parcel := self.claim(address, moment or now())):
            failure = self._attempt(parcel)
            # An outcome that went unrecorded would have the message sent again.
            self._despite_outages(self._record, parcel, failure, moment or now())
            tried += 1
        return tried

    def claim(self, address: str, moment: datetime) -> Parcel | None:
        """Lease the oldest message that is due. If this worker dies, it falls due again when the lease ends."""
        oldest = (
            select(deliveries.c.id)
            .where(deliveries.c.status == "waiting", deliveries.c.due_at <= moment, deliveries.c.address == address)
            .order_by(deliveries.c.created_at)
            .limit(1)
            .with_for_update(skip_locked=True)
        )
        lease = {"claim": secrets.token_hex(8), "due_at": moment + LEASE, "attempts": deliveries.c.attempts + 1}
        with self._db.write() as connection:
            if (delivery_id := connection.scalar(oldest)) is None:
                return None
            leasing = update(deliveries).where(deliveries.c.id == delivery_id).values(lease).returning(deliveries)
            return Parcel.model_validate(connection.execute(leasing).one(), from_attributes=True)

    def _attempt(self, parcel: Parcel) -> DeliveryError | None:
        try:
            if parcel.channel == "webhook":
                signing = self._agency.service(Destinations).signing_secrets(parcel.destination_id or "")
                self._agency.service(Webhooks).post(parcel, signing)
            else:
                send_mail(self._agency.settings, parcel, write_letter(parcel))
        except DeliveryError as error:
            return error
        except OutageError as outage:
            return DeliveryError(str(outage))
        except Exception as error:
            log.exception("The message %s was not sent", parcel.id)
            return DeliveryError(f"Mansard could not prepare it ({type(error).__name__}). The server's log has more")
        return None

    def _record(self, parcel: Parcel, failure: DeliveryError | None, moment: datetime) -> None:
        ours = update(deliveries).where(deliveries.c.id == parcel.id, deliveries.c.claim == parcel.claim)
        with self._db.write() as connection:
            if failure and failure.is_gone:
                gone = update(destinations).where(destinations.c.id == parcel.destination_id)
                connection.execute(gone.values(is_paused=True))
            connection.execute(ours.values(claim=None, **_outcome(parcel.attempts, failure, moment)))


def _outcome(attempts: int, failure: DeliveryError | None, moment: datetime) -> dict[str, Any]:
    if failure is None:
        return {"status": "sent", "sent_at": moment, "due_at": None, "error": None}
    error = storable(str(failure))[:_LONGEST_ERROR]
    if failure.is_final or attempts > len(WAITS):
        return {"status": "failed", "due_at": None, "error": error}
    wait = WAITS[attempts - 1] * random.uniform(1, 1 + _JITTER)
    return {"due_at": moment + max(wait, failure.wait), "error": error}
