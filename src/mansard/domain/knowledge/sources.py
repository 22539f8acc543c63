"""A cited passage or field, in its document."""

from typing import Any

from pydantic import BaseModel, Field

from mansard.domain.agency import Agency
from mansard.domain.catalogue.policies import Policies
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.knowledge.passages import POLICY_PREFIX, Passage, listing_passages, policy_passages
from mansard.domain.measurements.store import ANCHOR, Drawing, Measurements
from mansard.errors import NotFoundError

_NOT_FIELDS = ("description", "details", "photos", "status")


class SourceField(BaseModel):
    chunk_id: str
    text: str


class SourceDocument(BaseModel):
    chunk_id: str
    title: str
    text: str
    fields: list[SourceField]
    passages: list[Passage]
    drawing: Drawing | None = Field(None, description="For what was measured on a floor plan")


def find_source(agency: Agency, chunk_id: str) -> SourceDocument:
    """From the record as it is now, and of published listings only."""
    document, _, anchor = chunk_id.rpartition("#")
    title = ""
    fields: list[SourceField] = []
    passages: list[Passage] = []
    if document.startswith(POLICY_PREFIX):
        if policy := agency.service(Policies).get(document.removeprefix(POLICY_PREFIX)):
            title, passages = policy.title, policy_passages(policy)
    elif listing := agency.service(Catalogue).published(document):
        if anchor.startswith(ANCHOR):
            found, drawing = agency.service(Measurements).cited(listing.id, f"{listing.id}#{anchor}")
            return SourceDocument(
                chunk_id=found.chunk_id, title=listing.title, text=found.text, fields=[], passages=[], drawing=drawing
            )
        document, title, passages = listing.id, listing.title, listing_passages(listing)
        values = listing.model_dump(mode="json")
        fields = [
            SourceField(chunk_id=f"{listing.id}#{name}", text=field_text(name, value, values))
            for name, value in (values["details"] | values).items()
            if name not in _NOT_FIELDS and (value not in (None, [], "") or name == "price")
        ]
    texts = {field.chunk_id: field.text for field in fields} | {passage.chunk_id: passage.text for passage in passages}
    cited = f"{document}#{anchor}"
    if cited not in texts:
        raise NotFoundError(f"There is no source {chunk_id}")
    return SourceDocument(chunk_id=cited, title=title, text=texts[cited], fields=fields, passages=passages)


def field_text(name: str, value: Any, listing: dict[str, Any]) -> str:
    """A field of a listing's JSON as a citation shows it."""
    if name in ("price", "advertised"):
        shown = listing.get("advertised") or {"amount": listing.get("price") or "on request"}
        return " ".join(str(part) for part in (shown["amount"], shown.get("period"), shown.get("qualifier")) if part)
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value).replace("_", " ")
