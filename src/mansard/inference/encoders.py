"""The embedder and the reranker."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mansard.errors import UnavailableError
from mansard.inference.conversion.process import in_own_process
from mansard.inference.store import Recipe
from mansard.inference.tokens import Tokens, load_tokenizer

Vectors = NDArray[np.float32]

ENCODER = Recipe(
    files=("config.json", "tokenizer.json"),
    optional_files=("sentencepiece.bpe.model",),
    convert=in_own_process("mansard.inference.conversion.encoder:convert_encoder"),
)


class Judgement(NamedTuple):
    logit: float
    """How well a passage answers a question."""
    state: Vectors
    """What the model made of the question's words, having read the passage."""


class _Encoder:
    def __init__(self, folder: Path, threads: int) -> None:
        import ctranslate2

        self._model = ctranslate2.Encoder(str(folder), intra_threads=threads)
        self._tokenizer = load_tokenizer(folder)

    def _run(self, inputs: Sequence[Tokens], batch_size: int) -> Iterator[tuple[list[int], Any]]:
        """Each batch's positions in `inputs` and its output. Like lengths go together, to pad less."""
        order = sorted(range(len(inputs)), key=lambda position: len(inputs[position].ids))
        for start in range(0, len(order), batch_size):
            batch = order[start : start + batch_size]
            ids, segments = zip(*(inputs[position] for position in batch), strict=True)
            yield batch, self._model.forward_batch(list(ids), token_type_ids=list(segments))


class Embedder(_Encoder):
    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row of unit length per text."""
        inputs = [self._tokenizer.encode(text) for text in texts]
        rows: dict[int, Vectors] = {}
        for batch, output in self._run(inputs, batch_size=8):
            for position, states in zip(batch, np.array(output.last_hidden_state), strict=True):
                mean = states[: len(inputs[position].ids)].mean(axis=0)
                rows[position] = mean / np.linalg.norm(mean)
        return np.array([rows[position] for position in range(len(inputs))], dtype=np.float32)


class Reranker(_Encoder):
    def __init__(self, folder: Path, threads: int) -> None:
        if not (folder / "head.npz").exists():
            raise UnavailableError("MANSARD_RERANKER_MODEL must name a cross-encoder")
        super().__init__(folder, threads)
        with np.load(folder / "head.npz") as head:
            self._weight, self._bias = head["weight"][0], head["bias"][0]

    def judge(self, question: str, passages: Sequence[str]) -> list[Judgement]:
        inputs = [self._tokenizer.encode(question, passage) for passage in passages]
        asked = len(self._tokenizer.encode(question).ids) - 1
        judgements: dict[int, Judgement] = {}
        # One at a time: padding costs more than batching saves, and a score never depends on its neighbours.
        for [position], output in self._run(inputs, batch_size=1):
            logit = np.array(output.pooler_output)[0] @ self._weight + self._bias
            states = np.array(output.last_hidden_state)[0]
            judgements[position] = Judgement(float(logit), states[1 : max(asked, 2)].mean(axis=0))
        return [judgements[position] for position in range(len(inputs))]
