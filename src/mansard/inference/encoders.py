"""The embedder and the reranker."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from mansard.errors import UnavailableError
from mansard.inference.conversion.process import in_own_process
from mansard.inference.store import Recipe
from mansard.inference.tokens import Tokens, load_tokenizer

Vectors = NDArray[np.float32]
Row = TypeVar("Row")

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

        # Texts this short gain nothing from two threads on one pass, so each thread makes passes of its own.
        self._model = ctranslate2.Encoder(str(folder), inter_threads=threads, intra_threads=1)
        self._threads = threads
        self._tokenizer = load_tokenizer(folder)

    def _run(self, inputs: Sequence[Tokens], batch_size: int, read: Callable[[Any, int, Tokens], Row]) -> list[Row]:
        """What `read` makes of each input's row in its batch's output. Like lengths go together, to pad less."""
        order = sorted(range(len(inputs)), key=lambda position: len(inputs[position].ids))
        batches = [order[start : start + batch_size] for start in range(0, len(order), batch_size)]

        def forward(batch: list[int]) -> list[tuple[int, Row]]:
            ids, segments = zip(*(inputs[position] for position in batch), strict=True)
            output = self._model.forward_batch(list(ids), token_type_ids=list(segments))
            return [(position, read(output, row, inputs[position])) for row, position in enumerate(batch)]

        # A pool for each call, so that a question takes turns with a long job instead of queueing behind it.
        with ThreadPoolExecutor(self._threads) as pool:
            rows = dict(chain.from_iterable((pool.map if len(batches) > 1 else map)(forward, batches)))
        return [rows[position] for position in range(len(inputs))]


class Embedder(_Encoder):
    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row of unit length per text."""

        def read(output: Any, row: int, tokens: Tokens) -> Vectors:
            mean = np.asarray(output.last_hidden_state)[row, : len(tokens.ids)].mean(axis=0)
            return cast(Vectors, mean / np.linalg.norm(mean))

        inputs = [self._tokenizer.encode(text) for text in texts]
        return np.array(self._run(inputs, batch_size=8, read=read), dtype=np.float32)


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

        def read(output: Any, row: int, _: Tokens) -> Judgement:
            logit = np.asarray(output.pooler_output)[row] @ self._weight + self._bias
            states = np.asarray(output.last_hidden_state)[row]
            return Judgement(float(logit), states[1 : max(asked, 2)].mean(axis=0))

        # One at a time, so that a score never depends on its neighbours.
        return self._run(inputs, batch_size=1, read=read)
