"""Embeds new and changed listings in the background. A question never waits for it: it embeds what it needs."""

import logging
from datetime import UTC, datetime
from threading import Event, Thread

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Connection, func, select, update

from mansard.domain.agency import Agency
from mansard.domain.catalogue.index import Index
from mansard.domain.catalogue.listing import Document, Listing, Status
from mansard.domain.catalogue.tables import listings
from mansard.domain.knowledge.entries import listing_entries, statement_texts
from mansard.domain.knowledge.service import Knowledge
from mansard.domain.knowledge.tables import embedding_marks

log = logging.getLogger(__name__)

# Few, because a question queues behind them for the model.
_LISTINGS_PER_STEP = 4
_IDLE_SECONDS = 5
# Leaves the interpreter and the database to requests between steps.
_PAUSE_SECONDS = 0.02
_BEGINNING = (datetime(2000, 1, 1, tzinfo=UTC), 0)

Mark = tuple[datetime, int]


class EmbeddingProgress(BaseModel):
    published: int
    waiting: int = Field(description="Published listings that are not embedded yet; 0 in lexical mode")
    failure: str | None = Field(description="Why the models could not be set up")


class Backlog:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._settings = agency.settings
        self._knowledge = agency.service(Knowledge)
        self._is_ours = embedding_marks.c.model == agency.settings.embedding_model
        self._stopping = Event()
        self._thread = Thread(target=self._keep_up, name="embed-listings", daemon=True)

    def progress(self) -> EmbeddingProgress:
        count = select(func.count()).where(listings.c.status == Status.PUBLISHED)
        with self._db.read() as connection:
            published = len(Index(connection).named("status", Status.PUBLISHED))
            ahead = _after(self._mark(connection)) if self._settings.retrieval != "lexical" else ()
            waiting = sum(connection.execute(count.where(part)).scalar_one() for part in ahead)
        return EmbeddingProgress(published=published, waiting=waiting, failure=self._knowledge.failure)

    def start(self) -> None:
        if self._settings.retrieval != "lexical":
            self._thread.start()

    def step(self) -> bool:
        """Embed the next few listings. False if there are none, or no model is ready."""
        cache = self._knowledge.models.embeddings
        if cache is None:
            return False
        order = (listings.c.updated_at, listings.c.position)
        query = select(*order, listings.c.data).where(listings.c.status == Status.PUBLISHED).order_by(*order)
        with self._db.read() as connection:
            mark = self._mark(connection)
            ahead = (connection.execute(query.where(part).limit(_LISTINGS_PER_STEP)).all() for part in _after(mark))
            rows = next(filter(None, ahead), [])
        # Claimed first, so that workers share the work. What a crash skips is embedded at its first question.
        if rows and self._move(mark, (rows[-1].updated_at, rows[-1].position)):
            cache.vectors([text for row in rows for text in _texts(row.data)])
        return bool(rows)

    def done_until(self, moment: datetime) -> None:
        """After `mansard index` has embedded everything."""
        with self._db.read() as connection:
            mark = self._mark(connection)
        self._move(mark, max(mark, (moment, 0)))

    def close(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join(_IDLE_SECONDS)

    def _keep_up(self) -> None:
        pause: float = _IDLE_SECONDS  # The cores go first to the start and its first questions.
        while not self._stopping.wait(pause):
            try:
                pause = _PAUSE_SECONDS if self.step() else _IDLE_SECONDS
            except Exception:
                log.exception("Listings could not be embedded")
                pause = _IDLE_SECONDS

    def _mark(self, connection: Connection) -> Mark:
        row = connection.execute(select(embedding_marks).where(self._is_ours)).first()
        return (row.updated_at, row.position) if row else _BEGINNING

    def _move(self, old: Mark, new: Mark) -> bool:
        marks = embedding_marks.c
        first = self._db.insert(embedding_marks).values((self._settings.embedding_model, *old))
        unmoved = update(embedding_marks).where(self._is_ours, marks.updated_at == old[0], marks.position == old[1])
        with self._db.write_lightly() as connection:
            connection.execute(first.on_conflict_do_nothing())
            return connection.execute(unmoved.values(updated_at=new[0], position=new[1])).rowcount == 1


def _after(mark: Mark) -> tuple[ColumnElement[bool], ...]:
    """In two parts: asked for both at once, SQLite reads through all the listings of the mark's import."""
    moment, position = mark
    return (listings.c.updated_at == moment) & (listings.c.position > position), listings.c.updated_at > moment


def _texts(document: Document) -> list[str]:
    return statement_texts(listing_entries(Listing.model_validate(document)))
