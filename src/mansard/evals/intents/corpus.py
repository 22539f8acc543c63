"""Model-written and model-labelled text: single clauses to learn from, whole messages to check with."""

import hashlib
import json
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Any

from mansard.domain.inquiries.intents import INTENTS, NEEDS_PERSON, Embedder, Intent, read_clauses
from mansard.domain.inquiries.intents.features import describe
from mansard.language.data import load_yaml

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Example:
    text: str
    intent: Intent
    language: str


@dataclass(frozen=True)
class Message:
    text: str
    reasons: frozenset[str]
    """Every reason for which it needs a person."""


@dataclass(frozen=True)
class Score:
    requests: int
    missed: list[tuple[str, str]]
    needless: list[tuple[str, str]]

    @property
    def precision(self) -> float:
        found = self.requests - len(self.missed)
        return found / max(found + len(self.needless), 1)


def load_examples() -> list[Example]:
    """`examples/<language>/<intent>*.txt` holds one clause a line."""
    return [
        Example(line, intent, path.parent.name)
        for intent in INTENTS
        for path in sorted(_HERE.glob(f"examples/*/{intent}*.txt"))
        for line in path.read_text(encoding="utf-8").splitlines()
        if line
    ]


def composed_examples() -> list[Example]:
    """Each filler of frames.yaml in a few frames, taken in turn so that every frame meets every intent."""
    composed = []
    for grammar in load_yaml(_HERE / "frames.yaml"):
        frames = {effect: cycle(listed) for effect, listed in grammar["frames"].items()}
        for intent, fillers in grammar["fillers"].items():
            for position, filler in enumerate(fillers):
                effects: list[Any] = ["same"] * 3
                if intent in NEEDS_PERSON:
                    effects.append("context" if position % 3 < 2 else "policy_question")
                for effect in effects:
                    label = intent if effect == "same" else effect
                    composed.append(Example(next(frames[effect]).format(filler), label, grammar["language"]))
    return composed


def digest(examples: list[Example]) -> str:
    """Changes with the examples and with the features that the cues give them."""
    described = [(example.intent, example.text, sorted(describe(example.text).values)) for example in examples]
    return hashlib.sha256(json.dumps(described).encode()).hexdigest()


def load_messages() -> dict[str, list[Message]]:
    """Each file of `messages/` lists texts under their reasons, joined by `+`, or under `none`."""
    return {
        path.stem: [
            Message(text, frozenset(reasons.split("+")) - {"none"})
            for reasons, texts in load_yaml(path).items()
            for text in texts
        ]
        for path in sorted(_HERE.glob("messages/*.yaml"))
    }


def score(messages: list[Message], embedder: Embedder | None = None) -> Score:
    missed, needless = [], []
    for message in messages:
        found: set[str] = {clause.intent for clause in read_clauses(message.text, embedder) if clause.needs_person}
        missed += [(reason, message.text) for reason in sorted(message.reasons - found)]
        needless += [(reason, message.text) for reason in sorted(found - message.reasons)]
    return Score(sum(len(message.reasons) for message in messages), missed, needless)
