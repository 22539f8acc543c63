"""The word classes in a clause, and the rules over them that hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mansard.domain.inquiries.intents.clause import Intent
from mansard.domain.inquiries.intents.lexicon import Lexicon
from mansard.language.data import load_yaml

_FILE = Path(__file__).with_name("cues.yaml")


@dataclass(frozen=True)
class Rule:
    intent: Intent
    needs: tuple[frozenset[str], ...]
    unless: frozenset[str]
    weight: float

    def holds(self, classes: set[str]) -> bool:
        return self.unless.isdisjoint(classes) and all(choice & classes for choice in self.needs)


@cache
def lexicon() -> Lexicon:
    return Lexicon(load_yaml(_FILE)["classes"])


@cache
def rules() -> list[Rule]:
    return [
        Rule(
            rule["intent"],
            tuple(frozenset(need.split("|")) for need in rule["all"]),
            frozenset(rule.get("none", ())),
            rule.get("weight", 1.0),
        )
        for rule in load_yaml(_FILE)["rules"]
    ]


def off_topic(classes: set[str]) -> list[Intent]:
    """The reasons for which the clause has no word at all."""
    return [intent for intent, topic in load_yaml(_FILE)["topics"].items() if classes.isdisjoint(topic)]


def find_classes(words: Sequence[str]) -> set[str]:
    return set[str]().union(*lexicon().at_each(words))
