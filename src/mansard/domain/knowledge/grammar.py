"""The few words by which questions and statements are cut into clauses."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from mansard.language.data import load_yaml

Part = Literal["sought", "topic", "setting", "action", "circumstance"]
"""In "Can I fit a socket in the garage for my car?": socket is sought, garage the setting, fit the action and car a
circumstance. The topic is taken for granted: "the garage" in "How big is the garage?"."""


@dataclass(frozen=True)
class Grammar:
    conjunctions: frozenset[str]
    question_openers: frozenset[str]
    self_openers: frozenset[str]
    asking: frozenset[str]
    before_ids: frozenset[str]
    for_ids: frozenset[str]
    refers_back: re.Pattern[str]
    clause_break: re.Pattern[str]
    """Within a statement."""
    self_unsaid: re.Pattern[str]
    """Opens a remark about the inquirer that leaves out the "I": "just bought a car"."""
    aside_break: re.Pattern[str]
    """Within a question, where a remark about the inquirer may begin or end."""
    next_question: re.Pattern[str]
    conditions: frozenset[str]
    participles: tuple[str, ...]
    capitalise_nouns: frozenset[str]
    marks: dict[str, dict[str, Part]]
    """By language, the part that the words after a word play."""
    asks_permission: re.Pattern[str]
    asks_past: re.Pattern[str]
    asks_existence: re.Pattern[str]


@cache
def load_grammar() -> Grammar:
    by_code = load_yaml(Path(__file__).with_name("grammar.yaml"))
    languages = by_code.values()

    def listed(name: str) -> frozenset[str]:
        return frozenset(word for language in languages for word in language[name].split())

    def either(name: str) -> str:
        return rf"(?:{'|'.join(sorted(listed(name)))})\b"

    return Grammar(
        conjunctions=listed("conjunctions"),
        question_openers=listed("question_openers"),
        self_openers=listed("self_openers"),
        asking=listed("asking"),
        before_ids=listed("before_ids"),
        for_ids=listed("for_ids"),
        refers_back=re.compile(either("referring")),
        clause_break=re.compile(rf"[,;] | {either('conjunctions')}| {either('clause_openers')}"),
        self_unsaid=re.compile(rf"(?:{'|'.join(listed('self_unsaid'))})\b"),
        aside_break=re.compile(rf"[,;:] | [-–—] |[()]| (?={either('clause_openers')})", re.I),
        next_question=re.compile(rf" {either('conjunctions')} (?={either('question_openers')})", re.I),
        conditions=listed("conditions"),
        participles=tuple(listed("participles")),
        capitalise_nouns=frozenset(code for code, language in by_code.items() if language.get("capitalises_nouns")),
        marks={
            code: {word: part for part, marks in language["marks"].items() for word in marks.split()}
            for code, language in by_code.items()
        },
        asks_existence=re.compile("|".join(language["asks_existence"] for language in languages)),
        asks_past=re.compile("|".join(language["asks_past"] for language in languages)),
        asks_permission=re.compile("|".join(language["asks_permission"] for language in languages)),
    )
