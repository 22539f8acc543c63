"""Which thing a said length belongs to, and which of its sides it is."""

import re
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
        named = [(token.start, owner) for token, classes in words for owner in owners if owner in classes]
        lengths = [length for length in find_lengths(clause.text) if length.metres > 0]
        for index, length in enumerate(lengths):
            end = _end_of_size(lengths, index)
            after = [classes for token, classes in words if token.start >= end]
            before = [owner for start, owner in reversed(named) if start < length.start]
            nearest = max((start for start, _ in named if start < length.start), default=None)
            earlier = next((owner for start, owner in named if start == nearest), None) if before else last
            owner = _named_next(after, owners) or earlier or next((owner for _, owner in named), None)
            if not clause.dismissed:
                sizes.append(Size(float(length.metres), _side_word(clause.text, lengths, index), owner))
        if named:
            last = next(owner for start, owner in named if start == named[-1][0])
    return sizes


def onto_sides(sizes: Sequence[Size], usual: Mapping[str, float]) -> dict[str, float]:
    """The reading that keeps to the words and lies nearest to the thing's usual sizes; without those, in order."""
    sizes = sizes[: len(SIDES)]
    allowed = [_MEANS.get(size.word or "", SIDES) for size in sizes]
    readings = list(permutations(SIDES, len(sizes)))
    fitting = [sides for sides in readings if all(side in may for side, may in zip(sides, allowed, strict=True))]

    def cost(sides: tuple[str, ...]) -> float:
        if not usual:
            return sum(may.index(side) for side, may in zip(sides, allowed, strict=True) if side in may)
        changes = (log(size.metres / usual[side]) for size, side in zip(sizes, sides, strict=True))
        return sum(max(change, -change * _SHRINKING_COST) ** 2 for change in changes)

    return {side: size.metres for side, size in zip(min(fitting or readings, key=cost), sizes, strict=True)}


def _end_of_size(lengths: Sequence[Length], index: int) -> int:
    """The end of all of "150 x 60 x 120 cm"."""
    while index + 1 < len(lengths) and lengths[index + 1].side:
        index += 1
    return lengths[index].end


def _named_next(after: Sequence[set[str]], owners: Sequence[str]) -> str | None:
    for classes in after[:_OWNER_REACH]:
        if owner := next((owner for owner in owners if owner in classes), None):
            return owner
        if "ends_size" in classes:
            break
    return None


def _side_word(text: str, lengths: Sequence[Length], index: int) -> str | None:
    """Of "90 cm wide", "width 90 cm" or "90 cm in height"."""
    length = lengths[index]
    start = lengths[index - 1].end if index else 0
    end = lengths[index + 1].start if index + 1 < len(lengths) else len(text)
    before, after = (
        set[str]().union(*(classes for _, classes in marked(part, "inputs")))
        for part in (text[start : length.start], text[length.end : end])
    )
    leading = next((word for word in _MEANS if f"{word}_before" in before), None)
    trailing = next((word for word in _MEANS if f"{word}_after" in after), None)
    # In "width 90 cm height 120 cm" each word leads; in "90 cm width 120 cm height" each trails.
    words_lead = any(
        re.fullmatch(r"\w+_before", name) for _, names in marked(text[: lengths[0].start], "inputs") for name in names
    )
    return (leading or trailing) if words_lead else trailing
