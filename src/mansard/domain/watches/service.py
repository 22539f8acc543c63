"""Stores watches and checks those that are due."""

import logging
from datetime import datetime, timedelta
from typing import Any, Literal

from pydantic import BaseModel, Field
from sqlalchemy import Connection, Row, delete, func, insert, select, update

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.fetching import FetchError, parse_url
from mansard.domain.offers.reading import MAX_LIMIT, PageSource, read_offers
from mansard.domain.offers.selection import select_offers
from mansard.domain.offers.sessions import Sessions
from mansard.domain.offers.statistics import stats_by_kind
from mansard.domain.outbox import Event, Outbox
from mansard.domain.watches.records import Check, NewWatch, Watch, WatchedOffer, WatchHistory, compare
from mansard.domain.watches.tables import watch_checks, watches
from mansard.errors import BadInputError, ConflictError, ForbiddenError, NotFoundError
from mansard.storage.locks import take_turns
from mansard.storage.schema import new_id, now

log = logging.getLogger(__name__)

WATCHES_PER_KEY = 50
CHECKS_KEPT = 500
DELISTED_KEPT = 1000


class _Stored(BaseModel):
    version: Literal[1] = 1
    watch: NewWatch
    last_check: Check | None = None
    offers: list[WatchedOffer] | None = Field(default=None, description="Null until the first good reading")


class Watches:
    def __init__(self, agency: Agency) -> None:
        self._agency = agency
        self._db = agency.db

    def create(self, caller: Caller, watch: NewWatch) -> WatchHistory:
        """Save a watch and take its first reading."""
        self._require_writable()
        try:
            parse_url(watch.url)
        except FetchError as error:
            raise BadInputError(str(error)) from error
        watch_id = new_id("watch")
        data = _Stored(watch=watch).model_dump(mode="json")
        due = now() + timedelta(minutes=watch.interval_minutes)
        with self._db.write() as connection:
            take_turns(connection, f"watches {caller.key_id}")
            own = select(func.count()).where(watches.c.key_id == caller.key_id)
            if connection.execute(own).scalar_one() >= WATCHES_PER_KEY:
                raise ConflictError(f"A key may have {WATCHES_PER_KEY} watches. Delete one first")
            connection.execute(
                insert(watches).values(
                    id=watch_id, key_id=caller.key_id, data=data, created_at=now(), next_check_at=due
                )
            )
        return self.check(caller, watch_id)

    def all(self, caller: Caller) -> list[Watch]:
        own = select(watches).where(watches.c.key_id == caller.key_id).order_by(watches.c.created_at)
        with self._db.read() as connection:
            return [_watch(row) for row in connection.execute(own)]

    def history(self, caller: Caller, watch_id: str) -> WatchHistory:
        checks = select(watch_checks.c.data).where(watch_checks.c.watch_id == watch_id)
        with self._db.read() as connection:
            row = _own_row(connection, caller, watch_id)
            stored = connection.scalars(checks.order_by(watch_checks.c.number.desc())).all()
        return WatchHistory(
            **dict(_watch(row)), checks=[data["check"] for data in stored], offers=row.data["offers"] or []
        )

    def check(self, caller: Caller, watch_id: str) -> WatchHistory:
        self._require_writable()
        with self._db.read() as connection:
            row = _own_row(connection, caller, watch_id)
        self._check(row, now())
        return self.history(caller, watch_id)

    def delete(self, caller: Caller, watch_id: str) -> None:
        self._require_writable()
        with self._db.write() as connection:
            _own_row(connection, caller, watch_id)
            connection.execute(delete(watches).where(watches.c.id == watch_id))

    def check_due(self, moment: datetime | None = None) -> int:
        """Check every watch that is due, and give their number."""
        if self._agency.settings.read_only:
            return 0
        with self._db.read() as connection:
            due = connection.execute(select(watches).where(watches.c.next_check_at <= (moment or now()))).all()
        claimed = [row for row in due if self._claim(row, moment or now())]
        for row in claimed:
            try:
                self._check(row, moment or now())
            except Exception:
                log.exception("The watch %s was not checked", row.id)
        return len(claimed)

    def _claim(self, row: Row[Any], moment: datetime) -> bool:
        """Move the watch's next check on. Of several workers, one succeeds."""
        following = moment + timedelta(minutes=row.data["watch"]["interval_minutes"])
        unclaimed = update(watches).where(watches.c.id == row.id, watches.c.next_check_at == row.next_check_at)
        with self._db.write() as connection:
            return bool(connection.execute(unclaimed.values(next_check_at=following)).rowcount)

    def _check(self, row: Row[Any], moment: datetime) -> None:
        watch = NewWatch.model_validate(row.data["watch"])
        page = read_offers(PageSource(self._agency, row.key_id), watch.url, MAX_LIMIT, watch.pages)
        matching = select_offers([page], watch.filter, None, self._agency.service(Sessions).exchange()).offers
        # An empty page may be a block that we do not recognise, and a lost next page hides its offers.
        ok = bool(page.offers) and page.detail is None
        check = Check(checked_at=moment, ok=ok, outcome=page.outcome, detail=page.detail)
        with self._db.write() as connection:
            data = connection.scalar(select(watches.c.data).where(watches.c.id == row.id).with_for_update())
            if data is None:
                return
            stored = _Stored.model_validate(data)
            if ok:
                offers, changes = compare(stored.offers or [], page.offers, matching, moment)
                check.count, check.stats = len(matching), stats_by_kind(matching)
                check.changes = [] if stored.offers is None else changes
                delisted = [entry for entry in offers if not entry.listed][-DELISTED_KEPT:]
                stored.offers = [entry for entry in offers if entry.listed] + delisted
            stored.last_check = check
            connection.execute(
                update(watches).where(watches.c.id == row.id).values(data=stored.model_dump(mode="json"))
            )
            _record(connection, row.id, check)
            if check.changes:
                news = {"watch_id": row.id, "name": watch.name, "page": watch.url}
                news |= check.model_dump(mode="json", include={"checked_at", "count", "changes"})
                self._agency.service(Outbox).announce(
                    connection, Event.WATCH_CHANGED, news, f"/market/watches/{row.id}"
                )

    def _require_writable(self) -> None:
        if self._agency.settings.read_only:
            raise ForbiddenError("Mansard is read-only (MANSARD_READ_ONLY), so nothing was saved")


def _record(connection: Connection, watch_id: str, check: Check) -> None:
    data = {"version": 1, "check": check.model_dump(mode="json")}
    connection.execute(insert(watch_checks).values(watch_id=watch_id, data=data))
    own = watch_checks.c.watch_id == watch_id
    newest = select(watch_checks.c.number).where(own).order_by(watch_checks.c.number.desc()).limit(CHECKS_KEPT)
    connection.execute(delete(watch_checks).where(own, watch_checks.c.number.not_in(newest)))


def _own_row(connection: Connection, caller: Caller, watch_id: str) -> Row[Any]:
    row = connection.execute(select(watches).where(watches.c.id == watch_id, watches.c.key_id == caller.key_id)).first()
    if row is None:
        raise NotFoundError("No such watch")
    return row


def _watch(row: Row[Any]) -> Watch:
    return Watch(
        **row.data["watch"],
        id=row.id,
        created_at=row.created_at,
        next_check_at=row.next_check_at,
        last_check=row.data["last_check"],
    )
