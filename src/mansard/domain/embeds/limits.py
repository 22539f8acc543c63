"""Rate limits. The counts are rows, so that all workers share them."""

import hashlib
import math
from datetime import datetime, timedelta
from ipaddress import IPv6Address, IPv6Network, ip_address

from sqlalchemy import Connection, case, delete, select

from mansard.domain.agency import Agency
from mansard.domain.embeds.policies import KeyPolicy, issuer_of
from mansard.domain.embeds.tables import request_counts
from mansard.errors import TooManyRequestsError

WINDOW = timedelta(minutes=1)
# A household or a phone is given a whole network of this size.
_IPV6_PREFIX = 64


class RateLimits:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db

    def count(self, key_id: str, policy: KeyPolicy, address: str, moment: datetime) -> None:
        """Count a request, or refuse it. One that is refused counts for nothing, so a flood locks nobody else out."""
        key_id = issuer_of(key_id)
        visitor = hashlib.sha256(f"{key_id} {_network_of(address)}".encode()).hexdigest()
        wanted = {visitor: policy.per_address_per_minute, key_id: policy.per_minute}
        limits = {counter: limit for counter, limit in wanted.items() if limit}
        if not limits:
            return
        # Read first: a flood is then refused without waiting for the write lock.
        running = select(request_counts).where(
            request_counts.c.counter.in_(limits), request_counts.c.resets_at > moment
        )
        with self._db.read() as connection:
            full = [row.resets_at for row in connection.execute(running) if row.requests >= limits[row.counter]]
        if full:
            raise _refusal(max(full), moment)
        with self._db.write_lightly() as connection:
            for counter, limit in limits.items():
                self._add(connection, counter, limit, moment)

    def expire(self, moment: datetime) -> None:
        with self._db.write() as connection:
            # A request locks its two counts in its own order, so waiting for either could deadlock.
            ended = select(request_counts.c.counter).where(request_counts.c.resets_at <= moment)
            free = ended.with_for_update(skip_locked=True)
            connection.execute(delete(request_counts).where(request_counts.c.counter.in_(free)))

    def _add(self, connection: Connection, counter: str, limit: int, moment: datetime) -> None:
        row = request_counts.c
        first = self._db.insert(request_counts).values(counter=counter, requests=1, resets_at=moment + WINDOW)
        running = row.resets_at > moment
        following = {
            "requests": case((running, row.requests + 1), else_=1),
            "resets_at": case((running, row.resets_at), else_=first.excluded.resets_at),
        }
        upsert = first.on_conflict_do_update(index_elements=["counter"], set_=following)
        counted = connection.execute(upsert.returning(row.requests, row.resets_at)).one()
        if counted.requests > limit:
            raise _refusal(counted.resets_at, moment)


def _refusal(resets_at: datetime, moment: datetime) -> TooManyRequestsError:
    return TooManyRequestsError(math.ceil(min(resets_at - moment, WINDOW).total_seconds()))


def _network_of(address: str) -> str:
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), _IPV6_PREFIX), strict=False))
    return str(parsed)
