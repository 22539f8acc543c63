"""Feeds that are pulled from a URL or a folder on a schedule."""

import logging
import os
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Row, select, update

from mansard.domain.agency import Agency
from mansard.domain.fetching import Fetcher, FetchError, parse_url
from mansard.domain.imports.files import read_file
from mansard.domain.imports.sheets import MAX_FILE_BYTES
from mansard.domain.submissions.locking import require_writable
from mansard.domain.syncing.importing import import_feed
from mansard.domain.syncing.records import ImportOptions, LastRun, source_name
from mansard.domain.syncing.sources import Source, Sources
from mansard.domain.syncing.tables import sources
from mansard.domain.values import Text
from mansard.errors import BadInputError, ConflictError, MansardError, NotFoundError, OutageError
from mansard.inference.progress import Progress, silent
from mansard.storage.locks import unless_running
from mansard.storage.schema import now

log = logging.getLogger(__name__)

FEED_FOLDER = "feeds"
_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".json", ".jsonl", ".xml", ".blm", ".zip", ".gz")
_DOWNLOAD_SECONDS = 120
# A file that changed more recently may still be arriving.
_SETTLED_AFTER = timedelta(minutes=1)
_LEFT_TO_OTHERS = timedelta(minutes=5)
_MINUTES_PER_MONTH = 31 * 24 * 60


class Schedule(BaseModel):
    model_config = ConfigDict(extra="forbid")

    location: Text = Field(min_length=1, max_length=2000, description="A URL, or a folder in MANSARD_HOME/feeds")
    every_minutes: int = Field(60, ge=5, le=_MINUTES_PER_MONTH)
    options: ImportOptions = Field(default_factory=ImportOptions)


class Puller:
    def __init__(self, agency: Agency) -> None:
        self._agency = agency
        self._db = agency.db
        self._sources = agency.service(Sources)

    def schedule(self, name: str, schedule: Schedule, *, any_folder: bool = False) -> Source:
        """The first pull is due at once. `any_folder` is for the command line, whose user can read them anyway."""
        require_writable(self._agency.settings)
        name = source_name(name)
        reading = {
            "location": self._checked(name, schedule.location.strip(), any_folder),
            "options": schedule.options.model_dump(exclude={"source"}),
        }
        with self._db.write() as connection:
            before = connection.execute(select(sources.c.location, sources.c.options).filter_by(name=name)).first()
            # Old deliveries would undo newer ones for a while, so only another way of reading them brings them back.
            anew: dict[str, Any] = {} if before and before._asdict() == reading else {"files_read": {}}
            self._sources.put(
                name, connection, **reading, **anew, every_minutes=schedule.every_minutes, next_pull_at=now()
            )
        return self._sources.get(name)

    def stop(self, name: str) -> None:
        """Its listings stay as they are."""
        require_writable(self._agency.settings)
        self._sources.put(self._scheduled(name).name, location=None, every_minutes=None, next_pull_at=None)

    def pull(self, name: str, progress: Progress = silent) -> Source:
        """A failure is not raised: it becomes the source's last result."""
        require_writable(self._agency.settings)
        row = self._scheduled(name)
        with unless_running(self._db, f"pull {row.name}") as is_ours:
            if not is_ours:
                raise ConflictError(f"The feed {row.name!r} is being pulled now. Wait for that to end")
            self._pull(self._scheduled(name), None, progress)
        return self._sources.get(row.name)

    def pull_due(self, moment: datetime | None = None) -> int:
        """Pull every feed that is due, and give their number."""
        if self._agency.settings.read_only:
            return 0
        moment = moment or now()
        with self._db.read() as connection:
            due = connection.execute(select(sources).where(sources.c.next_pull_at <= moment)).all()
        return sum(self._pull_once(row, moment) for row in due if _is_for_this_machine(row, moment))

    def _pull_once(self, due: Row[Any], moment: datetime) -> bool:
        """Two pulls at a time could import an older delivery over a newer one."""
        with unless_running(self._db, f"pull {due.name}") as is_ours:
            row = self._claim(due, moment) if is_ours else None
            if row is None:
                return False
            try:
                self._pull(row, moment - _SETTLED_AFTER, silent)
            except Exception:
                log.exception("The feed %s was not pulled", row.name)
                self._failed(row, row.location, "The pull failed unexpectedly. The server's log has the cause")
        return True

    def _claim(self, row: Row[Any], moment: datetime) -> Row[Any] | None:
        unclaimed = update(sources).where(sources.c.name == row.name, sources.c.next_pull_at == row.next_pull_at)
        moved = unclaimed.values(next_pull_at=moment + timedelta(minutes=row.every_minutes))
        with self._db.write() as connection:
            return connection.execute(moved.returning(sources)).first()

    def _pull(self, row: Row[Any], settled_by: datetime | None, progress: Progress) -> None:
        options = ImportOptions.model_validate(row.options | {"source": row.name})
        try:
            if _is_url(row.location):
                fetcher = self._agency.service(Fetcher)
                fetched = fetcher.get(row.location, robots=False, seconds=_DOWNLOAD_SECONDS, limit=MAX_FILE_BYTES)
                import_feed(self._agency, fetched.content, _shown(row.location), options, progress=progress)
            else:
                self._pull_folder(row, options, settled_by, progress)
        except MansardError as error:
            self._failed(row, row.location, str(error))
        self._sources.put(row.name, checked_at=now())

    def _pull_folder(
        self, row: Row[Any], options: ImportOptions, settled_by: datetime | None, progress: Progress
    ) -> None:
        """Each file is a delivery, read once, oldest first. A bad one holds up no other, and is what is reported."""
        stamps = _deliveries(Path(row.location))
        read = {name: stamp for name, stamp in row.files_read.items() if name in stamps}
        fault = None
        for name, stamp in stamps.items():
            if read.get(name) == stamp:
                continue
            if settled_by and settled_by.timestamp() < stamp[0] < (settled_by + 2 * _SETTLED_AFTER).timestamp():
                break
            try:
                content = read_file(Path(row.location, name), MAX_FILE_BYTES)
                failure = import_feed(self._agency, content, name, options, progress=progress).report.failure
            except OutageError:
                raise
            except MansardError as error:
                failure = str(error)
            fault = (name, failure) if failure else fault
            read[name] = stamp
            self._sources.put(row.name, files_read=read)
        if fault:
            self._failed(row, *fault)

    def _failed(self, row: Row[Any], file: str, reason: str) -> None:
        run = LastRun(at=now(), file=_shown(file), error=reason)
        self._sources.put(row.name, last_run=run.model_dump(mode="json"))

    def _scheduled(self, name: str) -> Row[Any]:
        query = select(sources).where(sources.c.name == source_name(name), sources.c.location.is_not(None))
        with self._db.read() as connection:
            row = connection.execute(query).first()
        if row is None:
            raise NotFoundError(f"No feed called {name!r} is pulled from a URL or folder")
        return row

    def _checked(self, name: str, location: str, any_folder: bool) -> str:
        if _is_url(location):
            try:
                return str(parse_url(location))
            except FetchError as error:
                raise BadInputError(str(error)) from error
        if any(source.name == name and source.location == location for source in self._sources.all()):
            return location
        shared = (self._agency.settings.home / FEED_FOLDER).resolve()
        folder = Path(location).expanduser().resolve() if any_folder else (shared / location).resolve()
        if not any_folder and not folder.is_relative_to(shared):
            raise BadInputError(f"Give a URL or a folder inside {shared}. `mansard feeds add` takes any folder")
        try:
            if not any_folder:
                folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInputError(f"Cannot make the folder {folder}: {error.strerror}") from error
        _deliveries(folder)
        return str(folder)


def _is_for_this_machine(row: Row[Any], moment: datetime) -> bool:
    """A folder that is not here is left to a machine that has it, and reported once none has come for it."""
    is_here = os.path.isdir(row.location)  # noqa: PTH112  # Path.is_dir raises where it may not look.
    return _is_url(row.location) or is_here or moment - row.next_pull_at > _LEFT_TO_OTHERS


def _is_url(location: str) -> bool:
    return "://" in location


def _shown(location: str) -> str:
    """A feed's query often holds its token."""
    return location.partition("?")[0] if _is_url(location) else location


def _deliveries(folder: Path) -> dict[str, list[float]]:
    """When each feed file was last changed and its size, oldest first."""
    try:
        files = [path for path in folder.iterdir() if path.suffix.lower() in _SUFFIXES and path.is_file()]
        stats = {path.name: path.stat() for path in files if not path.name.startswith((".", "~"))}
    except OSError as error:
        raise BadInputError(f"Cannot read the folder {folder}: {error.strerror}") from error
    in_order = sorted(stats, key=lambda name: (stats[name].st_mtime, name))
    return {name: [stats[name].st_mtime, stats[name].st_size] for name in in_order}
