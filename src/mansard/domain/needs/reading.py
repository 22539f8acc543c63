"""Weighs what the vocabulary and the examples find, into the needs that are met and those that are not."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mansard.domain.inquiries.intents import Embedder
from mansard.domain.needs.clauses import Clause, read_clauses
from mansard.domain.needs.meaning import CONTEXT, Guess, Model
from mansard.domain.needs.personas import personas
from mansard.domain.needs.rules import Need, find_needs, glossary_topic, topic_of, with_facts
from mansard.domain.needs.vocabulary import data


@dataclass(frozen=True)
class Unmet:
    topic: str
    clause: Clause


class Reading:
    """Rules come first. The examples speak for the clauses that no rule explains, and last for the whole message."""

    def __init__(self, text: str, model: Model, embedder: Embedder | None = None) -> None:
        self.model = model
        self.has_meaning = model.knows(embedder)
        self._rules = data("rules")
        said = with_facts(read_clauses(text), text)
        self.clauses = [clause for clause in said if not clause.dismissed]
        self._classes = frozenset[str]().union(*(clause.classes for clause in self.clauses))
        kept = text if len(said) == len(self.clauses) > 1 else ", ".join(clause.text for clause in self.clauses)
        self.whole = Clause(kept, self._classes, asks=True, dismissed=False)
        self.scores = model.scores(kept, [clause.text for clause in self.clauses], embedder)
        """By the text of each clause, and of the whole."""
        self._guesses = {clause: model.likeliest(self.scores[clause.text]) for clause in self.clauses}
        self._on_safety = [clause for clause in _asking_if_safe(self.clauses) if not self._is_surely_a_topic(clause)]
        self.ruled = find_needs(self.clauses)
        self.needs = [need for need in self.ruled if not self._is_overruled(need)]
        self.unmet = self._named_topics()
        self._guess_by_clause()
        self._guess_from_the_whole()
        self.needs = [_as_told(need) for need in self.needs]
        self.unmet = [unmet for unmet in self.unmet if not self._sets_the_scene(unmet)]
        particular = self._asked() + [unmet.clause for unmet in self.unmet]
        in_general = [clause for clause in self.clauses if "in_general" in clause.classes] + self._on_safety
        self.asks_in_general = any(clause not in particular for clause in in_general)
        self.is_open = self.asks_in_general or not particular
        """The person asks in general, or for nothing in particular, so who they are decides."""
        found = {need.name for need in self.needs}
        self._drop_what_is_only_mentioned()
        self.only_mentioned = found - {need.name for need in self.needs}
        self._drop_what_is_vague()

    def _asked(self) -> list[Clause]:
        return [need.clause for need in self.needs if need.standing == "asked"]

    def _named_topics(self) -> list[Unmet]:
        looked_for = [need.clause for need in self.needs if need.name == "panorama"]
        named = [Unmet(topic, clause) for clause in self.clauses if (topic := topic_of(clause))]
        return [unmet for unmet in named if unmet.clause not in looked_for]

    def _sets_the_scene(self, unmet: Unmet) -> bool:
        """As the boiler does in "would the boiler flood?", and the school in "I run a school; where are the exits?"."""
        scenes = self._rules["scenes"]
        if beside := {need.name for need in self.needs if need.clause == unmet.clause}:
            return unmet.topic in scenes["things"] and beside <= set(scenes["that_happen_to_things"])
        may_be_scene = unmet.topic in scenes["stated"] or "supposes" in unmet.clause.classes
        return may_be_scene and not unmet.clause.asks and any(clause.asks for clause in self._asked())

    def _guess_by_clause(self) -> None:
        explained = [need.clause for need in self.needs] + [unmet.clause for unmet in self.unmet]
        vague = [need.clause for need in self.needs if need.weak or need.name in self._rules["vague"]]
        for clause, guess in self._guesses.items():
            if clause in self._on_safety and not self._believes(guess, "need_beside_others"):
                continue
            is_explained = clause in explained and clause not in vague
            is_condition = "supposes" in clause.classes and len(self.needs) > len(vague)
            is_taken = is_explained or is_condition or glossary_topic(clause) is not None
            can_tell = clause.says_enough and not topic_of(clause) and not self._is_role(clause)
            if can_tell and self._believes(guess, "second_need" if is_taken else "need_beside_others"):
                self.needs.append(Need(guess.label, clause))
            elif clause not in explained and (topic := self._guessed_topic(guess, clause)):
                self.unmet.append(Unmet(topic, clause))
        if not self.needs and not self.unmet and not self._on_safety:
            # A persona's usual tools are no answer to a question that was not understood.
            self.unmet = [Unmet("other", clause) for clause in self.clauses if self._is_puzzling(clause)]

    def _guess_from_the_whole(self) -> None:
        if self.needs or not self.clauses or self.asked_topics() or any(map(self._is_role, self.clauses)):
            return
        whole = self.whole
        if not whole.says_enough or self._on_safety:
            return
        guess = self.model.likeliest(self.scores[whole.text], among=set(self.model.labels) - {CONTEXT})
        sharing = [clause for clause in self.clauses if self._guesses[clause].label == guess.label]
        if sharing and len(self.clauses) > 1:
            guess = Guess(guess.label, guess.score + self._rules["scores"]["agreement"])
            whole = max(sharing, key=lambda clause: self._guesses[clause].score)
        has_topic = any(map(self._is_surely_a_topic, self.clauses))
        if self._believes(guess, "need_beside_others" if has_topic or "unmet" in self._classes else "need_alone"):
            self.needs, self.unmet = [Need(guess.label, whole)], []

    def _is_role(self, clause: Clause) -> bool:
        """It says who is asking, and the persona's tools answer that better than a guess."""
        return not clause.asks and not clause.classes.isdisjoint(self._rules["with_all_their_tools"])

    def asked_topics(self) -> list[Unmet]:
        return [unmet for unmet in self.unmet if unmet.clause.asks and topic_of(unmet.clause)]

    def _is_overruled(self, need: Need) -> bool:
        if "events" in need.clause.classes and need.clause.asks:
            # "Is a storm on the way?" names a hazard, and asks nothing of the building.
            return True
        guess = self._guesses[need.clause]
        needed = self._rules["scores"]["overrules" if need.weak else "overrules_any"]
        return self._is_topic(guess) and guess.score >= needed

    def _believes(self, guess: Guess, threshold: str) -> bool:
        """Whether the guess is a need, is sure enough, and is not explained by a need already found."""
        scores = self._rules["scores"]
        backing = self._rules["guesses_backed_by"].get(guess.label, ())
        backers = [clause for clause in self.clauses if not clause.classes.isdisjoint(backing)]
        if backers and all("unmet" in clause.classes for clause in backers):
            # "The listing says it is quiet. Is that true?" is about noise.
            return False
        is_sure = guess.score + (scores["backing"] if backers else 0) >= scores[threshold]
        explaining = [guess.label, *self._rules["guesses_yield_to"].get(guess.label, ())]
        is_explained = any(need.name in explaining for need in self.needs)
        return guess.label in self._rules["needs"] and is_sure and not is_explained

    def _guessed_topic(self, guess: Guess, clause: Clause) -> str | None:
        if not clause.asks or not clause.classes.isdisjoint(["in_general", "supposes"]):
            return None
        is_sure = guess.score >= self._rules["scores"]["topic"]
        if not self._is_topic(guess):
            is_known = any(need.name == guess.label for need in self.needs)
            return None if is_sure or is_known else glossary_topic(clause)
        return glossary_topic(clause) or (guess.label if is_sure else None)

    def _is_topic(self, guess: Guess) -> bool:
        return guess.label != CONTEXT and guess.label not in self._rules["needs"]

    def _is_surely_a_topic(self, clause: Clause) -> bool:
        guess = self._guesses[clause]
        return self._is_topic(guess) and guess.score >= self._rules["scores"]["topic"]

    def _is_puzzling(self, clause: Clause) -> bool:
        is_question = clause.text.endswith("?") or (clause.asks and clause.classes.isdisjoint(personas()))
        return is_question and "in_general" not in clause.classes and self._is_topic(self._guesses[clause])

    def _drop_what_is_only_mentioned(self) -> None:
        before_only = _before_only(self.clauses) if self._asked() or self.unmet else []
        self.needs = [
            need
            for need in self.needs
            if need.standing == "asked"
            or (need.clause not in before_only and (need.standing == "circumstance" or self.is_open))
        ]

    def _drop_what_is_vague(self) -> None:
        names = {need.name for need in self.needs}
        self.needs = [need for need in self.needs if names.isdisjoint(self._rules["vague"].get(need.name, ()))]
        # A rollup needs a check to run, and "rank them by price" has none.
        if self.unmet and names == {"rollup"}:
            self.needs = []


def _asking_if_safe(clauses: Sequence[Clause]) -> list[Clause]:
    """ "We have a toddler, is it safe?" names no hazard, and asks for all that matters to a parent."""
    if all(clause.classes.isdisjoint(data("rules")["looked_after"]) for clause in clauses):
        return []
    ruled = [need.clause for need in find_needs(clauses) if need.standing == "asked"]
    asking = [clause for clause in clauses if clause.asks and {"safe", "home"} <= clause.classes]
    return [clause for clause in asking if clause not in ruled and not topic_of(clause)]


def _as_told(need: Need) -> Need:
    """ "Our last house flooded" asks for nothing by itself."""
    is_story = "bygone" in need.clause.classes and not need.clause.asks and need.name not in data("rules")["lasting"]
    return replace(need, standing="mention") if is_story else need


def _before_only(clauses: Sequence[Clause]) -> Sequence[Clause]:
    """What comes before "I only want to know" is background."""
    return clauses[: next((at for at, clause in enumerate(clauses) if "only" in clause.classes), 0)]
