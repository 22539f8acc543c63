"""What a search asks of a database. Rows are named by a digest of their content, so none can be out of date."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence, Set

from sqlalchemy import Table, delete, select

from mansard.domain.knowledge.entries import Entry
from mansard.domain.knowledge.tables import embeddings, passage_terms
from mansard.inference.encoders import Vectors
from mansard.storage.bulk import batches
from mansard.storage.database import Database


class PassageStore(ABC):
    def __init__(self, db: Database) -> None:
        self._db = db

    @abstractmethod
    def frequencies(self, entries: Sequence[Entry], terms: Set[str]) -> list[dict[str, int]]:
        """For each passage, those of the terms that it holds, and how often."""

    @abstractmethod
    def cosines(self, digests: Collection[str], query: Vectors) -> dict[str, float]:
        """How near each embedding is to the query's. One that is not stored is left out."""

    def vectors(self, digests: Collection[str]) -> dict[str, Vectors]:
        found: dict[str, Vectors] = {}
        with self._db.read() as connection:
            for batch in batches(digests):
                rows = connection.execute(select(embeddings).where(embeddings.c.digest.in_(batch)))
                found.update((row.digest, row.vector) for row in rows)
        return found

    def add_vectors(self, vectors: Mapping[str, Vectors]) -> None:
        self._add(embeddings, "vector", vectors)

    def keep_vectors(self, digests: Set[str]) -> int:
        """Drop all other embeddings, and say how many there were."""
        with self._db.read() as connection:
            stale = [digest for digest in connection.scalars(select(embeddings.c.digest)) if digest not in digests]
        for batch in batches(stale):
            with self._db.write_lightly() as connection:
                connection.execute(delete(embeddings).where(embeddings.c.digest.in_(batch)))
        return len(stale)

    def forget_terms(self) -> None:
        """Drop what edits have left behind. A passage's terms come back with its next search, which needs no model."""
        with self._db.write_lightly() as connection:
            connection.execute(delete(passage_terms))

    def _add(self, table: Table, column: str, values: Mapping[str, object]) -> None:
        # In one order, so that two writers cannot deadlock.
        rows = [{"digest": digest, column: values[digest]} for digest in sorted(values)]
        with self._db.write_lightly() as connection:
            connection.execute(self._db.insert(table).on_conflict_do_nothing(), rows)
