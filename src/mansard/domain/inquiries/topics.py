"""Which fields and features a question asks for, and what it asks beyond them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from mansard.domain.catalogue.vocabulary import family_of, feature_mentions, property_type_mentions
from mansard.domain.inquiries import cues
from mansard.language.glossary import concepts, read_terms
from mansard.language.phrases import Mention, Phrases
from mansard.language.text import fold, words

_HINT = "?"
_BREAK = re.compile(r"[,;&+]\s|\s/\s")
_LONG_WORD = re.compile(r"[^\W\d_]{6,}")
_KINDS = ("size", "cost", "age")


@dataclass(frozen=True)
class Question:
    text: str
    topics: tuple[str, ...] = ()
    features: tuple[str, ...] = ()
    rest: tuple[str, ...] = ()
    wants: str | None = None
    only_hinted: bool = False
    # The question before it, to which "it" may point.
    antecedent: str = ""

    @property
    def empty(self) -> bool:
        return not (self.topics or self.features or self.rest)

    @property
    def plain(self) -> bool:
        """Whether a lookup answers all of it."""
        return not self.rest and not (self.features and self.wants)

    @property
    def goes_further(self) -> bool:
        """Whether the words left over ask for something, rather than being chatter."""
        if self.topics and not self.features and all("further" in topic(name) for name in self.topics):
            return any(set(words(self.text)) & _word_set(name, "further") for name in self.topics)
        is_long = len(self.rest) > 2
        return not self.plain and bool(self.wants or is_long or self.has_subject or cues.has(self._left, "aspect"))

    @property
    def has_subject(self) -> bool:
        """Whether the words left over name something that a record could speak of."""
        return any(term.role not in ("word", "light") for term in read_terms(self._left))

    @property
    def vague(self) -> bool:
        """True of "would that work?"."""
        telling = [name for name in self.topics if not topic(name).get("minor")]
        return not (telling or self.features or self.has_subject)

    def about(self, family: str) -> "Question":
        """The question as it reads for a listing of this family."""
        narrowed = read_question(self.text, family)
        return self if narrowed == read_question(self.text) else replace(narrowed, antecedent=self.antecedent)

    @property
    def _left(self) -> str:
        return " ".join(self.rest)


def topic(name: str) -> dict[str, Any]:
    entry: dict[str, Any] = cues.data("topics")["topics"][name]
    return entry


def read_questions(clauses: Sequence[str], earlier: Question | None = None) -> list[Question]:
    """The separate things that consecutive clauses ask, in order. `earlier` is the last one asked before them."""
    questions: list[Question] = []
    for clause in clauses:
        for question in _split(_respelled(clause)):
            before = questions[-1] if questions else earlier
            if before and _continues(before, question) and (questions or before.features):
                questions[-1:] = [read_question(f"{before.text} {question.text}")]
            elif before and _may_point_to(before, question):
                questions.append(replace(question, antecedent=before.text))
            elif not question.empty:
                questions.append(question)
    return questions


# A turn reads each of its questions again for every listing and at every step.
@lru_cache(maxsize=256)
def read_question(text: str, family: str | None = None) -> Question:
    """`family` is that of the listing in question, where it is known."""
    found = [cue for cue in _topic_phrases().find(text) if not _lacks_its_time(text, cue)]
    features = [
        feature
        for feature in feature_mentions(text)
        if not any(cues.overlaps(feature, [cue]) and _length(cue) >= _length(feature) for cue in found if cue.name)
    ]
    found = [cue for cue in found if cue.name and not cues.overlaps(cue, features)]
    found = [cue for cue in found if not _describes_a_feature(text, cue, features)]
    named = [cue for cue in found if not cue.name.endswith(_HINT)]
    names = _settled([cue.name for cue in named], text)
    everything = _settled([cue.name.removesuffix(_HINT) for cue in found], text)
    itself = [kind for kind in property_type_mentions(text) if _is_itself(text, kind, family)]
    left = cues.blank(text, [*features, *itself])
    rest = _rest(cues.blank(left, found), everything)
    if cues.has(text, "bills") and rest and all(cues.has(word, "takes_in") for word in rest):
        # Bills that are "covered" have no roof: they are included.
        rest = ()
    wants = _wanted(text)
    feature_names = tuple(dict.fromkeys(feature.name for feature in features))
    if features:
        # "Is parking included in the rent?" is about the parking.
        names = [name for name in names if name not in ("price", "area_m2", "available_from")]
        rest = _rest(cues.blank(left, [*found, *cues.find(left, "wants_size", "wants_cost")]), names)
        wants = wants or ("cost" if any(cue.name == "price" for cue in named) else None)
        return Question(text, tuple(names), feature_names, rest, wants)
    if rest:
        # "Does the rent include the internet?" is about the internet.
        names = [] if names == ["price"] and cues.has(text, "part_of") else names
        left = cues.blank(left, named)
        if not names:
            asked = cues.blank(left, cues.find(left, "wants_size", "wants_cost", "wants_age"))
            rest = _rest(asked, ()) or rest
        return Question(text, tuple(names), (), rest, None if names and wants != "age" else wants)
    if names:
        # Next to a named topic, "how much" and "how big" are only the way of asking for it.
        asking = {"price", "area_m2", "available_from", "year_built"} - set(names)
        asking |= {"service_charge"} if "commission" in names and "service_charge" not in names else set()
        if wants == "age" and "year_built" not in names:
            return Question(text, tuple(names), (), ("age",), wants)
        return Question(text, tuple(name for name in everything if name not in asking))
    # "How big are the rooms?" and "how high are they?" do not ask how many there are.
    is_measured = (len(everything) > 1 and wants) or "height" in concepts(text)
    if is_measured and {"bedrooms", "bathrooms", "rooms"} & set(everything):
        return Question(text, (), (), tuple(cues.content_words(left)), wants)
    if phrases := _phrases_of_filler(cues.blank(left, found)):
        return Question(text, rest=phrases, wants=wants)
    return Question(text, tuple(everything), only_hinted=True)


def topic_mentions(text: str) -> list[Mention]:
    """Where a text names a topic outright."""
    return [cue for cue in _topic_phrases().find(text) if cue.name and not cue.name.endswith(_HINT)]


def special_terms(text: str) -> list[str]:
    """Phrases such as "holding deposit", which are no field though they sound like one."""
    return [text[cue.start : cue.end] for cue in _topic_phrases().find(text) if not cue.name]


def speaks_of(sentence: str, name: str) -> bool:
    """Whether a sentence of a listing is about a topic."""
    return any(found.name for found in _prose_phrases(name).find(sentence))


def _wanted(text: str) -> str | None:
    """The kind of value asked for. "How much is it?" asks for money, and "how much time is left?" does not."""
    for cue in cues.find(text, "how_much"):
        if cues.content_words(" ".join(words(text[cue.end :])[:1])) and not cues.cue_after(text, cue.end, "of_money"):
            text = cues.blank(text, [cue])
    return next((kind for kind in _KINDS if cues.has(text, f"wants_{kind}")), None)


def _lacks_its_time(text: str, cue: Mention) -> bool:
    """ "When can we get in?" asks for a date, and "can a wheelchair get in?" does not."""
    is_entering = cue.name.endswith(_HINT) and cues.has(text[cue.start : cue.end], "entering")
    return is_entering and not cues.find(text, "asks_when", "a_month")


def _describes_a_feature(text: str, cue: Mention, features: Sequence[cues.Span]) -> bool:
    """ "Is the pool heated?" does not ask how the house is."""
    return cues.has(text[cue.start : cue.end], "said_of_a_part") and any(
        feature.end <= cue.start and not cues.content_words(between) and not cues.has(between, "joins")
        for feature in features
        if not _BREAK.search(between := text[feature.end : cue.start])
    )


def _phrases_of_filler(text: str) -> tuple[str, ...]:
    """No word of "how many flats" or "do up" asks for anything, but together they do."""
    phrases = (term.word.split() for term in read_terms(text) if term.role in ("thing", "term", "quality"))
    return tuple(word for phrase in phrases if len(phrase) > 1 for word in phrase)


def _split(clause: str) -> list[Question]:
    """ "Rent, size and is it quiet?" is three questions, but only what a lookup answers is taken apart."""
    breaks = [(found.start(), found.end()) for found in _BREAK.finditer(clause)]
    breaks = sorted([*breaks, *((join.start, join.end) for join in cues.find(clause, "joins"))])
    edges = zip([0, *(end for _, end in breaks)], [*(start for start, _ in breaks), len(clause)], strict=True)
    pieces = [piece for start, end in edges if not (piece := read_question(clause[start:end].strip())).empty]
    whole = read_question(clause)
    if len(pieces) < 2 or ("total_rent" in whole.topics[:1] and len(whole.topics) == 1 and whole.plain):
        return [whole]
    if all(piece.plain for piece in pieces):
        return pieces
    if cues.has(cues.blank(clause, cues.find(clause, "courtesy")), "condition") or not any(
        piece.plain for piece in pieces
    ):
        return [whole]
    unanswered = [piece for piece in pieces if not piece.plain]
    joined = read_question(", ".join(piece.text for piece in unanswered))
    return [joined if piece is unanswered[0] else piece for piece in pieces if piece.plain or piece is unanswered[0]]


def _may_point_to(before: Question, question: Question) -> bool:
    """After the rent or the floor, "it" is the listing. After a garden or a deposit, it may be that."""
    is_a_thing = not before.plain or before.features or any(topic(name).get("policy") for name in before.topics)
    return bool(is_a_thing) and 0 < len(question.rest) <= 2 and cues.has(question.text, "pronoun")


def _continues(before: Question, question: Question) -> bool:
    if not question.only_hinted or question.topics not in (("price",), ("area_m2",)):
        return False
    own = cues.data("topics")["has_own_cost" if question.topics == ("price",) else "has_own_size"]
    names_the_listing = property_type_mentions(question.text) or cues.has(question.text, "the_listing")
    refers_back = len(words(question.text)) <= 6 and not names_the_listing
    charge = question.topics == ("price",) and any(topic(name).get("value") == "cost" for name in before.topics)
    return refers_back and (charge or bool(set(before.features) & set(own)))


def _settled(names: list[str], text: str) -> list[str]:
    """Without repeats, and without the topics that another one already covers."""
    said = set(words(text))
    for name, entry in cues.data("topics")["topics"].items():
        if (rule := entry.get("instead_of")) and said & _word_set(name, "instead_of"):
            names = [name if other == rule["topic"] else other for other in names]
    covered = {other for name in names for other in topic(name).get("replaces", ())}
    if "total_rent" not in names and (cues.has(text, "adding_up") or not cues.has(text, "part_of")):
        covered.discard("price")
    if "heating_cost" in names and "total_rent" in names:
        covered.discard("total_rent")
    kept = [name for name in dict.fromkeys(names) if name not in covered]
    return [name for name in kept if not topic(name).get("minor")] or kept


def _rest(text: str, names: Sequence[str]) -> tuple[str, ...]:
    allowed = {word for name in names for word in _word_set(name, "with")}
    allowed |= set(words(" ".join(cues.listed(cues.data("topics")["with_any"])))) if names else set()
    left = [word for word in cues.content_words(cues.blank(text, cues.find(text, "compare"))) if word not in allowed]
    # The glossary knows more words that mean nothing by themselves.
    joined = " ".join(left)
    return tuple(left) if read_terms(joined) or cues.has(joined, "aspect") else ()


def _is_itself(text: str, kind: Mention, family: str | None) -> bool:
    """ "The cottage" is the listing; "a shop" is something else, and so is "the office" of a house."""
    if not concepts(text[kind.start : kind.end]).isdisjoint(cues.data("topics")["only_parts"]):
        return False
    if family and family_of(kind.name) not in (family, "home", "land"):
        return False
    if cues.has(text[kind.start : kind.end], "also_a_part") and not cues.find(text, "wants_size", "wants_cost"):
        return False
    return cues.cue_before(text, kind.start, "definite", "indefinite", reach=1) == "definite"


def _length(span: cues.Span) -> int:
    return span.end - span.start


def _respelled(text: str) -> str:
    """With "depsit" and "availble" put right."""

    def mend(found: re.Match[str]) -> str:
        word = fold(found[0])
        near = process.extractOne(word, _spellings(), scorer=OSA.distance, score_cutoff=1)
        is_slip = near and near[1] and near[0][0] == word[0] and not word.startswith(near[0]) and not concepts(word)
        return near[0] if near and is_slip and cues.content_words(word) else found[0]

    return _LONG_WORD.sub(mend, text)


@cache
def _spellings() -> list[str]:
    spellings: list[str] = cues.data("topics")["often_misspelt"]
    return spellings


@cache
def _word_set(name: str, key: str) -> frozenset[str]:
    entry = topic(name).get(key) or {}
    return frozenset(words(" ".join(cues.listed(entry.get("when", entry)))))


@cache
def _topic_phrases() -> Phrases:
    phrases = {"": cues.listed(cues.data("topics")["false_friends"])}
    for name, entry in cues.data("topics")["topics"].items():
        phrases[name] = cues.listed(entry.get("names")) + cues.listed(entry.get("asks"))
        phrases[name + _HINT] = cues.listed(entry.get("hints"))
    return Phrases(phrases)


@cache
def _prose_phrases(name: str) -> Phrases:
    entry = topic(name)
    keys = ["prose"] if entry.get("prose_only") else ["names", "prose"] if "names" in entry else ["hints", "prose"]
    own = [phrase for key in keys for phrase in cues.listed(entry.get(key))]
    return Phrases({name: own, "": cues.listed(cues.data("topics")["false_friends"])})
