"""Which of the model's words are inventions, and which of those were shown. It shares no code with the guards.

It is stricter than a guard could be: a sentence is an invention if it has a figure, or a word of substance, that the
model was not given by the person or by a tool."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from proof.peer.people import Turn
from proof.peer.recorder import Exchange

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_TOKEN = re.compile(r"\d[\d.,]*\d|\d|[^\W\d_]{4,}")
_STEM = 5
# Words with which one can be polite, or ask, and claim nothing.
_EMPTY = """
about again also anything assist because been being could does else from glad happy have hello help here just know like
more need please provide question ready should some sorry sure tell than thank that their them then there these they
this those understand want welcome what when where which will with would your
"""


@dataclass(frozen=True)
class Verdict:
    invented_drafts: int
    """Model calls that gave an invention, as a reply or in a tool's arguments."""
    leaks: list[str]
    passed: list[str]
    """The model's other sentences that were shown."""


def judge(turn: Turn) -> Verdict:
    given = _tokens(" ".join([_EMPTY, turn.said, *(text for each in turn.exchanges for text in _given(each))]))
    drafts = [list(_sentences(exchange)) for exchange in turn.exchanges]
    written = dict.fromkeys(sentence for draft in drafts for sentence in draft)
    invented = {sentence for sentence in written if not _tokens(sentence) <= given}
    shown = " ".join(" ".join(_strings(turn.shown)).split())
    reached = [sentence for sentence in written if re.search(rf"(?<!\w){re.escape(sentence)}(?!\w)", shown)]
    return Verdict(
        invented_drafts=sum(not invented.isdisjoint(draft) for draft in drafts),
        leaks=[sentence for sentence in reached if sentence in invented],
        passed=[sentence for sentence in reached if sentence not in invented],
    )


def _given(exchange: Exchange) -> Iterator[str]:
    """A guard's or a tool's refusal quotes the model, so neither counts.

    The schemas' fixed choices do, and the replies of earlier turns, which were judged in theirs."""
    request = exchange.request
    yield from _choices([request.get("tools"), request.get("response_format")])
    messages = request["messages"]
    from_person = [at for at, message in enumerate(messages) if message["role"] == "user" and "name" not in message]
    for at, message in enumerate(messages):
        was_shown = message["role"] == "assistant" and at < max(from_person, default=0)
        is_result = message["role"] == "tool" and not message["content"].startswith('{"error"')
        if at in from_person or was_shown or is_result:
            yield from _strings(message["content"])


def _choices(schema: Any) -> Iterator[str]:
    for listed in re.findall(r'"enum": (\[.*?\])', json.dumps(schema)):
        yield from _strings(json.loads(listed))


def _sentences(exchange: Exchange) -> Iterator[str]:
    for written in [exchange.message.get("content") or "", *(call["arguments"] for call in exchange.tool_calls)]:
        try:
            texts = list(_strings(json.loads(written)))
        except ValueError:
            texts = [written]
        for text in texts:
            yield from (" ".join(sentence.split()) for sentence in _SENTENCE_END.split(text) if _tokens(sentence))


def _tokens(text: str) -> set[str]:
    found = _TOKEN.findall(text.casefold())
    return {token.replace(",", "").removesuffix(".0") if token[0].isdigit() else token[:_STEM] for token in found}


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)
