"""Embeddings, cached by content: an edit embeds only the sentences that it changed."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Protocol

import numpy as np
from sqlalchemy import delete, select

from mansard.domain.knowledge.tables import embeddings
from mansard.inference.encoders import Vectors
from mansard.storage.database import Database

_BATCH = 500
_WORDS_KEPT = 5000


class Embeds(Protocol):
    def embed(self, texts: Sequence[str]) -> Vectors: ...


class EmbeddingCache:
    def __init__(self, db: Database, model_name: str, embedder: Embeds) -> None:
        self._db = db
        self._model_name = model_name
        self.embedder = embedder
        # An inquirer's words are not stored.
        self.word = lru_cache(maxsize=_WORDS_KEPT)(lambda word: embedder.embed([word])[0])

    def vectors(self, texts: Sequence[str]) -> Vectors:
        """A row per text, embedding and storing those that are new."""
        digests = [self._digest(text) for text in texts]
        known: dict[str, Vectors] = {}
        with self._db.read() as connection:
            for start in range(0, len(digests), _BATCH):
                query = select(embeddings).where(embeddings.c.digest.in_(digests[start : start + _BATCH]))
                known.update((row.digest, row.vector) for row in connection.execute(query))
        if new := {digest: text for digest, text in zip(digests, texts, strict=True) if digest not in known}:
            known.update(zip(new, self.embedder.embed(list(new.values())), strict=True))
            # In one order, so that two writers cannot deadlock.
            rows = [{"digest": digest, "vector": known[digest]} for digest in sorted(new)]
            with self._db.write() as connection:
                connection.execute(self._db.insert(embeddings).on_conflict_do_nothing(), rows)
        return np.array([known[digest] for digest in digests], dtype=np.float32)

    def keep_only(self, texts: Iterable[str]) -> int:
        """Drop the embeddings of other texts and other models, and say how many there were."""
        wanted = set(map(self._digest, texts))
        with self._db.write() as connection:
            stale = [digest for digest in connection.scalars(select(embeddings.c.digest)) if digest not in wanted]
            for start in range(0, len(stale), _BATCH):
                connection.execute(delete(embeddings).where(embeddings.c.digest.in_(stale[start : start + _BATCH])))
        return len(stale)

    def _digest(self, text: str) -> str:
        return hashlib.sha256(f"{self._model_name}\n{text}".encode(errors="replace")).hexdigest()[:32]
