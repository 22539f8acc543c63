"""Importing a file of listings."""

from pathlib import Path

from pydantic import BaseModel, Field

from mansard.domain.agency import Agency
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.imports.feed import Progress, Rejection
from mansard.domain.imports.files import read_file
from mansard.domain.imports.reading import read_feed
from mansard.domain.imports.record import Defaults
from mansard.domain.imports.sheets import MAX_FILE_BYTES


class ImportReport(BaseModel):
    imported: int
    updated: int
    unchanged: int
    rejected: list[Rejection]
    warnings: list[str] = Field(description="What the file left open and how it was read")


def import_listings(
    agency: Agency, path: Path, defaults: Defaults | None = None, *, dry_run: bool = False, progress: Progress = iter
) -> ImportReport:
    """Save the good rows in one transaction and report the others."""
    feed = read_feed(read_file(path, MAX_FILE_BYTES), defaults, progress=progress)
    listings = {listing.id: listing for listing in feed.listings}
    for listing in listings.values():
        listing.source = listing.source or feed.source
    catalogue = agency.service(Catalogue)
    updated = unchanged = 0
    for stored in catalogue.among(list(listings)):
        listing = listings[stored.id]
        listing.source, listing.owner_id = stored.source, listing.owner_id or stored.owner_id
        if listing.model_dump(mode="json") == stored.model_dump(mode="json"):
            unchanged += 1
            del listings[stored.id]
        else:
            updated += 1
    if not dry_run:
        catalogue.save(listings.values())
    return ImportReport(
        imported=len(listings) - updated,
        updated=updated,
        unchanged=unchanged,
        rejected=feed.rejected,
        warnings=feed.notes,
    )
