"""Answers that staff saved to the record, beside what the listing and the policies say."""

from mansard.agents.inquiry.replies.answers import Answer
from mansard.agents.inquiry.replies.results import Record, Results
from mansard.agents.inquiry.replies.voice import Voice
from mansard.domain.inquiries.topics import Question


def with_saved(voice: Voice, results: Results, question: Question, record: Record | None, answer: Answer) -> Answer:
    """What a listing states is kept, since it may be newer than the saved answer. A general answer yields to it."""
    listing_id = record.listing.id if record else None
    stated = [sentence for sentence in answer.sentences if f"[{listing_id}#" in sentence]
    is_settled = bool(stated) and not answer.missing
    if is_settled and not (record and record.has_saved_answers):
        return answer
    same, related = results.saved(question.text, listing_id)
    if not same and question.antecedent and answer.missing:
        same, _ = results.saved(f"{question.antecedent} {question.text}", listing_id)
    if same := [passage for passage in same if not (is_settled and passage.is_policy)]:
        return Answer([*stated, voice.quote("saved", same[:1])])
    if related and answer.missing:
        return answer + Answer([voice.quote("related", related[:1])])
    return answer
