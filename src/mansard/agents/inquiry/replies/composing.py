"""One reply from the parts of a message, in the order in which they were asked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mansard.agents.inquiry.replies.answers import Answer, Answerer, policy_on_topic
from mansard.agents.inquiry.replies.facts import field_sentence, summary_line, verdict
from mansard.agents.inquiry.replies.handoffs import hand_off
from mansard.agents.inquiry.replies.results import Record, Results, together
from mansard.agents.inquiry.replies.saved import with_saved
from mansard.agents.inquiry.replies.searches import search_reply
from mansard.agents.inquiry.replies.voice import Voice
from mansard.domain.inquiries import cues, excerpts
from mansard.domain.inquiries.claims import contradicted
from mansard.domain.inquiries.parts import Memory, Part, Reading
from mansard.domain.inquiries.rewording import shorter_forms
from mansard.domain.inquiries.topics import Question, speaks_of, topic
from mansard.domain.knowledge.passages import Passage
from mansard.domain.tickets import Reason

_MOST_PARTS = 12
_MOST_LISTINGS = 8
# With this few results a question about "it" is answered for each; with more, the desk asks which.
_ANSWERED_FOR_EACH = 3
_CITATION = re.compile(r"\[[^\[\]]*#[^\[\]]+\]")
_TAKE_THE_WHOLE_MESSAGE = {
    Reason.COMPLAINT,
    Reason.CONTRACT_OR_LEGAL,
    Reason.PERSONAL_DATA_REQUEST,
    Reason.HUMAN_REQUESTED,
}
_MISSING = Reason.NOT_ANSWERABLE_FROM_LISTING.value


def compose(reading: Reading, memory: Memory, results: Results, currencies: Sequence[str]) -> str:
    """Raises PendingError while it lacks a tool result."""
    composer = _Composer(Voice(reading.language), results, reading, memory, currencies)
    voice = composer.voice
    asked = [part for part in reading.parts if part.kind != "aside"]
    # However long the message, nothing that needs a person is dropped.
    parts = [part for index, part in enumerate(asked) if index < _MOST_PARTS or part.kind == "handoff"]
    parts = together(composer.settle, parts)
    answers = together(composer.answer, parts)
    answers = [Answer() if _is_background(*pair, parts) else pair[1] for pair in zip(parts, answers, strict=True)]
    corrections = composer.corrections(parts)
    needs = [
        part if part.kind == "handoff" else replace(part, intent=_MISSING)
        for part, answer in zip(parts, answers, strict=True)
        if part.kind == "handoff" or answer.missing
    ]
    handoffs = hand_off(voice, results, reading, memory, needs)
    paragraphs = [corrections]
    for before, part, answer in zip([None, *parts], parts, answers, strict=False):
        if not (before and before.kind == part.kind == "question" and before.subject == part.subject):
            paragraphs.append([])
        paragraphs[-1] += [*answer.sentences, handoffs.sentences.get(part.intent, "")]
    if len(parts) < len(asked):
        paragraphs.append([voice.say("too_many")])
    paragraphs.append([handoffs.sentences.get(_MISSING, ""), *handoffs.closing])
    return _with_asides(voice, reading, _without_repeats(paragraphs))


def _is_background(part: Part, answer: Answer, parts: Sequence[Part]) -> bool:
    """ "What can I do?" after a complaint is part of the complaint, not a gap in the record."""
    if part.doubtful and answer.missing:
        return True
    reasons = {other.intent for other in parts if other.kind == "handoff"}
    question = part.question
    is_answered = any(map(_CITATION.search, answer.sentences)) or part.subject.unknown
    if not reasons or part.kind != "question" or is_answered or question.plain:
        return False
    return question.vague or bool(reasons & _TAKE_THE_WHOLE_MESSAGE)


@dataclass
class _Composer:
    voice: Voice
    results: Results
    reading: Reading
    memory: Memory
    currencies: Sequence[str]

    def settle(self, part: Part) -> Part:
        """A doubtful search or request for a person is a plain question if the record answers it."""
        if part.kind in ("search", "handoff") and part.doubtful and self._was_answered_before(part):
            return replace(part, kind="question", intent="policy_question", doubtful=False)
        if part.kind == "search" and part.doubtful and self.results.knowledge(part.text):
            return replace(part, kind="question", intent="policy_question", doubtful=False)
        if part.kind != "handoff" or not part.doubtful or part.question.topics or len(part.subject.ids) != 1:
            return part
        found = self.results.knowledge(part.question.text, part.subject.ids[0])
        is_answered = any(not passage.is_policy for passage in found)
        return replace(part, kind="question", intent="listing_question", doubtful=False) if is_answered else part

    def _was_answered_before(self, part: Part) -> bool:
        if part.kind == "search":
            return bool(self.results.saved(part.text)[0])
        return bool(
            part.question.text and self.results.saved(part.question.text, next(iter(part.subject.ids), None))[0]
        )

    def answer(self, part: Part) -> Answer:
        if part.kind == "search":
            return Answer([search_reply(self.voice, self.results, part, self.currencies)])
        subject = part.subject
        ids: Sequence[str] = subject.ids
        if not ids and part.kind == "question" and part.intent != "policy_question":
            ids = subject.candidates if len(subject.candidates) <= _ANSWERED_FOR_EACH and part.question.plain else ()
        named = [*ids[:_MOST_LISTINGS], *subject.unknown[:_MOST_LISTINGS]]
        fetched = together(self.results.record, named)
        records = [record for record in fetched if record]
        unknown = [id_ for id_, record in zip(named, fetched, strict=True) if not record]
        answer = Answer(
            [
                self.voice.say(
                    "unknown", ids=self.voice.join((self.voice.say("quoted", text=name) for name in unknown), "or")
                )
            ]
            if unknown
            else []
        )
        if part.kind == "handoff" or (unknown and not records and part.intent != "policy_question"):
            return answer
        if not records:
            general = self._without_listing(part)
            if part.kind == "question" and not (part.question.plain and subject.candidates):
                general = with_saved(self.voice, self.results, part.question, None, general)
            return answer + general
        if part.kind == "overview":
            return answer + self._overview(records)
        answered = self._question(part, records)
        if answered.sentences == [self.voice.say("missing.answer", id=records[0].listing.id)]:
            answered.sentences = [self.voice.say(self._nothing_on(part), id=records[0].listing.id)]
        return answer + answered

    def corrections(self, parts: Sequence[Part]) -> list[str]:
        """Where the inquirer or an earlier reply has a figure wrong, the one on record."""
        sentences = []
        ids = dict.fromkeys(
            id_ for part in parts if part.kind != "handoff" for id_ in part.subject.ids[:_MOST_LISTINGS]
        )
        for record in filter(None, together(self.results.record, ids)):
            listing = record.listing
            earlier = [text for id_, text in self.memory.statements if id_ == listing.id]
            corrected = max((at for at, text in enumerate(earlier) if cues.has(text, "a_correction")), default=-1)
            claims = {
                "earlier": "\n".join(earlier[corrected + 1 :]),
                "theirs": self.reading.statements * (len(ids) == 1),
            }
            for whose, text in claims.items():
                if wrong := [field_sentence(self.voice, listing, name) or "" for name in contradicted(text, listing)]:
                    sentences += [self.voice.say(f"corrections.{whose}"), *wrong]
                    break
        return sentences

    def _nothing_on(self, part: Part) -> str:
        if part.intent == "policy_question" and not cues.has(part.text, "the_listing"):
            return "missing.policy"
        return (
            "missing.other" if sum(other.kind == "question" for other in self.reading.parts) > 1 else "missing.answer"
        )

    def _question(self, part: Part, records: list[Record]) -> Answer:
        def answer(record: Record) -> Answer:
            question = part.question.about(record.listing.family)
            found = Answerer(self.voice, self.results, record, question).answer()
            return with_saved(self.voice, self.results, question, record, found)

        answers = together(answer, records)
        listings = [record.listing for record in records]
        verdicts = (verdict(self.voice, listings, name) for name in part.question.topics)
        return sum(answers, Answer()) + Answer([sentence for sentence in verdicts if sentence])

    def _overview(self, records: list[Record]) -> Answer:
        sentences = []
        for record in records:
            listing = record.listing
            details = (field_sentence(self.voice, listing, name) for name in ("available_from", "features"))
            sentences.append(f"{summary_line(self.voice, listing)}.")
            if limits := excerpts.limiting_price(record.passages, listing.price):
                sentences.append(self.voice.quote("adds", limits, id=listing.id))
            sentences += filter(None, details)
            if not listing.features and record.passages:
                sentences.append(self.voice.quote("listing", record.passages[:1], id=listing.id))
        verdicts = (verdict(self.voice, [record.listing for record in records], name) for name in ("price", "area_m2"))
        return Answer([*sentences, *filter(None, verdicts), self.voice.say("ask.what_else")])

    def _policies(self, question: Question) -> list[Passage]:
        """ "And how long does one take?" is searched for with what it follows."""
        joint = [f"{question.antecedent} {question.text}"] if question.antecedent else []
        leans = question.vague or cues.find(question.text, "points_back", "in_its_place")
        for query in [*joint, question.text] if leans else [question.text, *joint]:
            if found := self.results.knowledge(query):
                return found
        if found := policy_on_topic(self.results, question):
            return found
        for query in shorter_forms(question.text):
            if found := self.results.knowledge(query):
                return found
        # The section that answered the question before may go on to answer this one.
        earlier = self.results.knowledge(question.antecedent) if question.antecedent else []
        return [passage for passage in earlier if excerpts.goes_on_to(passage.text, question)][:1]

    def _without_listing(self, part: Part) -> Answer:
        question = part.question
        is_general = part.intent == "policy_question" or cues.has(part.text, "in_general")
        varies = bool(question.topics or question.features) and question.plain
        has_policy = any(topic(name).get("policy") for name in question.topics)
        if part.kind == "question" and (is_general or not varies or has_policy):
            found = self._policies(question)
            if varies and not is_general:
                found = [p for p in found if any(speaks_of(p.text, name) for name in question.topics)]
            if found := [passage for passage in found if excerpts.gives(passage.text, question.wants)]:
                quote = self.voice.quote("policy", found[: 2 if varies and is_general else 1], question.text)
                return Answer([quote, *([self.voice.say("ask.which_too")] if varies and not is_general else [])])
            if is_general and not varies:
                return Answer([self.voice.say("missing.policy")], missing=True)
        candidates = filter(None, together(self.results.record, part.subject.candidates[:_MOST_LISTINGS]))
        if lines := "\n".join(f"- {summary_line(self.voice, record.listing)}" for record in candidates):
            return Answer([f"{self.voice.say('ask.which_of')}\n\n{lines}"])
        return Answer([self.voice.say("ask.which")])


def _without_repeats(paragraphs: list[list[str]]) -> list[str]:
    said: set[str] = set()
    kept = []
    for sentences in paragraphs:
        fresh = []
        for sentence in filter(None, sentences):
            # A fact counts as said however it was worded.
            marks = {mark for mark in _CITATION.findall(sentence) if "policy:" not in mark and "\n" not in sentence}
            if sentence not in said and not (marks and marks <= said):
                fresh.append(sentence)
            said |= {sentence, *marks}
        kept.append(" ".join(fresh))
    return [paragraph for paragraph in kept if paragraph]


def _with_asides(voice: Voice, reading: Reading, paragraphs: list[str]) -> str:
    """Courtesies stand alone only when nothing was asked."""
    asides = [part.intent for part in reading.parts if part.kind == "aside"]
    if any(part.kind == "handoff" for part in reading.parts):
        # What looks off topic beside a request is more likely its background.
        asides = [name for name in asides if name != "off_topic"]
    notes = [voice.say(f"asides.{name}") for name in ("injection", "about_assistant", "off_topic") if name in asides]
    if paragraphs:
        return "\n\n".join([*notes, *paragraphs])
    if notes:
        return " ".join([*notes, voice.say("asides.offer")])
    key = "contact" if reading.contact else next((name for name in ("thanks", "greeting") if name in asides), "unclear")
    return voice.say(f"asides.{key}")
