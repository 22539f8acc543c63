"""The claims in a text such as "step-free, no lift" or "mit Aufzug"."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from mansard.language.data import load_yaml
from mansard.language.numbers import find_numbers
from mansard.language.phrases import Phrases
from mansard.language.text import words

VOCABULARY: dict[str, Any] = load_yaml(Path(__file__).with_suffix(".yaml"))
_CLAUSE_END = re.compile(r"[,;.:]")


@dataclass(frozen=True)
class Claim:
    name: str
    denied: bool = False
    count: int | None = None


def claims_in(text: str) -> list[Claim]:
    found = []
    for mention in _phrases().find(text):
        before = _CLAUSE_END.split(text[: mention.start])[-1]
        last = [word for word in words(before) if word not in _folded("fillers")][-1:]
        # As a list of features writes it: "Aufzug: nein".
        answer = words(text[mention.end :])[:1] if text[mention.end :].lstrip().startswith(":") else []
        denied = not _folded("denials").isdisjoint(last) or answer in (["no"], ["nein"])
        numbers = [number for number in find_numbers(before, words=True) if not before[number.end :].strip()]
        if mention.name != "other":
            found.append(Claim(mention.name, denied, int(numbers[-1].value) if numbers else None))
    return list(dict.fromkeys(found))


@cache
def _phrases() -> Phrases:
    return Phrases(VOCABULARY["claims"])


@cache
def _folded(name: str) -> frozenset[str]:
    return frozenset(words(" ".join(VOCABULARY[name])))
