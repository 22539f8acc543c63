"""The whole catalogue for staff: every status, found by id, title or place."""

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, and_, false, func, or_, select

from mansard.domain.agency import Agency
from mansard.domain.catalogue.listing import Listing, OfferType, Status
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
    conditions = [_column[name] == wanted for name in ("source", "offer_type") if (wanted := getattr(query, name))]
    order: list[ColumnElement[bool] | ColumnElement[int]] = [_column.position.desc()]
    if query.text.strip():
        conditions.append(_matches(query.text))
        order.insert(0, _column.id_key != id_key(query.text))
    counted = select(_column.status, func.count()).where(*conditions).group_by(_column.status)
    if query.status:
        conditions.append(_column.status == query.status)
    page = select(_column.position).where(*conditions).order_by(*order).limit(query.limit).offset(query.offset)
    with agency.db.read() as connection:
        by_status = {Status(status): count for status, count in connection.execute(counted)}
        documents = connection.scalars(select(_column.data).where(_column.position.in_(page)).order_by(*order))
        rows = [CatalogueRow.model_validate(dict(Listing.model_validate(document))) for document in documents]
        sources = sorted(filter(None, connection.scalars(select(_column.source).distinct())))
    total = by_status.get(query.status, 0) if query.status else sum(by_status.values())
    return CataloguePage(total=total, by_status=by_status, sources=sources, listings=rows)


def _matches(text: str) -> ColumnElement[bool]:
    if not id_key(text):
        return false()
    every_word = (
        or_(_column.title_words.contains(word), _column.place_words.contains(word), _column.city_key == city_key(word))
        for word in phrase_key(text).split()
    )
    return or_(_column.id_key.contains(id_key(text)), and_(*every_word))
