"""Embeddings, cached by content: an edit embeds only the sentences that it changed."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Protocol

import numpy as np

from mansard.domain.knowledge.stores import PassageStore
from mansard.inference.encoders import Vectors

_WORDS_KEPT = 5000


class Embeds(Protocol):
    def embed(self, texts: Sequence[str]) -> Vectors: ...


class EmbeddingCache:
    def __init__(self, store: PassageStore, model_name: str, embedder: Embeds) -> None:
        self._store = store
        self._model_name = model_name
        self.embedder = embedder
        # An inquirer's words are not stored.
        self.word = lru_cache(maxsize=_WORDS_KEPT)(lambda word: embedder.embed([word])[0])

    def vectors(self, texts: Sequence[str]) -> Vectors:
        """A row per text, embedding and storing those that are new."""
        digests = [self._digest(text) for text in texts]
        known = self._store.vectors(digests)
        known |= self._embed({digest: text for digest, text in zip(digests, texts, strict=True) if digest not in known})
        return np.array([known[digest] for digest in digests], dtype=np.float32)

    def cosines(self, texts: Sequence[str], query: Vectors) -> dict[str, float]:
        """How near each text is to a query, embedding and storing those that are new."""
        text_of = {self._digest(text): text for text in texts}
        known = self._store.cosines(text_of, query)
        new = self._embed({digest: text for digest, text in text_of.items() if digest not in known})
        known |= {digest: float(vector @ query) for digest, vector in new.items()}
        return {text: known[self._digest(text)] for text in texts}

    def keep_only(self, texts: Iterable[str]) -> int:
        """Drop the embeddings of other texts and other models, and say how many there were."""
        return self._store.keep_vectors(set(map(self._digest, texts)))

    def _embed(self, texts: Mapping[str, str]) -> dict[str, Vectors]:
        if not texts:
            return {}
        vectors = dict(zip(texts, self.embedder.embed(list(texts.values())), strict=True))
        self._store.add_vectors(vectors)
        return vectors

    def _digest(self, text: str) -> str:
        return hashlib.sha256(f"{self._model_name}\n{text}".encode(errors="replace")).hexdigest()[:32]
