"""An import from first to last, whether its file came by command, upload or schedule."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from mansard.domain.agency import Agency
from mansard.domain.catalogue.tables import catalogue_state
from mansard.domain.imports.feed import TABLE_SOURCE, Feed
from mansard.domain.imports.reading import read_feed
from mansard.domain.outbox import Event, Outbox
from mansard.domain.submissions.locking import require_writable
from mansard.domain.syncing.naming import choose_source
from mansard.domain.syncing.records import ImportOptions, ImportReport, LastRun
from mansard.domain.syncing.saving import Saving
from mansard.domain.syncing.sources import Sources
from mansard.inference.progress import Progress, silent
from mansard.storage.schema import now

SAVING = "Saving"
_ROWS_PER_STEP = 500
_PLANS_WITHOUT_THE_LOCK = 2
_HEADLINE = ("id", "title", "offer_type", "price", "currency", "city")


@dataclass(frozen=True)
class Imported:
    feed: Feed
    report: ImportReport


def import_feed(
    agency: Agency,
    content: bytes,
    file_name: str,
    options: ImportOptions,
    *,
    dry_run: bool = False,
    progress: Progress = silent,
) -> Imported:
    """Saves all that can be read, or nothing. `progress` is never called while the database is locked."""
    if not dry_run:
        require_writable(agency.settings)
    feed, source, mapping = _read(agency, content, file_name, options, progress)
    is_full = (feed.is_full or options.full) and not (feed.is_export or feed.is_page)

    def planned(connection: Connection, progress: Progress) -> Saving:
        saving = Saving(connection, feed, source, dry_run=dry_run)
        saving.plan(connection, is_full=is_full, progress=progress)
        return saving

    if dry_run:
        with agency.db.read() as connection:
            return Imported(feed, planned(connection, silent).report)
    with _locked_with_a_plan(agency, planned, progress) as (connection, saving):
        saving.write(connection)
        _announce(agency, connection, saving)
        report = saving.report
        run = LastRun(at=now(), file=file_name, report=report.abridged(), error=report.failure)
        learned = {} if report.failure else {"mapping": mapping}
        if not feed.is_export:
            agency.service(Sources).put(source, connection, last_run=run.model_dump(mode="json"), **learned)
    progress(SAVING, 1)
    return Imported(feed, report)


@contextmanager
def _locked_with_a_plan(
    agency: Agency, planned: Callable[[Connection, Progress], Saving], progress: Progress
) -> Iterator[tuple[Connection, Saving]]:
    """An edit that overtakes a plan voids it. If edits keep doing so, they have to wait for the next."""
    for _ in range(_PLANS_WITHOUT_THE_LOCK):
        with agency.db.read() as connection:
            saving = planned(connection, progress)
        progress(SAVING, 0)
        with agency.db.write_in_bulk(catalogue_state) as connection:
            if saving.still_holds(connection):
                yield connection, saving
                return
        del saving
    with agency.db.write_in_bulk(catalogue_state) as connection:
        yield connection, planned(connection, silent)


def _announce(agency: Agency, connection: Connection, saving: Saving) -> None:
    """One event however many listings are new."""
    if saving.new_count:
        first = [{name: document.get(name) for name in _HEADLINE} for document in saving.first_new]
        news = {"source": saving.report.source, "count": saving.new_count, "listings": first}
        agency.service(Outbox).announce(connection, Event.LISTINGS_IMPORTED, news, "/catalogue")


def _read(
    agency: Agency, content: bytes, file_name: str, options: ImportOptions, progress: Progress
) -> tuple[Feed, str, dict[str, str]]:
    """The source's earlier mapping holds on, or a column once marked private would be published by the next file."""

    def tracked(rows: Sequence[Any]) -> Iterator[Any]:
        for number, row in enumerate(rows):
            if number % _ROWS_PER_STEP == 0:
                progress("Reading rows", number / len(rows))
            yield row
        progress("Reading rows", 1)

    def mapping_for(source: str) -> dict[str, str]:
        return agency.service(Sources).mapping(source) | options.mapping

    def read(mapping: dict[str, str]) -> Feed:
        return read_feed(content, options.defaults(), mapping, tracked)

    # Most files that name no source are tables, and a table may be unreadable without its mapping.
    mapping = mapping_for(options.source or TABLE_SOURCE)
    feed = read(mapping)
    source, note = options.source, None
    if source is None:
        with agency.db.read() as connection:
            source, note = choose_source(connection, feed, file_name, is_full=feed.is_full or options.full)
    fitting = options.mapping if feed.is_export else mapping_for(source)
    if fitting != mapping:
        mapping = fitting
        del feed
        feed = read(mapping)
    if note:
        feed.notes.append(note)
    headings = {column.heading for column in feed.columns}
    if earlier := [heading for heading in mapping if heading in headings and heading not in options.mapping]:
        choices = ", ".join(f"{heading} as {mapping[heading]}" for heading in earlier)
        feed.notes.append(f"Read as chosen earlier for the source {source!r}: {choices}. Pass --map to change that")
    return feed, source, mapping
