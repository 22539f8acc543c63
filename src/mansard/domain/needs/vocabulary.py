"""The word classes of `data/words/`, and the wording for people."""

from functools import cache
from pathlib import Path
from typing import Any

from mansard.domain.inquiries.intents.lexicon import Lexicon
from mansard.domain.inquiries.intents.tokens import Token, tokenise
from mansard.language.data import load_yaml
from mansard.language.wording import Wording

DATA = Path(__file__).with_name("data")
WORDING = Wording(Path(__file__).with_name("wording"))
NEED_WORDS = ("grammar", "things", "people", "needs", "topics")
# Routing takes time by the word, and nobody needs more than a page to say what they want.
READ_CHARACTERS = 4000


@cache
def data(name: str) -> Any:
    return load_yaml(DATA / f"{name}.yaml")


@cache
def lexicon(*names: str) -> Lexicon:
    """The classes of those files. Each file may build on the ones before it."""
    return Lexicon({label: phrases for name in names for label, phrases in data(f"words/{name}").items()})


def marked(text: str, *names: str) -> list[tuple[Token, set[str]]]:
    """Each word with the classes that have a phrase starting there."""
    tokens = tokenise(text)
    return list(zip(tokens, lexicon(*names).at_each([token.word for token in tokens]), strict=True))
