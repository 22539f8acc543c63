"""Unanswered questions, and the answers that staff save to the record."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from mansard.api.auth import Staff, TheAgency
from mansard.domain.answers.records import AnswerContent, NewAnswer, SavedAnswer
from mansard.domain.answers.store import SavedAnswers
from mansard.domain.answers.unanswered import MOST_SHOWN, ListingGaps, Settled, Unanswered
from mansard.domain.values import Text

router = APIRouter(tags=["answers"])


class Dismissal(BaseModel):
    question_ids: list[Annotated[int, Field(ge=1, lt=2**31)]] = Field(max_length=MOST_SHOWN)


@router.get("/api/unanswered")
def list_unanswered(agency: TheAgency, caller: Staff) -> list[ListingGaps]:
    """The newest thousand questions that the record did not answer, by listing and topic."""
    return agency.service(Unanswered).grouped()


@router.post("/api/unanswered/dismiss", status_code=204)
def dismiss_unanswered(agency: TheAgency, caller: Staff, dismissal: Dismissal) -> None:
    agency.service(Unanswered).dismiss(dismissal.question_ids)


@router.get("/api/answers")
def list_answers(agency: TheAgency, caller: Staff, listing_id: Text | None = None) -> list[SavedAnswer]:
    answers = agency.service(SavedAnswers)
    return answers.of(listing_id) if listing_id else answers.all()


@router.post("/api/answers", status_code=201)
def save_answer(agency: TheAgency, caller: Staff, answer: NewAnswer) -> Settled:
    """The desk cites it from now on."""
    return agency.service(Unanswered).answer(caller, answer)


@router.put("/api/answers/{answer_id}")
def edit_answer(agency: TheAgency, caller: Staff, answer_id: Text, content: AnswerContent) -> SavedAnswer:
    return agency.service(SavedAnswers).edit(caller, answer_id, content)


@router.delete("/api/answers/{answer_id}", status_code=204)
def remove_answer(agency: TheAgency, caller: Staff, answer_id: Text) -> None:
    agency.service(SavedAnswers).remove(answer_id)
