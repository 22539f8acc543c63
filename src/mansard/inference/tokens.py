"""Text to token ids, in as little memory as the model allows."""

import hashlib
from pathlib import Path
from typing import NamedTuple, Protocol
from weakref import WeakValueDictionary

MAX_TOKENS = 256


class Tokens(NamedTuple):
    ids: list[int]
    segments: list[int]


class Tokenizer(Protocol):
    def encode(self, text: str, second: str | None = None) -> Tokens: ...


class SentencePieces:
    """XLM-R's vocabulary, in a fraction of the memory that its tokenizer.json takes."""

    _START, _END, _UNKNOWN = 0, 2, 3

    def __init__(self, path: Path) -> None:
        from sentencepiece import SentencePieceProcessor

        self._pieces = SentencePieceProcessor(model_proto=path.read_bytes())

    def encode(self, text: str, second: str | None = None) -> Tokens:
        if second is None:
            ids = [self._START, *self._ids(text)[: MAX_TOKENS - 2], self._END]
        else:
            first = [self._START, *self._ids(text)[: MAX_TOKENS // 4], self._END, self._END]
            ids = [*first, *self._ids(second)[: MAX_TOKENS - len(first) - 1], self._END]
        return Tokens(ids, [0] * len(ids))

    def _ids(self, text: str) -> list[int]:
        # The model's ids are one above SentencePiece's, whose 0 is the unknown piece.
        return [piece + 1 if piece else self._UNKNOWN for piece in self._pieces.encode(text)]


class FastTokenizer:
    def __init__(self, path: Path) -> None:
        import tokenizers

        self._tokenizer = tokenizers.Tokenizer.from_file(str(path))
        self._tokenizer.no_padding()  # CTranslate2 would attend to the pads
        self._tokenizer.enable_truncation(MAX_TOKENS)

    def encode(self, text: str, second: str | None = None) -> Tokens:
        encoded = self._tokenizer.encode(text, second)
        return Tokens(encoded.ids, encoded.type_ids)


_loaded: WeakValueDictionary[bytes, Tokenizer] = WeakValueDictionary()


def load_tokenizer(folder: Path) -> Tokenizer:
    """Models with the same vocabulary share one tokenizer."""
    pieces = folder / "sentencepiece.bpe.model"
    path = pieces if pieces.exists() else folder / "tokenizer.json"
    digest = hashlib.sha256(path.read_bytes()).digest()
    tokenizer = _loaded.get(digest)
    if tokenizer is None:
        tokenizer = _loaded[digest] = SentencePieces(path) if path == pieces else FastTokenizer(path)
    return tokenizer
