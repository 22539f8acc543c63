"""What an import is told, and what it reports."""

from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from mansard.domain.catalogue.listing import OfferType
from mansard.domain.imports.feed import Rejection
from mansard.domain.imports.record import DateOrder, DecimalMark, Defaults
from mansard.domain.values import Text
from mansard.errors import BadInputError
from mansard.language.text import words

MAX_SOURCE_LENGTH = 60
_EXAMPLES_KEPT = 100


def source_name(text: str) -> str:
    """ "Main Office" and "main-office" are one source."""
    name = "-".join(words(text))
    if not name or len(name) > MAX_SOURCE_LENGTH:
        raise BadInputError(f"A source's name needs 1 to {MAX_SOURCE_LENGTH} letters or digits")
    return name


def made_source_name(text: str) -> str:
    """From what a file says of itself, which is never refused."""
    return "-".join(words(text))[:MAX_SOURCE_LENGTH].rstrip("-") or "feed"


class ImportOptions(BaseModel):
    model_config = ConfigDict(extra="forbid")

    source: Annotated[str, AfterValidator(source_name)] | None = Field(
        None, description="The feed's name. Listings are keyed by it and their id"
    )
    full: bool = Field(False, description="The file is all of the source's stock, so what it omits is withdrawn")
    currency: Text | None = Field(None, description="For rows that name none, as are the next three")
    offer_type: OfferType | None = None
    area_unit: Text | None = None
    city: Text | None = None
    date_order: DateOrder | None = Field(None, description="Settles dates such as 01/02/2027")
    decimal_mark: DecimalMark | None = Field(None, description="Settles figures such as 1.234")
    mapping: dict[Text, Text] = Field(default_factory=dict, description="By heading; remembered for the source")

    def defaults(self) -> Defaults:
        return Defaults(self.currency, self.offer_type, self.area_unit, self.city, self.date_order, self.decimal_mark)


class Renamed(BaseModel):
    feed_id: str
    id: str


class KeptEdit(BaseModel):
    id: str
    fields: list[str]


class ImportReport(BaseModel):
    source: str
    format: str
    imported: int = 0
    updated: int = 0
    unchanged: int = 0
    withdrawn: int = 0
    rejected: list[Rejection] = Field(default_factory=list)
    renamed: list[Renamed] = Field(default_factory=list, description="New listings whose id another source has")
    kept_edits: list[KeptEdit] = Field(default_factory=list, description="Changes in the feed that an edit overruled")
    warnings: list[str] = Field(default_factory=list, description="What the file left open and how it was read")

    @property
    def failure(self) -> str | None:
        if not self.rejected or self.imported or self.updated or self.unchanged or self.withdrawn:
            return None
        return f"No row could be imported. Row {self.rejected[0].row}: {self.rejected[0].reason}"

    def abridged(self) -> "AbridgedReport":
        lists = {name: getattr(self, name) for name in ("rejected", "renamed", "kept_edits")}
        counts = {f"{name}_count": len(items) for name, items in lists.items()}
        examples = {name: items[:_EXAMPLES_KEPT] for name, items in lists.items()}
        return AbridgedReport.model_validate(dict(self) | counts | examples)


class AbridgedReport(ImportReport):
    """A report with the first hundred of each list."""

    rejected_count: int
    renamed_count: int
    kept_edits_count: int


class LastRun(BaseModel):
    at: datetime
    file: Text
    report: AbridgedReport | None = None
    error: Text | None = None
