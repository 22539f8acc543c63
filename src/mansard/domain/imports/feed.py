"""What reading a file of listings takes and gives. Readers fill a Feed; saving knows nothing else of the file."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, overload

from pydantic import BaseModel, Field

from mansard.domain.catalogue.listing import Listing

TABLE_SOURCE = "import"
"""The source of a plain table, which says nothing of who wrote it."""

PUBLIC, PRIVATE, IGNORED = "detail", "private", "ignore"
ColumnMapping = Mapping[str, str]
"""By heading, the field of columns.yaml that a column fills, or PUBLIC, PRIVATE or IGNORED."""

Tracker = Callable[[Sequence[Any]], Iterable[Any]]
"""Wraps the rows while they are read, as `rich.progress.track` does."""


class Rejection(BaseModel):
    row: int = Field(description="Among the file's records, from 1")
    reason: str
    id: str | None = None
    line: int | None = Field(None, description="The row as a spreadsheet numbers it")


class FeedColumn(BaseModel):
    heading: str = Field(description="As in the file; the keys of nested values are joined by dots")
    samples: list[str] = Field(description="Its first few different values")
    target: str = Field(description='The field that it fills, or "detail", "private" or "ignore"')


class PackedListings(Sequence[Listing]):
    """Listings held as JSON, which takes a fifth of the memory. Each one taken out is a new copy."""

    def __init__(self, listings: Iterable[Listing] = ()) -> None:
        self.ids: list[str] = []
        self.documents: list[bytes] = []
        for listing in listings:
            self.append(listing)

    def append(self, listing: Listing) -> None:
        self.ids.append(listing.id)
        self.documents.append(listing.model_dump_json(exclude_defaults=True).encode())

    def __len__(self) -> int:
        return len(self.ids)

    def __iter__(self) -> Iterator[Listing]:
        return map(Listing.model_validate_json, self.documents)

    @overload
    def __getitem__(self, index: int) -> Listing: ...
    @overload
    def __getitem__(self, index: slice) -> list[Listing]: ...
    def __getitem__(self, index: int | slice) -> Listing | list[Listing]:
        if isinstance(index, slice):
            return [Listing.model_validate_json(document) for document in self.documents[index]]
        return Listing.model_validate_json(self.documents[index])


@dataclass
class Feed:
    format: str
    """Such as "csv" or "openimmo"."""
    source: str = TABLE_SOURCE
    """Its name unless one is given. It must be the same for each file that one sender sends, whatever the file name."""
    listings: PackedListings = field(default_factory=PackedListings)
    """Under the file's own ids, each id once."""
    rejected: list[Rejection] = field(default_factory=list)
    """With the id wherever one can be read: a full feed does not withdraw those."""
    notes: list[str] = field(default_factory=list)
    """What the file left open, and how it was read."""
    is_full: bool = False
    """The file declares that it holds all of its sender's stock."""
    is_page: bool = False
    """The file shows that it holds only a part, so nothing may be withdrawn for missing from it."""
    removed_ids: list[str] = field(default_factory=list)
    columns: list[FeedColumn] = field(default_factory=list)
    is_export: bool = False
    """Mansard wrote it, so its ids are the catalogue's own."""
    usual_currency: str | None = None
    """By the format's convention, for a row that names neither a currency nor a country."""
    usual_area_unit: str | None = None
