"""The whole catalogue for staff: every status, found by id, title or place."""

from pydantic import BaseModel, Field
from pyroaring import BitMap
from sqlalchemy import ColumnElement, and_, false, or_, select

from mansard.domain.agency import Agency
from mansard.domain.catalogue.index import Index, union
from mansard.domain.catalogue.listing import Listing, OfferType, Status
from mansard.domain.catalogue.scales import newest_page
from mansard.domain.catalogue.search import ListingSummary, Name
from mansard.domain.catalogue.store import id_key
from mansard.domain.catalogue.tables import listings
from mansard.language.phrases import phrase_key
from mansard.language.places import city_key

_column = listings.c


class CatalogueQuery(BaseModel):
    text: Name = Field("", description="Part of an id, or words of the title and the place")
    status: Status | None = None
    source: Name | None = None
    offer_type: OfferType | None = None
    limit: int = Field(25, ge=1, le=100)
    offset: int = Field(0, ge=0, le=10_000_000)


class CatalogueRow(ListingSummary):
    status: Status
    source: str | None = None


class CataloguePage(BaseModel):
    total: int
    by_status: dict[Status, int] = Field(description="The matches of each status, whichever one was asked for")
    sources: list[str] = Field(description="Of the whole catalogue")
    listings: list[CatalogueRow] = Field(description="The newest first, after one with exactly that id")


def browse(agency: Agency, query: CatalogueQuery) -> CataloguePage:
    with agency.db.snapshot() as connection:
        index = Index(connection)
        facets = index.under(["status", "source", "offer_type"])
        found, exact = union(facets["status"].values()), BitMap()
        for name in ("source", "offer_type"):
            if wanted := getattr(query, name):
                found &= facets[name].get(wanted, BitMap())
        if query.text.strip():
            # Any part of a word may be typed, which no index finds. This is one pass over the listings.
            found &= BitMap(connection.scalars(select(_column.position).where(_matches(query.text))).all())
            exact = BitMap(connection.scalars(select(_column.position).where(_column.id_key == id_key(query.text))))
        by_status = {Status(status): count for status, of in facets["status"].items() if (count := len(found & of))}
        if query.status:
            found &= facets["status"].get(query.status, BitMap())
        shown = index.rows(newest_page(found, exact, query.offset, query.limit), _column.data)
        rows = [CatalogueRow.model_validate(dict(Listing.model_validate(row.data))) for row in shown]
    return CataloguePage(total=len(found), by_status=by_status, sources=sorted(facets["source"]), listings=rows)


def _matches(text: str) -> ColumnElement[bool]:
    if not id_key(text):
        return false()
    every_word = (
        or_(_column.title_words.contains(word), _column.place_words.contains(word), _column.city_key == city_key(word))
        for word in phrase_key(text).split()
    )
    return or_(_column.id_key.contains(id_key(text)), and_(*every_word))
