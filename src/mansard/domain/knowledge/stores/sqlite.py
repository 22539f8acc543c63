"""SQLite runs inside the process, so terms are matched where they were read, and numpy compares embeddings."""

from collections.abc import Collection, Sequence, Set

from mansard.domain.knowledge.entries import Entry
from mansard.domain.knowledge.stores.base import PassageStore
from mansard.inference.encoders import Vectors
from mansard.storage.database import Database

# The policies are part of every search, and reading their embeddings again would be most of its cost.
_VECTORS_KEPT = 4000


class SqliteStore(PassageStore):
    def __init__(self, db: Database) -> None:
        super().__init__(db)
        self._kept: dict[str, Vectors] = {}

    def frequencies(self, entries: Sequence[Entry], terms: Set[str]) -> list[dict[str, int]]:
        return [{term: entry.counts[term] for term in entry.counts.keys() & terms} for entry in entries]

    def cosines(self, digests: Collection[str], query: Vectors) -> dict[str, float]:
        return {digest: float(vector @ query) for digest, vector in self.vectors(digests).items()}

    def vectors(self, digests: Collection[str]) -> dict[str, Vectors]:
        # Replaced and never emptied, since other threads are reading it.
        if len(self._kept) > _VECTORS_KEPT:
            self._kept = {}
        kept = self._kept
        if unread := [digest for digest in digests if digest not in kept]:
            kept.update(super().vectors(unread))
        return {digest: kept[digest] for digest in digests if digest in kept}
