"""The units that are searched and cited: a listing's sentences and a policy's sections."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from mansard.domain.catalogue.listing import PublicListing
from mansard.domain.catalogue.policies import Policy
from mansard.domain.knowledge.instructions import addresses_assistant
from mansard.language.text import sentences

POLICY_PREFIX = "policy:"

_HEADING_WORDS = 5
_RUN_ON_LENGTH, _RUN_ON_ITEMS, _PIECE_LENGTH = 240, 7, 150
_LIST_COMMA = re.compile(r"(?<=[,;])\s+(?![^()]*\))")
_LABELLED = re.compile(r"[^\W\d][\w /&-]{2,30}:\s")
_MARKDOWN_HEADING = re.compile(r"^ {0,3}(#{1,6})[ \t]+(.*)$")
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.S)
_COMMENT = re.compile(r"<!--.*?-->", re.S)
_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)")
_EMPHASIS = re.compile(r"\*\*|__|`|(?<![\w*])\*(?=\w)|(?<=[\w.])\*(?![\w*])")
_LINE_MARK = re.compile(r"^\s*(?:[-*+>]|\d{1,2}[.)])\s+")


@dataclass(frozen=True)
class Passage:
    chunk_id: str
    text: str
    heading: str = ""
    """What the passage stands under. A listing's text starts with it; a policy's text does not."""

    @property
    def is_policy(self) -> bool:
        return self.chunk_id.startswith(POLICY_PREFIX)


def listing_passages(listing: PublicListing) -> list[Passage]:
    """The description's sentences, numbered from 1. Headings and instructions to the assistant keep their numbers."""
    return list(_description_passages(listing.id, listing.description))


def policy_passages(policy: Policy) -> list[Passage]:
    """A passage per `##` section, and one named `intro` for what comes before the first."""
    return list(_section_passages(policy.slug, policy.title, policy.markdown))


@lru_cache(maxsize=256)
def _description_passages(listing_id: str, description: str) -> tuple[Passage, ...]:
    found = sentences(description)
    hidden = addresses_assistant(found)
    headings = {position for position in _heading_positions(found) if not hidden[position]}
    passages: list[Passage] = []
    heading, number = "", 0
    for position, sentence in enumerate(found):
        # A lone heading is more likely a headline than the name of all that follows.
        if _LABELLED.match(sentence) or (len(headings) == 1 and position - 1 not in headings):
            heading = ""
        if position in headings:
            heading, number = sentence.strip("#*: "), number + 1
            continue
        # "Allocated Parking" after a room's description is a heading with nothing under it.
        if position - 1 not in headings and _is_bare_name(sentence) and not _is_bare_name(found[position - 1]):
            heading = ""
        for piece in _pieces(sentence):
            number += 1
            if not hidden[position]:
                passages.append(
                    Passage(f"{listing_id}#s{number}", f"{heading}: {piece}" if heading else piece, heading)
                )
    return tuple(passages)


def _heading_positions(found: list[str]) -> Iterator[int]:
    """Short lines without a full stop that stand above prose, unlike the items of a list."""
    short = [len(line.split()) <= _HEADING_WORDS and line[-1] not in ".!;,)" for line in found]
    short = [
        is_short or (len(line.split()) <= 3 and line.endswith(")")) for line, is_short in zip(found, short, strict=True)
    ]
    named = [
        is_short and not _LABELLED.match(line) and not line[0].islower() and not line[0].isdigit()
        for line, is_short in zip(found, short, strict=True)
    ]
    titled = [all(word[0].isupper() or len(word) <= 3 for word in line.split()) for line in found]
    seen = False
    for position, line in enumerate(found[:-1]):
        ends_a_list = position >= 2 and short[position - 1] and short[position - 2] and not seen
        above_prose = not short[position + 1] or (seen and titled[position] and not titled[position + 1])
        if named[position] and (line.endswith(":") or (above_prose and not ends_a_list)):
            seen = True
            yield position


def _is_bare_name(line: str) -> bool:
    return line.istitle() and line[-1].isalpha() and len(line.split()) <= _HEADING_WORDS


def _pieces(sentence: str) -> list[str]:
    """A sentence whole, unless it is a room's inventory run on with commas."""
    items = _LIST_COMMA.split(sentence)
    if len(sentence) <= _RUN_ON_LENGTH or len(items) < _RUN_ON_ITEMS:
        return [sentence]
    length = len(sentence) / -(-len(sentence) // _PIECE_LENGTH)
    pieces = [items[0]]
    for item in items[1:]:
        if len(pieces[-1]) + len(item) / 2 > length:
            pieces.append(item)
        else:
            pieces[-1] += f" {item}"
    return [piece.rstrip(",;") for piece in pieces]


@lru_cache(maxsize=256)
def _section_passages(slug: str, title: str, markdown: str) -> tuple[Passage, ...]:
    passages: list[Passage] = []
    used: Counter[str] = Counter()
    for heading, lines in _sections(markdown):
        anchor = "-".join(re.findall(r"\w+", re.sub("['’]", "", heading.lower()))) or "intro"
        used[anchor] += 1
        if used[anchor] > 1:
            anchor = f"{anchor}-{used[anchor]}"
        found = sentences("\n".join(lines))
        kept = [sentence for sentence, hidden in zip(found, addresses_assistant(found), strict=True) if not hidden]
        if kept:
            text = "".join(sentence + (" " if sentence[-1] in ".!?" else "\n") for sentence in kept).strip()
            passages.append(Passage(f"{POLICY_PREFIX}{slug}#{anchor}", text, heading or title))
    return tuple(passages)


def _sections(markdown: str) -> list[tuple[str, list[str]]]:
    """Each heading with its lines as plain text, wrapped paragraphs rejoined."""
    sections: list[tuple[str, list[str]]] = [("", [])]
    in_paragraph = False
    for raw in _COMMENT.sub("", _FRONT_MATTER.sub("", markdown.replace("\r\n", "\n"))).splitlines():
        line = _EMPHASIS.sub("", _LINK.sub(r"\1", _LINE_MARK.sub("", raw))).strip()
        lines = sections[-1][1]
        if heading := _MARKDOWN_HEADING.match(line):
            name = heading[2].rstrip("# ")
            if len(heading[1]) == 2:
                sections.append((name, []))
            elif len(heading[1]) > 2:
                lines.append(f"{name}:")
        elif line.startswith("|"):
            lines.append(" – ".join(cell.strip() for cell in line.strip("|").split("|")))
        elif in_paragraph and line and not _LINE_MARK.match(raw):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
        in_paragraph = bool(line) and not heading and not line.startswith("|")
    return sections
