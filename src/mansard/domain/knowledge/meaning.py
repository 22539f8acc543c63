"""The evidence of the embedder: how near a statement is to a question, and how much its missing words matter."""

from collections.abc import Sequence

from mansard.domain.knowledge.embeddings import EmbeddingCache
from mansard.domain.knowledge.phrasing import Asked
from mansard.domain.knowledge.questions import Question

_WORDS_WEIGHED = 4


class Meaning:
    def __init__(self, question: Question, texts: Sequence[str], embeddings: EmbeddingCache) -> None:
        self._word = embeddings.word
        self._question = embeddings.embedder.embed([question.text])[0]
        self._vectors = dict(zip(texts, embeddings.vectors(texts), strict=True))
        self.cosines = {text: float(vector @ self._question) for text, vector in self._vectors.items()}

    def missing(self, text: str, terms: Sequence[Asked]) -> float:
        """How much the weightiest of the terms that a statement lacks matters."""
        # A missing word matters when it is near the question and far from the statement. An incidental word is far
        # from both, and one that the statement paraphrases is near both.
        apart = self._question - self._vectors[text]
        return max((float(self._word(term.written.lower()) @ apart) for term in terms[:_WORDS_WEIGHED]), default=0)
