"""The needs that the vocabulary finds in a message. `data/rules.yaml` says how a rule is read."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from mansard.domain.needs.changes import read_change
from mansard.domain.needs.clauses import Clause
from mansard.domain.needs.vocabulary import data
from mansard.language.glossary import concepts
from mansard.language.numbers import find_numbers
from mansard.language.places import find_cities

Standing = Literal["asked", "circumstance", "mention"]


@dataclass(frozen=True)
class Need:
    name: str
    clause: Clause
    standing: Standing = "asked"
    weak: bool = False


class Rule(BaseModel):
    model_config = ConfigDict(extra="forbid")

    need: str
    all: list[str]
    none: set[str] = set()
    elsewhere: list[str] = Field([], alias="with")
    unless: set[str] = set()
    yields_to: set[str] = set()
    standing: Standing = Field("asked", alias="as")
    weak: bool = False

    def holds(self, clause: Set[str], message: Set[str]) -> bool:
        wanted = [(entry, clause) for entry in self.all] + [(entry, message) for entry in self.elsewhere]
        is_barred = self.none & clause or self.unless & message
        return not is_barred and all(not classes.isdisjoint(entry.split("|")) for entry, classes in wanted)


@cache
def rules() -> list[Rule]:
    return [Rule(**entry) for entry in data("rules")["rules"]]


def with_facts(clauses: Sequence[Clause], text: str) -> list[Clause]:
    """Adds the classes that no word list can give: a city, a figure, a change to the plan."""
    actions = {edit.action for edit in read_change(text) or []}
    changing = next((clause for clause in clauses if read_change(clause.text)), clauses[0] if clauses else None)
    completed = []
    for clause in clauses:
        facts = {
            "unmet": not clause.classes.isdisjoint(set(data("rules")["topics"]) - {"surroundings"}),
            "city": find_cities(clause.text),
            "figure": find_numbers(clause.text, words=True),
            **dict.fromkeys(["change", *actions], actions and clause is changing),
        }
        found = {name for name, holds in facts.items() if holds and not clause.dismissed}
        completed.append(replace(clause, classes=clause.classes | found))
    return completed


def find_needs(clauses: Sequence[Clause]) -> list[Need]:
    message = frozenset[str]().union(*(clause.classes for clause in clauses))
    held = [(rule, clause) for clause in clauses for rule in rules() if rule.holds(clause.classes, message)]
    names = {rule.need for rule, _ in held if rule.standing != "mention"}
    return [
        Need(rule.need, clause, rule.standing, rule.weak) for rule, clause in held if rule.yields_to.isdisjoint(names)
    ]


def topic_of(clause: Clause) -> str | None:
    """What the clause speaks of that no tool covers, by the router's own words."""
    return next((topic for topic in data("rules")["topics"] if topic in clause.classes), None)


def glossary_topic(clause: Clause) -> str | None:
    """The same by the glossary, which knows far more words but not whether they are the point."""
    named = concepts(clause.text)
    return next((topic for topic, own in data("rules")["topics"].items() if not named.isdisjoint(own)), None)
