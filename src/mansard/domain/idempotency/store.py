"""One attempt at a time holds a request, under a lease that each of its effects proves."""

import json
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Connection, Row, delete, exists, insert, select, update

from mansard.domain.agency import Agency
from mansard.domain.idempotency.seal import Seal
from mansard.domain.idempotency.tables import keyed_requests, request_effects
from mansard.domain.leases import Leases
from mansard.errors import BadInputError, ConflictError, GoneError, InProgressError
from mansard.storage.attempts import Attempt
from mansard.storage.schema import new_id, now

KEPT_FOR = timedelta(days=1)
MAX_KEPT_BYTES = 8 * 1024 * 1024

_OTHER_REQUEST = "This Idempotency-Key was used for another request. Give each request its own"
_RUNNING = "A request with this Idempotency-Key is still running. Send it again shortly"
_INTERRUPTED = (
    "A request with this Idempotency-Key was interrupted after it had taken effect, so it is not run again. "
    "Check the record for its result"
)
_FORGOTTEN = "A request with this Idempotency-Key was carried out, but its answer is no longer kept"
_UNLEASED = {"lease": None, "leased_until": None}


class Claim(Attempt):
    def __init__(self, seal: Seal, lease: str, first_sent: datetime, earlier: Mapping[str, Any]) -> None:
        super().__init__(earlier)
        self.seal = seal
        self.lease = lease
        self._first_sent = first_sent
        self.is_over = self.is_answered = False

    def digest(self, text: str) -> str:
        # With the time, or a key that is used again after its day would arrive at the old request's ids.
        return self.seal.digest(f"{self._first_sent.timestamp()} {text}")

    def before_commit(self, connection: Connection) -> None:
        if not (self.is_resumable or self.is_answered):
            self._prove(connection, has_written=True)

    def record(self, connection: Connection, name: str, outcome: object) -> None:
        self._prove(connection, lease=self.lease)
        sealed = self.seal.close(to_json(outcome))
        connection.execute(insert(request_effects).values(request_id=_id_of(self.seal), name=name, outcome=sealed))

    def _prove(self, connection: Connection, **values: object) -> None:
        """A process that stalled past its lease must not write what its successor writes too."""
        held = update(keyed_requests).where(keyed_requests.c.lease == self.lease)
        if not connection.execute(held.values(values)).rowcount:
            raise InProgressError(_RUNNING)


class KeyedRequests:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._leases = agency.service(Leases)

    def claim(self, seal: Seal, fingerprint: str) -> Claim | bytes:
        """The right to run the request, or the answer that it already has."""
        lease, fingerprint, moment = new_id("lease"), seal.digest(fingerprint), now()
        same = keyed_requests.c.id == _id_of(seal)
        with self._db.write_lightly() as connection:
            leased = {"lease": lease, "leased_until": self._leases.until()}
            fresh = {"fingerprint": fingerprint, "has_written": False, "is_answered": False, "created_at": moment}
            connection.execute(delete(keyed_requests).where(same, keyed_requests.c.created_at < moment - KEPT_FOR))
            first = self._db.insert(keyed_requests).values(id=_id_of(seal), **fresh, **leased)
            if connection.scalar(first.on_conflict_do_nothing().returning(keyed_requests.c.id)):
                return Claim(seal, lease, moment, {})
            row = connection.execute(select(keyed_requests).where(same).with_for_update()).one()
            if row.fingerprint != fingerprint:
                raise BadInputError(_OTHER_REQUEST)
            if row.is_answered:
                return _answer_of(row, seal)
            if row.leased_until and row.leased_until > now():
                raise InProgressError(_RUNNING)
            if row.has_written:
                raise ConflictError(_INTERRUPTED)
            connection.execute(update(keyed_requests).where(same).values(leased))
            return Claim(seal, lease, row.created_at, _effects_of(connection, row, seal))

    def answer(self, claim: Claim, answer: bytes | None) -> None:
        """None stands for an answer that is too large to keep."""
        claim.is_answered = True
        self._end(claim, is_answered=True, answer=answer and claim.seal.close(answer))

    def release(self, claim: Claim) -> None:
        """After a failure that is worth another attempt."""
        self._end(claim)

    def suspend(self, claim: Claim) -> None:
        """When the request has stopped for a person's approval: what it wrote so far is no bar to going on."""
        self._end(claim, has_written=False)

    def expire(self, moment: datetime) -> None:
        with self._db.write_lightly() as connection:
            connection.execute(delete(keyed_requests).where(keyed_requests.c.created_at < moment - KEPT_FOR))

    def _end(self, claim: Claim, **values: object) -> None:
        claim.is_over = True
        held = update(keyed_requests).where(keyed_requests.c.lease == claim.lease)
        with self._db.write_lightly() as connection:
            connection.execute(held.values(_UNLEASED | values))


def forget_answers(connection: Connection) -> None:
    """For an erasure. Sealed answers cannot be searched, so all go; their keys stay, and nothing runs twice."""
    has_effects = exists().where(request_effects.c.request_id == keyed_requests.c.id)
    connection.execute(
        update(keyed_requests).where(~keyed_requests.c.is_answered, has_effects).values(has_written=True)
    )
    connection.execute(update(keyed_requests).where(keyed_requests.c.answer.is_not(None)).values(answer=None))
    connection.execute(delete(request_effects))


def _id_of(seal: Seal) -> str:
    return seal.digest("request")


def _answer_of(row: Row[Any], seal: Seal) -> bytes:
    if row.answer is None or (answer := seal.open(row.answer)) is None:
        raise GoneError(_FORGOTTEN)
    return answer


def _effects_of(connection: Connection, row: Row[Any], seal: Seal) -> dict[str, Any]:
    effects = {}
    for effect in connection.execute(select(request_effects).where(request_effects.c.request_id == row.id)):
        if (outcome := seal.open(effect.outcome)) is None:
            raise ConflictError(_INTERRUPTED)
        effects[effect.name] = json.loads(outcome)
    return effects
