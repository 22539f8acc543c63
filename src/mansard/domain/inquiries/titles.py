"""Which titles have runs of a text's words."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pyroaring import BitMap

from mansard.domain.catalogue.terms import key
from mansard.domain.inquiries.directory import Names
from mansard.domain.inquiries.fitting import Fitting
from mansard.language.phrases import phrase_key

Run = tuple[int, int]
"""Its first and its last word."""


def title_runs(words: Sequence[str], names: Names) -> dict[Run, Fitting]:
    """Each listing under the longest run that its title has, and of equally long ones the first."""
    having = names.each_having([key("title_pair", f"{left} {right}") for left, right in pairwise(words)])
    runs = dict(_runs(having))
    placed, found = BitMap(), {}
    for run in sorted(runs, key=lambda run: (run[0] - run[1], run[0])):
        if members := runs[run] - placed:
            placed |= members
            found[run] = Fitting(names, _by_first_pair(members, having))
    return found


def is_whole_title(said: str, ids: Fitting, names: Names) -> bool:
    """`ids` have every pair of its words, so one of as many words is nearly sure to be it."""
    as_long = ids.members & names.having(key("title_length", len(said.split())))
    return any(phrase_key(names.at([position])[0].title) == said for position in as_long)


def _runs(having: Sequence[BitMap]) -> Iterator[tuple[Run, BitMap]]:
    """Every run with the listings for which it can be extended to neither side."""
    for first, members in enumerate(having):
        going_on = members - having[first - 1] if first else members
        last = first + 1
        while going_on:
            following = having[last] if last < len(having) else BitMap()
            yield (first, last), going_on - following
            going_on, last = going_on & following, last + 1


def _by_first_pair(members: BitMap, having: Sequence[BitMap]) -> Iterator[BitMap]:
    """A title that also has earlier words of the text comes first."""
    for with_pair in having:
        if tier := members & with_pair:
            members = members - tier
            yield tier
