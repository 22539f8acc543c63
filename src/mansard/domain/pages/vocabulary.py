"""The everyday words by which parts of a page are recognised, in many languages."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from mansard.language.data import load_yaml
from mansard.language.lexicon import is_word_letter, listed

_FOLDER = Path(__file__).parent


@cache
def section(name: str) -> Any:
    return load_yaml(_FOLDER / "vocabulary.yaml")[name]


@cache
def weights(name: str) -> dict[str, float]:
    return dict(load_yaml(_FOLDER / "weights.yaml")[name])


@cache
def phrases(name: str) -> re.Pattern[str]:
    """Finds a list's phrases in lower-case text, as whole words unless * stands for the rest of one."""
    return re.compile(
        "|".join(_phrase(term) for term in sorted(listed(section("phrases")[name]), key=len, reverse=True))
    )


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(section("patterns")[name], re.VERBOSE)


def _phrase(term: str) -> str:
    stem = term.strip("*")
    # The boundary is checked after the first letter, so that the search can skip ahead to likely letters.
    opens = r"(?<![^\W\d_].)" if is_word_letter(term[0]) else ""
    closes = r"(?![^\W\d_])" if is_word_letter(term[-1]) else ""
    return re.escape(stem[0]) + opens + re.escape(stem[1:]) + closes
