"""The guards' vocabulary, from `phrases/<language>.yaml`. A reply is held to every language's."""

import re
from functools import cache
from pathlib import Path

from mansard.language.data import load_yaml
from mansard.language.text import fold


@cache
def _pattern(*keys: str) -> re.Pattern[str]:
    alternatives: list[str] = []
    for path in sorted(Path(__file__).with_suffix("").glob("*.yaml")):
        entry = load_yaml(path)
        for key in keys:
            entry = entry[key]
        alternatives += entry
    return re.compile(rf"(?<!\w)(?:{'|'.join(alternatives)})(?!\w)")


def find(text: str, *keys: str) -> re.Match[str] | None:
    """The first phrase of a group in a text. Positions are those of the folded text."""
    return _pattern(*keys).search(fold(text).replace("’", "'"))


def groups(key: str) -> list[str]:
    return list(load_yaml(Path(__file__).with_suffix("") / "en.yaml")[key])


def clauses(sentence: str) -> list[str]:
    return [part for part in re.split(r"[,;:](?=\s)|\s[–—-]\s|\s(?:but|aber|sondern)\s", sentence) if part.strip()]
