"""A reply may show only figures, links and outcomes that the tools or the broker have given."""

import json
import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cache
from pathlib import Path

from mansard.agents.intake.replies import compose
from mansard.agents.intake.results import Results
from mansard.agents.intake.wording import WORDING
from mansard.domain.catalogue.listing import Status
from mansard.domain.drafts.acts import STATEMENT, read_act
from mansard.language.area import square_metres
from mansard.language.data import load_yaml
from mansard.language.glossary.support import Sources, is_readable, plain_words, substance
from mansard.language.numbers import find_numbers
from mansard.language.phrases import Phrases
from mansard.runtime.run import Step

_LINK = re.compile(r"https?://[^\s)\]>”\"]*[^\s)\]>”\".,]")
_LISTING_ID = re.compile(r"\bML-\d+")
_KEY = re.compile(r'"\w+": ')
_NUMBERING = re.compile(r"^\s*\d{1,2}[.)] ", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_CLAUSE_END = re.compile(r"[,;:–—]| and | but | und | aur ")
_M2_PER_SQFT = (square_metres(Decimal(10**8), "sqft") or Decimal(1)) / 10**8


class ReplyGuard:
    def __init__(self, broker_words: Sequence[str]) -> None:
        """The last of the words is the message being answered."""
        self._broker_words = broker_words

    def __call__(self, reply: str, steps: Sequence[Step]) -> list[str]:
        results = Results.of(steps)
        own_wording = compose(read_act(self._broker_words[-1]), results)
        if reply == own_wording:
            return []
        returned = [json.dumps(step.result, ensure_ascii=False) for step in steps if step.result]
        evidence = "\n".join([*self._broker_words, *returned, own_wording]).replace("\\n", "\n")
        named = [*_LINK.findall(reply), *_LISTING_ID.findall(reply)]
        faults = [f"No tool returned {name}." for name in named if name not in evidence]
        return [*faults, *_figure_faults(_LINK.sub(" ", reply), evidence), *_claim_faults(reply, results, own_wording)]


class SubjectGuard:
    """A hosted model can invent without a figure, or seem to take a message that it has left unread."""

    def __init__(self, broker_words: Sequence[str]) -> None:
        self._broker_words = broker_words

    def __call__(self, reply: str, steps: Sequence[Step]) -> list[str]:
        message, results = self._broker_words[-1], Results.of(steps)
        act = read_act(message)
        if (
            act.kind == STATEMENT
            and not act.questions
            and find_numbers(message)
            and "update_draft" not in results.called
        ):
            return ["The broker's message is not in the draft yet. Call update_draft with it."]
        returned = [_KEY.sub("", json.dumps(step.result, ensure_ascii=False)) for step in steps if step.result]
        known = Sources([*self._broker_words, *returned, compose(act, results)], _vocabulary())
        is_foreign = results.language == "hi" or not (is_readable(message) or is_readable(reply))
        unfounded = known.new_things(reply) if is_foreign else known.new_words(reply)
        faults = [f"“{words}” is from no tool result, and the broker did not say it." for words in unfounded]
        if known.names_machinery(reply) or (_has(reply, "narration") and not _has(message, "narration")):
            faults.append("Speak to the broker, not of them or of your tools.")
        return faults if is_foreign else [*faults, *_dead_ends(reply, results)]


def _dead_ends(reply: str, results: Results) -> list[str]:
    """Words that take up nothing of the draft's next step are about something else."""
    if results.card:
        return [] if _has(reply, "approval") else ["Ask the broker to approve the card."]
    asked = " ".join(question.prompt for question in results.report.questions) if results.report else ""
    if substance(asked) and Sources([reply]).new_terms(asked) == Sources([]).new_terms(asked):
        return ["Ask the draft's open questions."]
    return []


def _has(text: str, group: str) -> bool:
    return any(mention.name == group for mention in _claims().find(text))


@cache
def _vocabulary() -> frozenset[str]:
    return plain_words(WORDING.texts())


def _figure_faults(reply: str, evidence: str) -> list[str]:
    known = {number.value for locale in ("en", "de") for number in find_numbers(evidence, locale, words=True)}
    known |= {Decimal(round(Decimal(m2) / _M2_PER_SQFT)) for m2 in re.findall(r'_m2": ([\d.]+)', evidence)}
    reply = _NUMBERING.sub("", reply)
    return [
        f"The figure {reply[number.start : number.end]} is in no tool result, and the broker did not say it."
        for number in find_numbers(reply)
        if number.value not in known
    ]


def _claim_faults(reply: str, results: Results, own_wording: str) -> list[str]:
    """No model's turn saves anything, so such a claim is true only of a listing that a tool has just shown."""
    listed = [*(results.mine.listings if results.mine else ()), *filter(None, [results.shown])]
    faults = []
    for sentence in _SENTENCE_END.split(reply):
        about = [own for own in listed if own.listing_id in sentence] or ([] if results.was_open else listed)
        for clause in [] if sentence in own_wording else _CLAUSE_END.split(sentence):
            found = {mention.name for mention in _claims().find(clause)}
            unfounded = ("saved" in found and not about) or (
                "public" in found and not any(own.status == Status.PUBLISHED for own in about)
            )
            if unfounded and "hedges" not in found:
                faults.append(f"“{clause.strip()}” is not so: nothing is saved until the broker approves the card.")
    return faults


@cache
def _claims() -> Phrases:
    return Phrases(load_yaml(Path(__file__).with_name("guards.yaml")))
