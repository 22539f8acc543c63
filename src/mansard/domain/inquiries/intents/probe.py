"""Weights mean nothing to another embedder than the one that they were fitted with."""

from weakref import WeakKeyDictionary

from mansard.domain.inquiries.intents.clause import Embedder, Floats

SENTENCE = "Kann ich die Wohnung am Samstag besichtigen, and is the rent negotiable?"


class Probe:
    """Recognises an embedder by what it makes of one sentence, whatever it is called."""

    def __init__(self, vector: Floats) -> None:
        self.vector = vector
        self._recognised: WeakKeyDictionary[Embedder, bool] = WeakKeyDictionary()

    @classmethod
    def of(cls, embedder: Embedder) -> "Probe":
        return cls(embedder.embed([SENTENCE])[0])

    def recognises(self, embedder: Embedder, least_cosine: float) -> bool:
        if embedder not in self._recognised:
            theirs = self.of(embedder).vector
            is_comparable = theirs.shape == self.vector.shape
            self._recognised[embedder] = is_comparable and bool(theirs @ self.vector >= least_cosine)
        return self._recognised[embedder]
