"""The few words by which questions and statements are cut into clauses."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mansard.language.data import load_yaml


@dataclass(frozen=True)
class Grammar:
    conjunctions: frozenset[str]
    question_openers: frozenset[str]
    self_openers: frozenset[str]
    asking: frozenset[str]
    before_ids: frozenset[str]
    refers_back: re.Pattern[str]
    clause_break: re.Pattern[str]
    """Within a statement."""
    aside_break: re.Pattern[str]
    """Within a question, where a remark about the inquirer may begin or end."""
    next_question: re.Pattern[str]


@cache
def load_grammar() -> Grammar:
    languages = load_yaml(Path(__file__).with_name("grammar.yaml")).values()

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
        refers_back=re.compile(either("referring")),
        clause_break=re.compile(rf"[,;] | {either('conjunctions')}| {either('clause_openers')}"),
        aside_break=re.compile(rf"[,;:] | [-–—] |[()]| (?={either('clause_openers')})", re.I),
        next_question=re.compile(rf" {either('conjunctions')} (?={either('question_openers')})", re.I),
    )
