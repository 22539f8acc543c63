"""The floor that a cell names: "2. OG links", "RDC", "7th of 14"."""

import re
from functools import cache, lru_cache

from mansard.domain.imports.cells import choice
from mansard.domain.imports.columns import known
from mansard.language.text import fold

_FLOOR_OF_FLOORS = re.compile(r"(.+?) ?(?:/|out of|of|von|sur|su|de|van|z) ?(\d{1,3})", re.I)
_TRAILING_MINUS = re.compile(r"^(\d+)-$")
_NO_FRACTION = re.compile(r"(?<=\d)[.,]0+$")
_PIECE = re.compile(r"(?<!\w)-\d+|\d+|[^\W\d_]+")
_DOOR = re.compile(r"(?<=\d[ºª°]) ?[A-Z]$")


@lru_cache(maxsize=4096)
def floor_in(text: str) -> tuple[int | None, int | None]:
    """The floor, with the ground as 0, and how many the building has."""
    both = _FLOOR_OF_FLOORS.fullmatch(text)
    return (_floor(both[1]), int(both[2])) if both else (_floor(text), None)


def _floor(text: str) -> int | None:
    text = _TRAILING_MINUS.sub(r"-\1", _NO_FRACTION.sub("", text.replace("−", "-").replace("–", "-")))
    pieces = [piece for piece in _PIECE.findall(fold(_DOOR.sub("", text))) if piece not in _floor_words()]
    if len(pieces) == 1 and re.fullmatch(r"-?\d{1,3}", pieces[0]):
        return int(pieces[0])
    named: int | None = choice("floor", text)
    return choice("floor", " ".join(pieces)) if named is None else named


@cache
def _floor_words() -> frozenset[str]:
    return frozenset(map(fold, known()["values"]["floor_words"]))
