"""Importing a file of listings that someone named."""

from pathlib import Path

from mansard.domain.agency import Agency
from mansard.domain.imports.feed import PRIVATE, PUBLIC, FeedColumn
from mansard.domain.imports.files import read_file
from mansard.domain.imports.sheets import MAX_FILE_BYTES
from mansard.domain.syncing.importing import import_feed
from mansard.domain.syncing.records import ImportOptions, ImportReport
from mansard.inference.progress import Progress, silent


def import_listings(
    agency: Agency,
    path: Path,
    options: ImportOptions | None = None,
    *,
    dry_run: bool = False,
    progress: Progress = silent,
) -> ImportReport:
    """Save the good rows in one transaction and report the others."""
    content = read_file(path, MAX_FILE_BYTES)
    imported = import_feed(agency, content, path.name, options or ImportOptions(), dry_run=dry_run, progress=progress)
    if dry_run:
        imported.report.warnings += _who_sees_what(imported.feed.columns)
    return imported.report


def _who_sees_what(columns: list[FeedColumn]) -> list[str]:
    """No list of private names is complete, so a person gets to check."""
    public, private = (
        ", ".join(repr(one.heading) for one in columns if one.target == target) for target in (PUBLIC, PRIVATE)
    )
    notes = [f"Private columns: {private}"] if private else []
    if public:
        notes.append(f"Other columns, which inquirers may be told: {public}. To hide one, pass --map HEADING=private")
    return notes
