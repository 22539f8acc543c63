"""The listings that some words fit. A city may stand for thousands, so ids are read only as they are needed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import overload

from pyroaring import BitMap

from mansard.domain.catalogue.index import union
from mansard.domain.inquiries.directory import Names
from mansard.storage.bulk import batches


class Fitting(Sequence[str]):
    """The ids of each tier in turn, and within a tier the oldest first. No listing is in two tiers."""

    def __init__(self, names: Names, tiers: Iterable[BitMap]) -> None:
        self._names = names
        self._tiers = [tier for tier in tiers if tier]
        self.members = union(self._tiers)

    @classmethod
    def of(cls, names: Names, ids: Sequence[str]) -> "Fitting":
        if isinstance(ids, Fitting):
            return ids
        return cls(names, (BitMap([entry.position]) for entry in names.entries(list(dict.fromkeys(ids)))))

    def among(self, others: BitMap) -> "Fitting":
        return Fitting(self._names, (tier & others for tier in self._tiers))

    def __len__(self) -> int:
        return len(self.members)

    @overload
    def __getitem__(self, at: int) -> str: ...
    @overload
    def __getitem__(self, at: slice) -> tuple[str, ...]: ...
    def __getitem__(self, at: int | slice) -> str | tuple[str, ...]:
        ranks = range(len(self))[at]
        if isinstance(ranks, int):
            return self[ranks : ranks + 1][0]
        positions = list(islice(chain(*self._tiers), max(ranks, default=-1) + 1))
        return tuple(entry.id for entry in self._names.at([positions[rank] for rank in ranks]))

    def __iter__(self) -> Iterator[str]:
        return (entry.id for some in batches(chain(*self._tiers)) for entry in self._names.at(some))

    def __contains__(self, listing_id: object) -> bool:
        return any(entry.position in self.members for entry in self._names.entries([str(listing_id)]))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Fitting):
            return self.members == other.members
        return isinstance(other, tuple) and len(other) == len(self) and other == self[:]

    def __hash__(self) -> int:
        return len(self)
