"""Turns text into the plain tokens that splitting, cues and the model all read."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mansard.language.data import load_yaml
from mansard.language.text import fold

# What a value is matters to intent; which value it is does not.
_TOKEN = re.compile(
    r"""(?P<_mail>[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)
      | (?P<_link>https?://\S+)
      | (?P<_phone>(?:\+|\b0)\d[\d /-]{6,16}\d|\b\d{5}[ ]?\d{5}\b)
      | (?P<_id>\b[^\W\d_]{1,4}-?\d{3,}\b|\b\d{3,}_\w+)
      | (?P<_time>\b\d{1,2}(?::\d\d)?[ ]?(?:[ap]m|uhr)\b|\b\d{1,2}:\d\d)
      | (?P<_amount>\d+(?:[.,]\d+)?k\b|\d{1,3}(?:[.,]\d{2,3})*[.,]\d{3}\b|\d{3,})
      | (?P<_number>\d+(?:[.,]\d+)?)
      | (?P<_currency>[€£$₹])
      | (?P<_percent>%)
      | [^\W\d_]+(?:['’´`][^\W\d_]+)*""",
    re.VERBOSE | re.IGNORECASE,
)
_APOSTROPHE = re.compile("['’´`]")
_SPELLED_UMLAUT = re.compile("(?<=[aou])e")


@dataclass(frozen=True)
class Token:
    word: str
    start: int
    end: int


def plain(word: str) -> str:
    """One spelling for "Kündigung", "kuendigung" and "kundigung", for "don't" and "dont", for "u" and "you"."""
    spelling = _unaccented(word)
    return _shorthand().get(spelling, spelling)


def _unaccented(word: str) -> str:
    return _SPELLED_UMLAUT.sub("", fold(_APOSTROPHE.sub("", word)))


@cache
def _shorthand() -> dict[str, str]:
    listed = load_yaml(Path(__file__).with_name("shorthand.yaml"))
    return {_unaccented(short): _unaccented(word) for word, shorts in listed.items() for short in shorts.split()}


def tokenise(text: str) -> list[Token]:
    """The words of a text; an id, amount, time or address becomes the name of its kind, such as `_amount`."""
    return [Token(match.lastgroup or plain(match[0]), *match.span()) for match in _TOKEN.finditer(text)]
