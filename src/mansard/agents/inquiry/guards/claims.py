"""A reply as sentences, each with the citations that vouch for it."""

import re
from dataclasses import dataclass

from mansard.language.text import sentences

CITATION = re.compile(r"\[([^\[\]\n]*#[^\[\]\n]+)\]")
_SEVERAL = re.compile(r"[,;]\s*(?=[^,;]*#)")
_STOP_THEN_CITATIONS = re.compile(rf"([.!?…]+[\"”“»«')]*)((?:[ \t]*{CITATION.pattern})+)")
# Private-use characters hold the citations' places while the text is split.
_FIRST_MARK = 0xF0000
_MARK = re.compile(r"\s*([\U000F0000-\U000FFFFD])")


@dataclass(frozen=True)
class Claim:
    text: str
    cites: tuple[str, ...]
    paragraph: str


def cited_ids(reply: str) -> list[str]:
    found = (chunk_id.strip() for group in CITATION.findall(reply) for chunk_id in _SEVERAL.split(group))
    return list(dict.fromkeys(found))


def claims_of(reply: str) -> list[Claim]:
    """A sentence without a citation rests on the next one in its paragraph, as in a quote of several sentences."""
    groups: list[list[str]] = []

    def mark(citation: re.Match[str]) -> str:
        groups.append(cited_ids(citation[0]))
        return chr(_FIRST_MARK + len(groups) - 1)

    marked = CITATION.sub(mark, _STOP_THEN_CITATIONS.sub(r"\2\1", _MARK.sub("", reply)))
    claims: list[Claim] = []
    for paragraph in re.split(r"\n\s*\n", marked)[::-1]:
        cites: tuple[str, ...] = ()
        for sentence in sentences(paragraph)[::-1]:
            own = [chunk_id for found in _MARK.findall(sentence) for chunk_id in groups[ord(found) - _FIRST_MARK]]
            cites = tuple(own) or cites
            claims.append(Claim(_MARK.sub("", sentence), cites, _MARK.sub("", paragraph)))
    return claims[::-1]
