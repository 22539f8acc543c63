"""An uploaded file, previewed as often as its options change and then imported, apart from any HTTP request."""

import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from time import monotonic
from typing import Any, Literal

from pydantic import BaseModel, Field
from sqlalchemy import Connection, Row, delete, insert, select, update

from mansard.concurrency.places import Places
from mansard.domain.agency import Agency
from mansard.domain.catalogue.listing import Listing
from mansard.domain.imports.feed import FeedColumn
from mansard.domain.imports.reading import mapping_targets
from mansard.domain.submissions.locking import require_writable
from mansard.domain.syncing.importing import SAVING, Imported, import_feed
from mansard.domain.syncing.records import AbridgedReport, ImportOptions
from mansard.domain.syncing.tables import uploads
from mansard.domain.values import storable
from mansard.errors import ConflictError, MansardError, NotFoundError
from mansard.inference.progress import Progress
from mansard.storage.files import Files, StoredFile
from mansard.storage.schema import new_id, now

log = logging.getLogger(__name__)

State = Literal["reading", "previewed", "importing", "imported", "failed"]

# The one being read, and those that wait for it.
MAX_AT_ONCE = 4
_WORKING = ("reading", "importing")
_LISTINGS_SHOWN = 8
_SECONDS_PER_UPDATE = 0.5
_KEPT_FOR = timedelta(days=1)
_GIVEN_UP_AFTER = timedelta(minutes=10)
_INTERRUPTED = "The work was interrupted. An import saves everything or nothing, so it is safe to try again"


class FeedPreview(BaseModel):
    columns: list[FeedColumn]
    targets: list[str] = Field(description="What a column can be mapped to")
    listings: list[Listing] = Field(description="The first few, as the file has them")
    declares_full: bool


class FeedUpload(BaseModel):
    id: str
    file_name: str
    state: State
    options: ImportOptions
    step: str | None = Field(description="What is being done")
    share: float | None = Field(description="How much of the step is done, from 0 to 1")
    preview: FeedPreview | None
    report: AbridgedReport | None = Field(description="What an import would do, or once imported, what it did")
    error: str | None


class Uploads:
    def __init__(self, agency: Agency) -> None:
        self._agency = agency
        self._db = agency.db
        self._files = Files(agency.db)
        # One at a time, since a large file takes most of a gigabyte.
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="feed-upload")
        self._places = Places(MAX_AT_ONCE, "other imports", retry_after=30)

    def add(self, file_name: str, content: bytes) -> FeedUpload:
        require_writable(self._agency.settings)
        self._places.refuse_if_full()
        upload_id = new_id("upload")
        with self._db.write() as connection:
            file_id = self._files.put(StoredFile("application/octet-stream", content), connection)
            values = {"id": upload_id, "file_id": file_id, "file_name": storable(file_name)[:200], "options": {}}
            connection.execute(insert(uploads).values(**values, state="previewed", updated_at=now()))
        return self.start(upload_id, ImportOptions(), dry_run=True)

    def get(self, upload_id: str) -> FeedUpload:
        with self._db.read() as connection:
            row = _row(connection, upload_id)
        upload = FeedUpload.model_validate(row, from_attributes=True)
        if row.state in _WORKING and not _is_busy(row):
            upload.state, upload.error = "failed", _INTERRUPTED
        return upload

    def start(self, upload_id: str, options: ImportOptions, *, dry_run: bool) -> FeedUpload:
        require_writable(self._agency.settings)
        with self._places.take() as place:
            row, started = self._begin(upload_id, options, dry_run)
            held = place.hand_over()
        self._worker.submit(self._work, row, options, dry_run).add_done_callback(lambda _: held.leave())
        return started

    def forget_old(self, moment: datetime | None = None) -> None:
        """A file holds owners' details, so one that was never imported is not kept."""
        old = delete(uploads).where(uploads.c.updated_at < (moment or now()) - _KEPT_FOR)
        with self._db.write() as connection:
            for file_id in filter(None, connection.scalars(old.returning(uploads.c.file_id)).all()):
                self._files.delete(file_id, connection)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _begin(self, upload_id: str, options: ImportOptions, dry_run: bool) -> tuple[Row[Any], FeedUpload]:
        with self._db.write() as connection:
            row = _row(connection, upload_id, lock=True)
            if _is_busy(row):
                raise ConflictError("The file is still being read. Wait for that to end")
            if row.state == "imported":
                raise ConflictError("The file has been imported. Upload it again to repeat that")
            begun = {"state": "reading" if dry_run else "importing", "step": "Opening the file", "share": None}
            self._set(upload_id, connection, **begun, options=options.model_dump(), error=None)
            return row, FeedUpload.model_validate(_row(connection, upload_id), from_attributes=True)

    def _work(self, row: Row[Any], options: ImportOptions, dry_run: bool) -> None:
        try:
            content = self._files.get(row.file_id).content
            progress = self._progress(row.id)
            done = import_feed(self._agency, content, row.file_name, options, dry_run=dry_run, progress=progress)
            self._finish(row, done, dry_run)
        except MansardError as error:
            self._set(row.id, state="failed", error=storable(str(error)), report=None)
        except Exception:
            log.exception("The upload %s failed", row.id)
            self._set(row.id, state="failed", error=_INTERRUPTED, report=None)

    def _finish(self, row: Row[Any], done: Imported, dry_run: bool) -> None:
        report = done.report.abridged().model_dump(mode="json")
        if dry_run or done.report.failure:
            feed = done.feed
            shown = feed.listings[:_LISTINGS_SHOWN]
            preview = FeedPreview(
                columns=feed.columns, targets=mapping_targets(), listings=shown, declares_full=feed.is_full
            )
            self._set(row.id, state="previewed", report=report, preview=preview.model_dump(mode="json"))
            return
        with self._db.write() as connection:
            self._set(row.id, connection, state="imported", report=report, preview=None, file_id=None)
            self._files.delete(row.file_id, connection)

    def _progress(self, upload_id: str) -> Progress:
        due = 0.0

        def note(step: str, share: float) -> None:
            nonlocal due
            if step == SAVING or monotonic() >= due:
                due = monotonic() + _SECONDS_PER_UPDATE
                self._set(upload_id, step=step, share=None if step == SAVING else share)

        return note

    def _set(self, upload_id: str, within: Connection | None = None, **values: Any) -> None:
        with self._db.write(within) as connection:
            connection.execute(update(uploads).where(uploads.c.id == upload_id).values(**values, updated_at=now()))


def _row(connection: Connection, upload_id: str, *, lock: bool = False) -> Row[Any]:
    query = select(uploads).where(uploads.c.id == upload_id)
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise NotFoundError("No such upload. Files are kept for a day")
    return row


def _is_busy(row: Row[Any]) -> bool:
    return row.state in _WORKING and bool(now() - row.updated_at < _GIVEN_UP_AFTER)
