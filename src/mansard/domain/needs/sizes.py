"""Which thing a said length belongs to, and which of its sides it is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from math import log

from mansard.domain.needs.clauses import Clause
from mansard.domain.needs.vocabulary import marked
from mansard.language.length import Length, find_lengths

SIDES = ("length_m", "width_m", "height_m")
# What a word may mean: a sofa's width runs from end to end, and a bed's does not.
_MEANS = {"long": ("length_m",), "wide": ("width_m", "length_m"), "deep": ("width_m",), "high": ("height_m",)}
# Taking a thing for smaller than it is would give a false "it fits", so that reading costs more.
_SHRINKING_COST = 2
_OWNER_REACH = 3


@dataclass(frozen=True)
class Size:
    metres: float
    word: str | None
    """long, wide, deep or high"""
    owner: str | None
    """The class of the thing that has this size, such as `sofa` or `wheelchair`."""


def find_sizes(clauses: Sequence[Clause], owners: Sequence[str]) -> list[Size]:
    """A size belongs to the thing named right after it ("a 90 cm piano"), or else to the last one named."""
    sizes = []
    last: str | None = None
    for clause in clauses:
        words = marked(clause.text, "things", "inputs")
        named = [(token.start, owner) for token, classes in words if (owner := _first_of(owners, classes))]
        lengths = [length for length in find_lengths(clause.text) if length.metres > 0]
        for index, length in enumerate(lengths):
            end = _end_of_size(lengths, index)
            after = [classes for token, classes in words if token.start >= end]
            earlier = [owner for start, owner in reversed(named) if start < length.start]
            candidates = [_named_next(after, owners), *earlier, last, *(owner for _, owner in named)]
            owner = next(filter(None, candidates), None)
            sizes.append(Size(float(length.metres), _side_word(clause.text, lengths, index), owner))
        # "It" in the next clause is the piano, not the door that it must pass.
        last = next((owner for _, owner in reversed(named) if owner != "fixture"), named[-1][1] if named else last)
    return sizes


def onto_sides(sizes: Sequence[Size], usual: Mapping[str, float]) -> dict[str, float]:
    """The reading that keeps to the words and lies nearest to the thing's usual sizes; without those, in order."""
    known = [side for side in SIDES if side in usual or not usual]
    sizes = sizes[: len(known)]
    allowed = [_MEANS.get(size.word or "", SIDES) for size in sizes]
    readings = list(permutations(known, len(sizes)))
    fitting = [sides for sides in readings if all(side in may for side, may in zip(sides, allowed, strict=True))]

    def cost(sides: tuple[str, ...]) -> float:
        if not usual:
            return sum(may.index(side) for side, may in zip(sides, allowed, strict=True) if side in may)
        changes = (log(size.metres / usual[side]) for size, side in zip(sizes, sides, strict=True))
        return sum(max(change, -change * _SHRINKING_COST) ** 2 for change in changes)

    return {side: size.metres for side, size in zip(min(fitting or readings, key=cost), sizes, strict=True)}


def _first_of(owners: Sequence[str], classes: set[str]) -> str | None:
    return next((owner for owner in owners if owner in classes), None)


def _end_of_size(lengths: Sequence[Length], index: int) -> int:
    """The end of all of "150 x 60 x 120 cm"."""
    while index + 1 < len(lengths) and lengths[index + 1].side:
        index += 1
    return lengths[index].end


def _named_next(after: Sequence[set[str]], owners: Sequence[str]) -> str | None:
    for classes in after[:_OWNER_REACH]:
        if "ends_size" in classes:
            break
        if owner := _first_of(owners, classes):
            return owner
    return None


def _side_word(text: str, lengths: Sequence[Length], index: int) -> str | None:
    """Of "90 cm wide", "width 90 cm" or "90 cm in height"."""
    edges = [0, *(edge for length in lengths for edge in (length.start, length.end)), len(text)]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    # In "width 90 cm height 120 cm" each word leads; in "90 cm width 120 cm height" each trails.
    leading = _word_in(gaps[index], "before") if _word_in(gaps[0], "before") else None
    return leading or _word_in(gaps[index + 1], "after")


def _word_in(gap: str, place: str) -> str | None:
    found = {name for _, classes in marked(gap, "inputs") for name in classes}
    return next((word for word in _MEANS if f"{word}_{place}" in found), None)
