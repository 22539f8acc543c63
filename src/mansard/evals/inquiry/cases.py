"""A case of the inquiry suite, and the checks in code that a reply must pass."""

import re
from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from mansard.agents.inquiry.desk import Earlier, InquiryResult
from mansard.agents.inquiry.guards.claims import CITATION
from mansard.domain.tickets import Reason
from mansard.evals.harness import Case, Strict
from mansard.language.detect import detect_language
from mansard.language.numbers import find_numbers

_QUOTE = re.compile(r"„[^“]*“|“[^”]*”|^- .*$", re.MULTILINE)
_MARKS = str.maketrans({"’": "'", "\u00a0": " "})


class Expected(Strict):
    handoffs: list[Reason] = Field(description="Exactly these")
    may_handoff: list[Reason] = Field(default_factory=list, description="Neither needed nor wrong")
    says: list[list[str] | str] = Field(default_factory=list, description="One alternative of each group")
    not_says: list[str] = Field(default_factory=list)
    cites: list[str] = Field(default_factory=list, description="Each begins a citation")
    listings: list[str] = Field(default_factory=list)
    not_listings: list[str] = Field(default_factory=list)


class InquiryCase(Case):
    language: Literal["en", "de"]
    inquiry: str
    listing_id: str | None = None
    history: list[Earlier] | None = None
    before: list[str] = Field(default_factory=list, description="Sent first, in the same conversation")
    expect: Expected


def failures(case: InquiryCase, result: InquiryResult, reasons: set[Reason]) -> Iterator[str]:
    """`reasons` are those of the tickets that this inquiry opened."""
    expect, reply = case.expect, CITATION.sub("", result.reply)
    if result.outcome not in ("answered", "handed_off"):
        yield f"The run failed: {result.outcome}"
    touched = {handoff.reason for handoff in result.handoffs}
    yield from (f"No {reason} ticket" for reason in expect.handoffs if reason not in touched)
    yield from (f"Unwarranted {reason} ticket" for reason in sorted(reasons - {*expect.handoffs, *expect.may_handoff}))
    for group in expect.says:
        if not any(says(reply, phrase) for phrase in ([group] if isinstance(group, str) else group)):
            yield f"Does not say {group}"
    yield from (f"Says {phrase!r}" for phrase in expect.not_says if says(reply, phrase))
    for source in expect.cites:
        if not any(citation.chunk_id.startswith(source) for citation in result.citations):
            yield f"Does not cite {source}"
    yield from (f"Does not show {id_}" for id_ in expect.listings if not _shows(result.reply, id_))
    yield from (f"Shows {id_}" for id_ in expect.not_listings if _shows(result.reply, id_))
    if detect_language(_QUOTE.sub("", reply), default=case.language) != case.language:
        yield f"Is not in {case.language}"


def says(text: str, phrase: str) -> bool:
    """Whatever the case, and with "1,650" equal to "1.650" but not to "11,650"."""
    return _comparable(phrase) in _comparable(text)


def _comparable(text: str) -> str:
    text = text.translate(_MARKS)
    for number in reversed(find_numbers(text)):
        text = f"{text[: number.start]}<{number.value.normalize():f}>{text[number.end :]}"
    return " ".join(text.casefold().split())


def _shows(reply: str, listing_id: str) -> bool:
    """Whether a reply states a fact of a listing. Saying that an id is unknown shows nothing."""
    return f"[{listing_id}#" in reply
