"""Bytes to text, where the declared encoding may be missing or wrong."""

# Not charset-normalizer: in a CSV the few foreign letters drown in figures and separators, and it then takes most
# Western files for another code page. Judging only the words that hold such letters does better on Western and Central
# European files and as well on Cyrillic ones; benchmarks/decoding.py compares the two.

import codecs
import re
from collections.abc import Iterable
from functools import cache

from mansard.language.data import VOCABULARY, load_yaml

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_FOREIGN_BYTES = re.compile(rb"[A-Za-z]?[\x80-\xff][\x40-\xff]*")
_FOREIGN_LETTER = re.compile(r"[^\x00-\x7f]")
_LATIN_RUN = re.compile("[\u00c0-\u024f]{3,}")
_GLUED_TO_LATIN = re.compile("[a-zA-Z][\u0370-\u0e7f]|[\u0370-\u0e7f][a-zA-Z]|[a-z][\u3400-\ud7af][a-z]")
_SAMPLE_WORDS = 1500
_DECLARED_ADVANTAGE = 0.25


def decode(content: bytes, declared: Iterable[str | None] = ()) -> str:
    """A byte-order mark or valid UTF-8 wins. Otherwise the encoding that gives the likeliest text, of which
    the `declared` ones get the benefit of the doubt."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, "replace")
    head = content[:400]
    if head.count(0) > len(head) // 4:
        return content.decode("utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be", "replace")
    if b"\x1b$B" in content and content.isascii():
        return content.decode("iso2022_jp_ext", "replace")
    try:
        return content.decode()
    except UnicodeDecodeError:
        text = content.decode(errors="replace")
    # A few damaged characters do not make it another encoding.
    if text.count("\ufffd") * 5 < len(text) - len(text.encode("ascii", "ignore")):
        return text
    # Latin-9 has the euro where its relatives have a sign that nobody writes, and its letters do not tell it apart.
    return content.decode(_likeliest(content, declared), "replace").replace("¤", "€")


def _likeliest(content: bytes, declared: Iterable[str | None]) -> str:
    named = [codec for label in declared if label and (codec := _codec(label))]
    sample = b" ".join(word[:200] for word in _FOREIGN_BYTES.findall(content)[:_SAMPLE_WORDS])
    common = _common_letters()

    def likelihood(encoding: str) -> float:
        text = sample.decode(encoding, "replace")
        letters = _FOREIGN_LETTER.findall(text)
        usual = common.get(encoding)
        # Capitals count half: the wrong Cyrillic encoding turns small letters into capitals.
        fitting = sum(
            (letter in usual or (letter.lower() in usual) / 2) if usual else letter.isalpha() for letter in letters
        )
        odd = sum(map(len, _LATIN_RUN.findall(text))) + 2 * len(_GLUED_TO_LATIN.findall(text))
        return (fitting - odd) / max(len(letters), 1) + (_DECLARED_ADVANTAGE if encoding in named else 0)

    return max([*named, *common], key=likelihood)


def _codec(label: str) -> str | None:
    """The codec that browsers use for a label: pages that say "gb2312" or "latin1" mean a superset."""
    label = label.strip().lower()
    listed = load_yaml(VOCABULARY / "encodings.yaml")["labels"]
    return next((str(codec) for codec, labels in listed.items() if label == codec or label in labels), None)


@cache
def _common_letters() -> dict[str, frozenset[str]]:
    data = load_yaml(VOCABULARY / "encodings.yaml")
    return {
        encoding: frozenset(data["anywhere"] + data["letters"][script])
        for encoding, script in data["candidates"].items()
    }
