"""What the last exchanges leave for the next message to build on."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mansard.domain.inquiries.directory import Names
from mansard.domain.inquiries.intents import Embedder
from mansard.domain.inquiries.parts import Memory, Subject
from mansard.domain.inquiries.reading import read_message
from mansard.domain.inquiries.references import id_references

REMEMBERED = 5
_CITATION = re.compile(r"\s?\[[^\[\]\n]*#[^\[\]\n]+\]")
_READ_OF_A_REPLY = 4000


def recall(earlier: Sequence[tuple[str, str]], names: Names, embedder: Embedder | None = None) -> Memory:
    memory = Memory()
    for said, replied in earlier[-REMEMBERED:]:
        memory = _after(memory, said, replied[:_READ_OF_A_REPLY], names, embedder)
    return memory


def _after(memory: Memory, said: str, replied: str, names: Names, embedder: Embedder | None) -> Memory:
    reading = read_message(said, names, memory, embedder)
    references = id_references(replied, names)
    named = tuple(dict.fromkeys(found.ids[0] for found in references if len(found.ids) == 1))
    searches = [part for part in reading.parts if part.kind == "search"]
    subject, shown = reading.subject, memory.shown
    if searches or (named and not set(named) & set(subject.ids)):
        subject = Subject(named) if len(named) == 1 else Subject(candidates=named)
        shown = named
    elif len(named) > 1:
        shown = named
    elif named and memory.subject.ids and named[0] not in (*shown, *memory.subject.ids):
        # Two listings that were asked about in turn are "both".
        shown = (memory.subject.ids[-1], named[0])
    statements = memory.statements
    if len(subject.ids) == 1 and len(named) < 2:
        plain = _CITATION.sub("", replied)
        statements += ((subject.ids[0], plain.replace(subject.ids[0], "")),)
    asked = tuple(part for part in reading.parts if part.kind != "aside")
    return replace(
        memory,
        language=reading.language,
        page=reading.page or memory.page,
        subject=subject,
        shown=shown,
        wishes=searches[0].wishes if searches else memory.wishes,
        last_parts=asked or memory.last_parts,
        handoffs=memory.handoffs + tuple(part for part in asked if part.kind == "handoff"),
        contact=reading.contact or memory.contact,
        gave_times=memory.gave_times or reading.gives_times,
        statements=statements,
    )
