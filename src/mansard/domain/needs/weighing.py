"""The last word on each tool: a logistic regression over what the rules and the examples say for and against it.

A rule sees words and not what is asked about them, so it takes "who makes a good wheelchair?" for a need, and finds
nothing in words that no list holds. The examples see the whole message, and are less sure of details. How far to trust
each is fitted on messages that the examples' model had not seen.
"""

from collections.abc import Collection, Mapping
from functools import cache
from math import log
from typing import get_args

import numpy as np

from mansard.domain.inquiries.intents.clause import Floats
from mansard.domain.needs.clauses import Clause
from mansard.domain.needs.meaning import CONTEXT
from mansard.domain.needs.reading import Reading, Unmet
from mansard.domain.needs.routes import ToolId
from mansard.domain.needs.rules import topic_of
from mansard.domain.needs.vocabulary import data

TOOLS: tuple[ToolId, ...] = get_args(ToolId)
_ROLLUP: ToolId = "city_rollup"


def weigh(reading: Reading, proposed: Mapping[ToolId, Clause]) -> tuple[dict[ToolId, Clause], list[Unmet]]:
    """The tools to run, each with the clause that calls for it, and the needs that none meets."""
    if not reading.whole.says_enough:
        return dict(proposed), reading.unmet
    odds = evidence(reading, proposed) @ reading.model.weighing[int(reading.has_meaning)]
    chances = dict(zip(TOOLS, 1 / (1 + np.exp(-odds)), strict=True))
    kept = _kept(reading, proposed, chances)
    added = _added(reading, chances, kept)
    unmet = [need for need in reading.unmet if topic_of(need.clause) or need.clause not in added.values()]
    tools = kept | added
    # A rollup needs a check to run, and "rank them by price" has none.
    if tools.keys() == {_ROLLUP} and (unmet or _only_names_buildings(reading)):
        return {}, unmet
    if proposed and not tools and not unmet:
        return {}, [Unmet(_likeliest_topic(reading), reading.whole)]
    return tools, unmet


def evidence(reading: Reading, proposed: Collection[ToolId]) -> Floats:
    """A row for each tool. Each sign stands twice, so that it can count differently for a tool that was proposed."""
    signs = np.array([_signs(reading, tool, proposed) for tool in TOOLS], dtype=np.float32)
    is_proposed = np.array([[tool in proposed] for tool in TOOLS], dtype=np.float32)
    return np.hstack([signs, signs * is_proposed, np.eye(len(TOOLS), dtype=np.float32)])


def _signs(reading: Reading, tool: ToolId, proposed: Collection[ToolId]) -> list[float]:
    own, rules = _needs_of(tool), data("rules")
    ruled = [need for need in reading.ruled if need.name in own]
    found = {need.name for need in reading.needs}
    clause = _likeliest_clause(reading, tool)
    hints = [name for need in own for name in rules["guesses_backed_by"].get(need, ())] + rules["hints"].get(tool, [])
    return [
        1,
        bool(ruled),
        any(need.standing == "asked" and not need.weak for need in ruled),
        any(need.standing == "circumstance" for need in ruled),
        found.isdisjoint(own),
        any(found.intersection(rules["guesses_yield_to"].get(need, ())) for need in own),
        any(other != tool for other in proposed),
        not reading.whole.classes.isdisjoint(hints),
        bool(reading.unmet),
        reading.is_open,
        clause.asks,
        "unmet" in clause.classes,
        log(len(reading.clauses)),
        *_resemblance(reading, reading.whole, tool),
        *_resemblance(reading, clause, tool),
    ]


def _resemblance(reading: Reading, clause: Clause, tool: ToolId) -> list[float]:
    """How much it is like the examples of the tool, of any other, of the topics, and of words that ask for nothing."""
    scores = dict(zip(reading.model.labels, reading.scores[clause.text].tolist(), strict=True))
    own = _score(reading, clause, tool)
    rival = max(scores.get(need, 0) for need, tools in data("rules")["needs"].items() if tool not in tools)
    topics = [scores[topic] for topic in reading.model.topics]
    behind = max(0, max(rival, *topics) - own)
    return [own, rival, max(topics), sum(topics), behind, scores[CONTEXT]]


def _score(reading: Reading, clause: Clause, tool: ToolId) -> float:
    labels, scores = reading.model.labels, reading.scores[clause.text]
    return sum(float(scores[labels.index(need)]) for need in _needs_of(tool) if need in labels)


@cache
def _needs_of(tool: ToolId) -> list[str]:
    return [need for need, tools in data("rules")["needs"].items() if tool in tools]


def _likeliest_clause(reading: Reading, tool: ToolId) -> Clause:
    ruled = [need.clause for need in reading.ruled if need.name in _needs_of(tool)]
    return max(ruled or reading.clauses, key=lambda clause: _score(reading, clause, tool))


def _kept(reading: Reading, proposed: Mapping[ToolId, Clause], chances: Mapping[ToolId, float]) -> dict[ToolId, Clause]:
    """The tools of one need stand or fall together, as do a persona's. A rollup keeps the checks that it is to run."""
    likely = {tool for tool in proposed if chances[tool] >= data("rules")["chances"]["keeps"]}
    if _ROLLUP in likely:
        return dict(proposed)
    of_needs = [set(data("rules")["needs"][need.name]) for need in reading.needs]
    of_persona = set(proposed).difference(*of_needs)
    standing = {tool for group in [*of_needs, of_persona] if group & likely for tool in group}
    if reading.asks_in_general:
        standing |= of_persona
    return {tool: clause for tool, clause in proposed.items() if tool in standing}


def _added(reading: Reading, chances: Mapping[ToolId, float], kept: Collection[ToolId]) -> dict[ToolId, Clause]:
    least = data("rules")["chances"]
    sure = [tool for tool in TOOLS if tool not in kept and chances[tool] >= least["adds"]]
    likeliest = max((tool for tool in TOOLS if tool != _ROLLUP), key=chances.__getitem__)
    if {*kept, *sure} <= {_ROLLUP}:
        # A rollup is added only beside a check that it can run.
        sure = [*sure, likeliest] if chances[likeliest] >= least["adds_alone"] else []
    clauses = {tool: _likeliest_clause(reading, tool) for tool in sure}
    return {tool: clause for tool, clause in clauses.items() if not _is_background(reading, tool, clause)}


def _is_background(reading: Reading, tool: ToolId, clause: Clause) -> bool:
    """As the children are in "we have kids, is the road safe?"."""
    is_mentioned = not reading.only_mentioned.isdisjoint(_needs_of(tool))
    return is_mentioned or (not clause.asks and bool(reading.asked_topics()))


def _only_names_buildings(reading: Reading) -> bool:
    """As "all buildings" does, in answer to the question which ones are meant."""
    asks = any(clause.asks or "rank" in clause.classes for clause in reading.clauses)
    return not asks and not reading.ruled


def _likeliest_topic(reading: Reading) -> str:
    guess = reading.model.likeliest(reading.scores[reading.whole.text], among=reading.model.topics)
    return guess.label if guess.score >= data("rules")["scores"]["topic"] else "other"
