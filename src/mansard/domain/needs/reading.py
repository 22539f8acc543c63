"""Weighs what the vocabulary and the examples find, into the needs that are met and those that are not."""

from collections.abc import Sequence
from dataclasses import dataclass

from mansard.domain.inquiries.intents import Embedder
from mansard.domain.needs.clauses import Clause, read_clauses
from mansard.domain.needs.meaning import Guess, load_model
from mansard.domain.needs.personas import personas
from mansard.domain.needs.rules import Need, find_needs, glossary_topic, topic_of, with_facts
from mansard.domain.needs.vocabulary import data

_FEWEST_WORDS = 3


@dataclass(frozen=True)
class Unmet:
    topic: str
    clause: Clause


@dataclass(frozen=True)
class Reading:
    clauses: list[Clause]
    """Those that are not waved aside."""
    needs: list[Need]
    unmet: list[Unmet]
    is_open: bool
    """The person asks in general, or for nothing in particular, so who they are decides."""


def read_needs(text: str, embedder: Embedder | None = None) -> Reading:
    clauses = [clause for clause in with_facts(read_clauses(text), text) if not clause.dismissed]
    needs = [_sharpened(need, embedder) for need in find_needs(clauses)]
    unmet = _named_unmet(clauses, needs)
    explained = [need.clause for need in needs] + [one.clause for one in unmet]
    rest = [clause for clause in clauses if clause not in explained]
    guesses = dict(zip(rest, load_model().guess([clause.text for clause in rest], embedder), strict=True))
    for clause, guess in guesses.items():
        if _is_need(guess, clause, needs, "need_beside_others"):
            needs.append(Need(guess.label, clause))
        elif topic := _guessed_topic(guess, clause):
            unmet.append(Unmet(topic, clause))
    if clauses and not needs and not any(topic_of(one.clause) for one in unmet):
        needs = _last_guess(clauses, embedder)
        unmet = [] if needs else unmet
    if not needs and not unmet:
        unmet = [Unmet("other", clause) for clause, guess in guesses.items() if _is_puzzling(guess, clause)]
    is_open = _is_open(clauses, needs, unmet)
    return Reading(clauses, _that_count(needs, unmet, clauses, is_open), unmet, is_open)


def _sharpened(need: Need, embedder: Embedder | None) -> Need:
    if sharper := data("rules")["sharpened_to"].get(need.name):
        guess = load_model().guess([need.clause.text], embedder)[0]
        if guess.label in sharper and _is_need(guess, need.clause, [], "need_beside_others"):
            return Need(guess.label, need.clause)
    return need


def _named_unmet(clauses: Sequence[Clause], needs: Sequence[Need]) -> list[Unmet]:
    """A topic counts in a clause that asks. Where no clause asks for anything else, a statement counts too."""
    shown = [need.clause for need in needs if need.name == "panorama"]
    found = [Unmet(topic, clause) for clause in clauses if (topic := topic_of(clause)) and clause not in shown]
    background = data("rules")["often_background"]
    is_met = any(need.standing == "asked" for need in needs)
    met = [need.clause for need in needs if need.standing == "asked"]
    return [
        one for one in found if one.topic not in background or not is_met or (one.clause.asks and one.clause not in met)
    ]


def _is_need(guess: Guess, clause: Clause, found: Sequence[Need], threshold: str) -> bool:
    rules = data("rules")
    if guess.label not in rules["needs"] or guess.score < rules["scores"][threshold]:
        return False
    is_explained = any(need.name in rules["guesses_yield_to"].get(guess.label, ()) for need in found)
    return not is_explained and len(clause.text.split()) >= _FEWEST_WORDS


def _guessed_topic(guess: Guess, clause: Clause) -> str | None:
    rules = data("rules")
    if not clause.asks or "in_general" in clause.classes:
        return None
    is_sure = guess.score >= rules["scores"]["topic"]
    if guess.label == "context" or guess.label in rules["needs"]:
        return None if is_sure else glossary_topic(clause)
    return glossary_topic(clause) or (guess.label if is_sure else None)


def _is_puzzling(guess: Guess, clause: Clause) -> bool:
    """A question that was not understood. A persona's usual tools are no answer to it."""
    is_empty = guess.label == "context" and guess.score >= data("rules")["scores"]["asks_nothing"]
    return clause.asks and not is_empty and clause.classes.isdisjoint(["in_general", *personas()])


def _last_guess(clauses: Sequence[Clause], embedder: Embedder | None) -> list[Need]:
    """When no clause says enough alone, the message as a whole may."""
    whole = Clause(", ".join(clause.text for clause in clauses), frozenset(), asks=True, dismissed=False)
    guess = load_model().guess([whole.text], embedder)[0]
    return [Need(guess.label, whole)] if _is_need(guess, whole, [], "need_alone") else []


def _is_open(clauses: Sequence[Clause], needs: Sequence[Need], unmet: Sequence[Unmet]) -> bool:
    particular = [need.clause for need in needs if need.standing == "asked"] + [one.clause for one in unmet]
    in_general = any("in_general" in clause.classes and clause not in particular for clause in clauses)
    return in_general or not particular


def _that_count(needs: list[Need], unmet: Sequence[Unmet], clauses: Sequence[Clause], is_open: bool) -> list[Need]:
    asked = [need for need in needs if need.standing == "asked"]
    only_from = next((at for at, clause in enumerate(clauses) if "only" in clause.classes), None)
    if only_from is not None and (asked or unmet):
        needs = [need for need in needs if need.standing == "asked" or need.clause in clauses[only_from:]]
    needs = [need for need in needs if need.standing != "mention" or is_open]
    # A rollup needs a check to run, and "rank them by price" has none.
    return [] if unmet and {need.name for need in needs} == {"rollup"} else needs
