"""The evidence of the embedder: how near a statement is to a question, and how much its missing words matter."""

from collections.abc import Sequence

from mansard.domain.knowledge.embeddings import EmbeddingCache
from mansard.domain.knowledge.phrasing import Asked
from mansard.domain.knowledge.questions import Question
from mansard.inference.encoders import Vectors

_WORDS_WEIGHED = 4


class Meaning:
    def __init__(self, question: Question, texts: Sequence[str], embeddings: EmbeddingCache) -> None:
        self._embeddings = embeddings
        self._question = embeddings.embedder.embed([question.text])[0]
        self.cosines = embeddings.cosines(texts, self._question)

    def missing(self, texts: Sequence[str], lacking: Sequence[Sequence[Asked]]) -> list[float]:
        """For each statement, how much the weightiest of the terms that it lacks matters."""
        return list(map(self._weightiest, self._embeddings.vectors(texts), lacking))

    def _weightiest(self, statement: Vectors, terms: Sequence[Asked]) -> float:
        # A missing word matters when it is near the question and far from the statement. An incidental word is far
        # from both, and one that the statement paraphrases is near both.
        apart = self._question - statement
        words = (self._embeddings.word(term.written.lower()) for term in terms[:_WORDS_WEIGHED])
        return max((float(word @ apart) for word in words), default=0)
