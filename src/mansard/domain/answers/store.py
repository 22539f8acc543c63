"""Keeps saved answers, and finds those that fit a question."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, delete, insert, or_, select, update

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.answers.matching import Likeness, likeness, read_earlier
from mansard.domain.answers.records import ID_PREFIX, RELATED_SCORE, SAME_SCORE, AnswerContent, SavedAnswer
from mansard.domain.answers.tables import saved_answers
from mansard.domain.catalogue.listing import PublicListing
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.knowledge import Finding, Knowledge
from mansard.domain.knowledge.questions import Question, read_question
from mansard.domain.submissions.locking import require_writable
from mansard.domain.tickets.filing import lettered_id
from mansard.errors import NotFoundError
from mansard.storage.schema import now


@dataclass(frozen=True)
class Fitting:
    saved: SavedAnswer
    likeness: Likeness
    cosine: float

    def finding(self) -> Finding:
        score = SAME_SCORE if self.likeness == Likeness.SAME else RELATED_SCORE
        return Finding(chunk_id=self.saved.chunk_id, text=self.saved.text, score=score)


class SavedAnswers:
    def __init__(self, agency: Agency) -> None:
        self._agency = agency
        self._db = agency.db

    def add(
        self, caller: Caller, listing_id: str | None, content: AnswerContent, within: Connection | None = None
    ) -> SavedAnswer:
        require_writable(self._agency.settings)
        if listing_id:
            catalogue = self._agency.service(Catalogue)
            listing = catalogue.get(listing_id) or catalogue.published(listing_id)
            if listing is None:
                raise NotFoundError(f"There is no listing {listing_id}")
            listing_id = listing.id
        row = {"id": ID_PREFIX + lettered_id(), "listing_id": listing_id or None, **_written(caller, content)}
        with self._db.write(within) as connection:
            connection.execute(insert(saved_answers).values(row))
        return SavedAnswer.model_validate(row)

    def edit(self, caller: Caller, answer_id: str, content: AnswerContent) -> SavedAnswer:
        """Its citation stays the same."""
        require_writable(self._agency.settings)
        editing = update(saved_answers).where(saved_answers.c.id == answer_id).values(_written(caller, content))
        with self._db.write() as connection:
            row = connection.execute(editing.returning(saved_answers)).first()
        if row is None:
            raise NotFoundError("No such saved answer")
        return SavedAnswer.model_validate(row, from_attributes=True)

    def remove(self, answer_id: str) -> None:
        require_writable(self._agency.settings)
        with self._db.write() as connection:
            if not connection.execute(delete(saved_answers).where(saved_answers.c.id == answer_id)).rowcount:
                raise NotFoundError("No such saved answer")

    def all(self) -> list[SavedAnswer]:
        """Most recently changed first."""
        return self._where()

    def of(self, listing_id: str | None) -> list[SavedAnswer]:
        """One listing's own, or the general ones."""
        return self._where(saved_answers.c.listing_id == listing_id)

    def search(self, query: str, listing: PublicListing | None) -> list[Fitting]:
        """The best first. Of equals, the listing's own comes before a general one, and a newer before an older."""
        own = saved_answers.c.listing_id == (listing.id if listing else None)
        candidates = self._where(or_(own, saved_answers.c.listing_id.is_(None)))
        if not candidates:
            return []
        question = read_question(query, listing)
        cosines = self._cosines(question, [wording for saved in candidates for wording in _wordings(saved)])
        found = []
        for saved in candidates:
            best = max(
                (likeness(question, _read(wording, saved, listing), saved.answer, cosines[wording]), cosines[wording])
                for wording in _wordings(saved)
            )
            found.append(Fitting(saved, *best))
        found.sort(key=lambda each: (each.likeness, bool(each.saved.listing_id), each.cosine), reverse=True)
        return [each for each in found if each.likeness > Likeness.OTHER]

    def _cosines(self, question: Question, wordings: list[str]) -> dict[str, float]:
        cache = self._agency.service(Knowledge).ready_models().embeddings
        if cache is None:
            return dict.fromkeys(wordings, 0.0)
        return cache.cosines(wordings, cache.embedder.embed([question.text])[0])

    def _where(self, *conditions: ColumnElement[bool]) -> list[SavedAnswer]:
        query = select(saved_answers).where(*conditions).order_by(saved_answers.c.updated_at.desc())
        with self._db.read() as connection:
            return [SavedAnswer.model_validate(row, from_attributes=True) for row in connection.execute(query)]


def _written(caller: Caller, content: AnswerContent) -> dict[str, object]:
    return content.model_dump(include=set(AnswerContent.model_fields)) | {"author": caller.name, "updated_at": now()}


def _wordings(saved: SavedAnswer) -> list[str]:
    return [saved.question, *saved.also_asked]


def _read(wording: str, saved: SavedAnswer, listing: PublicListing | None) -> Question:
    """A listing's own question may name the listing, which is no part of what it asks."""
    return read_question(wording, listing) if saved.listing_id else read_earlier(wording)
