"""Numbers in an index of sets: one set of listings for each binary digit (a bit-sliced index).

A range or an order then takes a few dozen operations on sets, however many listings match.
"""

from collections.abc import Mapping, Sequence

from pyroaring import AbstractBitMap, BitMap

_KNOWN = "known"
_STEPS_PER_UNIT = 10_000
# A home of no rooms counts as having minus one bedroom.
_LOWEST, _HIGHEST = -1, 1e15


def digit_names(value: float) -> list[str]:
    """The sets that hold a listing with this value."""
    steps = _steps(value)
    return [_KNOWN, *(str(bit) for bit in range(steps.bit_length()) if steps >> bit & 1)]


class Scale:
    """One number of every listing, from the sets that are stored under its key."""

    def __init__(self, sets: Mapping[str, AbstractBitMap]) -> None:
        self._known = sets.get(_KNOWN, BitMap())
        bits = reversed(range(_steps(_HIGHEST).bit_length()))
        self._digits = {bit: sets.get(str(bit), BitMap()) for bit in bits}

    def between(self, members: BitMap, low: float | None, high: float | None) -> BitMap:
        """Those with a value from `low` to `high`."""
        members = members & self._known
        if high is not None:
            members = self._below(members, _steps(high) + 1)
        if low is not None:
            members = members - self._below(members, _steps(low))
        return members

    def order(self, members: BitMap, *, descending: bool) -> list[AbstractBitMap]:
        """For `page`. Listings without a value come last."""
        used = [ones for ones in self._digits.values() if ones]
        return [self._known, *(ones if descending else members - ones for ones in used)]

    def _below(self, members: BitMap, steps: int) -> BitMap:
        below, equal_so_far = BitMap(), members
        for bit, ones in self._digits.items():
            if steps >> bit & 1:
                below |= equal_so_far - ones
                equal_so_far = equal_so_far & ones
            elif ones:
                equal_so_far = equal_so_far - ones
        return below


def page(members: BitMap, order: Sequence[AbstractBitMap], offset: int, limit: int) -> list[int]:
    """Members of the first set of `order` come before the others. The next set breaks ties, and last the position."""
    found: list[int] = []
    waiting = [(members, 0)]
    while waiting and len(found) < limit:
        group, depth = waiting.pop()
        if offset >= len(group):
            offset -= len(group)
        elif depth == len(order) or len(group) == 1:
            found += (group[rank] for rank in range(offset, len(group))[: limit - len(found)])
            offset = 0
        else:
            waiting += [(group - order[depth], depth + 1), (group & order[depth], depth + 1)]
    return found


def newest_page(members: BitMap, first: AbstractBitMap, offset: int, limit: int) -> list[int]:
    """From the highest position down, and those in `first` before the others."""
    found: list[int] = []
    for group in (members & first, members - first):
        ranks = range(len(group) - 1, -1, -1)[offset:]
        found += (group[rank] for rank in ranks[: limit - len(found)])
        offset = max(0, offset - len(group))
    return found


def _steps(value: float) -> int:
    return round((min(value, _HIGHEST) - _LOWEST) * _STEPS_PER_UNIT)
