"""Finds text that tries to instruct the assistant, so that it is never quoted or shown to a model."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from mansard.language.data import load_yaml
from mansard.language.text import fold


def addresses_assistant(sentences: Iterable[str]) -> list[bool]:
    """For each of a text's sentences, in order, whether it is such an instruction."""
    flags: list[bool] = []
    continues = opens = False
    for sentence in map(fold, sentences):
        flagged = opens or bool(_pattern("certain").search(sentence))
        continues = flagged or (continues and bool(_pattern("continued").search(sentence)))
        opens = continues and sentence.endswith(":")
        flags.append(continues)
    return flags


@cache
def _pattern(strength: str) -> re.Pattern[str]:
    data = load_yaml(Path(__file__).with_name("instructions.yaml"))
    machine = data["machine"].replace("| ", "|")
    return re.compile("|".join(data[strength]).replace("{machine}", machine))
