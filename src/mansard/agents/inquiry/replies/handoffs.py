"""Filing what needs a person, and asking for what that person will need."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from mansard.agents.inquiry.replies.results import Results, together
from mansard.agents.inquiry.replies.voice import Voice
from mansard.domain.inquiries.contacts import find_contact
from mansard.domain.inquiries.parts import Memory, Part, Reading
from mansard.domain.tickets import Reason
from mansard.domain.tickets.records import MAX_QUESTION_LENGTH, MAX_QUESTIONS

_STAFF_LANGUAGE = "en"
_LONGEST_NOTE = 4000


@dataclass
class Handoffs:
    """A sentence for each reason, and what closes the reply."""

    sentences: dict[str, str] = field(default_factory=dict)
    closing: list[str] = field(default_factory=list)


def hand_off(voice: Voice, results: Results, reading: Reading, memory: Memory, needs: Sequence[Part]) -> Handoffs:
    by_reason: dict[str, list[Part]] = {}
    for part in _without_callbacks(needs, memory):
        by_reason.setdefault(part.intent, []).append(part)
    if _only_adds(reading, memory, by_reason):
        detail = reading.text if reading.gives_times else None
        added = results.of("add_to_ticket", contact=reading.contact, detail=detail)
        if not added.error:
            reasons = [ticket["reason"] for ticket in added.result["tickets"]]
            noted = voice.say(f"added.{'both' if reading.contact and detail else 'times' if detail else 'contact'}")
            return Handoffs(closing=[noted, *_requests(voice, reading, memory, reasons, added.result["contact"])])
        # The request was made in a history that the caller kept, so it has no ticket here yet.
        by_reason = by_reason or {part.intent: [part] for part in memory.handoffs}
    contact = reading.contact or memory.contact

    def file(reason: str) -> tuple[str, str | None, bool]:
        ids = list(dict.fromkeys(id_ for part in by_reason[reason] for id_ in part.subject.ids))
        summary = _summary(reason, by_reason[reason], reading, ids)
        step = results.of(
            "hand_off_to_human",
            reason=reason,
            summary=summary,
            listing_id=next(iter(ids), None),
            contact=contact,
            questions=_questions(by_reason[reason]) if reason == Reason.NOT_ANSWERABLE_FROM_LISTING else None,
        )
        if step.error:
            return voice.say("handoffs.failed"), None, False
        about = voice.say(
            f"handoffs.about.{'viewing' if reason == Reason.VIEWING_REQUEST else 'other'}", ids=voice.join(ids)
        )
        sentence = voice.say(f"handoffs.{reason}", about=about if ids else "")
        return sentence, step.result["contact"], True

    filed = dict(zip(by_reason, together(file, by_reason), strict=True))
    handoffs = Handoffs({reason: sentence for reason, (sentence, _, _) in filed.items()})
    if reasons := [reason for reason, (_, _, succeeded) in filed.items() if succeeded]:
        known = next((known for _, known, _ in filed.values() if known), None)
        handoffs.closing = _requests(voice, reading, memory, reasons, known)
        viewings = by_reason.get(Reason.VIEWING_REQUEST, [])
        if viewings and not any(part.subject.ids for part in viewings):
            handoffs.closing.insert(0, voice.say("ask.viewing_of"))
    return handoffs


def _without_callbacks(needs: Sequence[Part], memory: Memory) -> list[Part]:
    """Beside another request, "call me on 0171…" gives a contact; it is no second request."""
    callbacks = [part for part in needs if part.intent == Reason.HUMAN_REQUESTED and find_contact(part.text)]
    others = [part for part in needs if part not in callbacks]
    return others if others or memory.handoffs else list(needs)


def _only_adds(reading: Reading, memory: Memory, by_reason: dict[str, list[Part]]) -> bool:
    """Whether the message brings a contact or times for a request that was made before."""
    earlier = {(part.intent, id_) for part in memory.handoffs for id_ in part.subject.ids or [None]}
    asked = {(part.intent, id_) for parts in by_reason.values() for part in parts for id_ in part.subject.ids or [None]}
    gives_times = reading.gives_times and bool(memory.handoffs) and all(p.kind != "search" for p in reading.parts)
    return bool((reading.contact and memory.last_parts) or gives_times) and asked <= earlier


def _requests(voice: Voice, reading: Reading, memory: Memory, reasons: Sequence[str], contact: str | None) -> list[str]:
    needs_times = Reason.VIEWING_REQUEST in reasons and not (reading.gives_times or memory.gave_times)
    if contact:
        return [voice.say("ask.contact_known"), *([voice.say("ask.times")] if needs_times else [])]
    return [voice.say("ask.contact_and_times" if needs_times else "ask.contact")]


def _questions(parts: Sequence[Part]) -> list[dict[str, str | None]]:
    asked = [{"text": _asked(part), "listing_id": id_} for part in parts for id_ in part.subject.ids or [None]]
    return asked[:MAX_QUESTIONS]


def _asked(part: Part) -> str:
    """As it can be understood without the rest of the conversation."""
    question = part.question
    return " ".join(f"{question.antecedent} {question.text or part.text}".split())[:MAX_QUESTION_LENGTH]


def _summary(reason: str, parts: Sequence[Part], reading: Reading, ids: Sequence[str]) -> str:
    """For the colleague: what is wanted, then the person's own words."""
    staff = Voice(_STAFF_LANGUAGE)
    said = [part.text for part in parts if part not in reading.parts and reason != Reason.NOT_ANSWERABLE_FROM_LISTING]
    unanswered = " / ".join(dict.fromkeys(part.text for part in parts))
    opening = staff.say(f"summaries.{reason}", about=f" ({', '.join(ids)})" if ids else "", questions=unanswered)
    return staff.say("summaries.whole", opening=opening, message=" / ".join([*said, reading.text]))[:_LONGEST_NOTE]
