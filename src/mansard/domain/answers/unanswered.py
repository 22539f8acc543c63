"""The questions that wait for an answer, by listing and topic, and saving the answer to them."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from itertools import groupby

from pydantic import BaseModel, Field
from sqlalchemy import Connection, delete, select

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.answers.matching import Likeness, likeness, read_earlier
from mansard.domain.answers.records import NewAnswer, SavedAnswer
from mansard.domain.answers.store import SavedAnswers
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.knowledge.questions import Question
from mansard.domain.submissions.locking import require_writable
from mansard.domain.tickets import rows
from mansard.domain.tickets.queue import REPLYING, TicketQueue
from mansard.domain.tickets.records import NewReply
from mansard.domain.tickets.tables import unanswered_questions
from mansard.errors import BadInputError
from mansard.language.glossary import load_glossary
from mansard.storage.locks import take_turns

MOST_SHOWN = 1000
_TOPIC_TERMS = 3
_questions = unanswered_questions.c


class AskedQuestion(BaseModel):
    id: int
    ticket_id: str
    listing_id: str | None
    text: str
    created_at: datetime


class Topic(BaseModel):
    name: str
    questions: list[AskedQuestion] = Field(description="Newest first")


class ListingGaps(BaseModel):
    listing_id: str | None = Field(description="Null for questions about no listing")
    title: str | None
    topics: list[Topic] = Field(description="The most asked first")


class Settled(BaseModel):
    answer: SavedAnswer
    told: list[str] = Field(description="The tickets that it was sent to as a reply")


class Unanswered:
    def __init__(self, agency: Agency) -> None:
        self._agency = agency
        self._db = agency.db

    def grouped(self) -> list[ListingGaps]:
        """The newest thousand, with the listing that was asked about most first."""
        with self._db.read() as connection:
            newest = connection.execute(select(unanswered_questions).order_by(_questions.id.desc()).limit(MOST_SHOWN))
            asked = [AskedQuestion.model_validate(row, from_attributes=True) for row in newest]
        counts = Counter(question.listing_id for question in asked)
        listings = self._agency.service(Catalogue).among(list(filter(None, counts)))
        titles = {listing.id: listing.title for listing in listings}
        asked.sort(key=lambda question: (-counts[question.listing_id], question.listing_id or ""))
        return [
            ListingGaps(listing_id=listing_id, title=titles.get(listing_id or ""), topics=_topics(list(questions)))
            for listing_id, questions in groupby(asked, key=lambda question: question.listing_id)
        ]

    def answer(self, caller: Caller, new: NewAnswer) -> Settled:
        """Save an answer, strike off the questions that it settles and tell their askers, all or nothing."""
        with self._db.write() as connection:
            take_turns(connection, REPLYING)
            saved = self._agency.service(SavedAnswers).add(caller, new.listing_id, new, connection)
            striking = delete(unanswered_questions).where(_questions.id.in_(new.settles))
            struck = connection.execute(striking.returning(_questions.ticket_id, _questions.listing_id)).all()
            if saved.listing_id and any(row.listing_id not in (None, saved.listing_id) for row in struck):
                raise BadInputError(f"An answer for {saved.listing_id} cannot settle a question about another listing")
            ticket_ids = sorted({row.ticket_id for row in struck}) if new.tell_askers else []
            told = [ticket_id for ticket_id in ticket_ids if self._tell(connection, caller, ticket_id, saved)]
        return Settled(answer=saved, told=told)

    def dismiss(self, question_ids: Sequence[int]) -> None:
        """Take questions off the list. Their tickets stay as they are."""
        require_writable(self._agency.settings)
        with self._db.write() as connection:
            connection.execute(delete(unanswered_questions).where(_questions.id.in_(question_ids)))

    def _tell(self, connection: Connection, caller: Caller, ticket_id: str, saved: SavedAnswer) -> bool:
        """The ticket closes with the last of its questions, and stays open until then."""
        queue = self._agency.service(TicketQueue)
        ticket = rows.one(connection, ticket_id, lock=True)
        if ticket.status == "closed" or not queue.can_reach(ticket):
            return False
        has_more = connection.scalar(select(_questions.id).where(_questions.ticket_id == ticket_id)) is not None
        reply = NewReply(text=f"{saved.question}\n{saved.answer}", status="open" if has_more else "closed")
        queue.reply(caller, ticket_id, reply, connection)
        return True


def _topics(questions: list[AskedQuestion]) -> list[Topic]:
    """A question joins a topic if one answer would do for it and for the topic's first."""
    topics: list[Topic] = []
    for question in questions:
        read = read_earlier(question.text)
        topic = next((topic for topic in topics if _ask_the_same(question.text, topic.questions[0].text)), None)
        if topic:
            topic.questions.append(question)
        else:
            topics.append(Topic(name=_name(read), questions=[question]))
    return sorted(topics, key=lambda topic: -len(topic.questions))


def _ask_the_same(one: str, other: str) -> bool:
    first, second = read_earlier(one), read_earlier(other)
    return one.casefold() == other.casefold() or likeness(first, second) == likeness(second, first) == Likeness.SAME


def _name(question: Question) -> str:
    """What it asks about, in the glossary's English."""
    concepts = load_glossary().concepts
    terms = [term for reading in question.readings[:1] for term in reading if term.role != "light"]
    things = [term for term in terms if term.role == "thing"]
    # Beside a thing, a verb says little about the topic and is often misread.
    terms = things + [term for term in terms if term not in things and not (things and term.part == "action")]
    names = [term.written if min(term.keys) not in concepts else min(term.keys).replace("_", " ") for term in terms]
    return ", ".join(list(dict.fromkeys(names))[:_TOPIC_TERMS]).capitalize() or "Other"
