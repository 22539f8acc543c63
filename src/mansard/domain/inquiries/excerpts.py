"""Choosing the words of the record that bear on a question."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import takewhile

from mansard.domain.catalogue.vocabulary import feature_mentions, with_kinds
from mansard.domain.inquiries import cues
from mansard.domain.inquiries.topics import Question, speaks_of, topic
from mansard.domain.knowledge.passages import Passage
from mansard.language.area import find_areas
from mansard.language.glossary import Term, concepts, load_glossary, read_terms
from mansard.language.glossary.lexicon import spelled
from mansard.language.money import find_money
from mansard.language.numbers import find_numbers
from mansard.language.text import fold, sentences, words

# A policy section up to this long is quoted whole.
_SHORT_SECTION = 360
_NEARLY_AS_GOOD = 0.4
_STEM = 5
# In words after its area: "a 12 m² fitted kitchen".
_NAMED_WITHIN = 2
_LENGTH = re.compile(
    r"\d\s?(?:['\"x×]|(?:m|cm|ft|feet|foot|acres?|(?:met|lit)(?:re|er)s?)\b)|met(?:re|er)|acre", re.IGNORECASE
)
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d(?!\d)")


def gives(text: str, kind: str | None) -> bool:
    """Whether a text holds the kind of value that was asked for."""
    match kind:
        case "cost":
            return bool(find_money(text)) or "%" in text or cues.has(text, "gives_cost")
        case "area":
            return bool(find_areas(text))
        case "size":
            return bool(find_areas(text) or _LENGTH.search(text))
        case "year":
            return bool(_YEAR.search(text))
        case "age":
            return bool(_YEAR.search(text)) or cues.has(text, "gives_age")
    return True


def measures_another(text: str, question: Question) -> bool:
    """True of "the kitchen opens onto a garden of 65 m²", asked how big the kitchen is."""
    spaces = set(cues.data("topics")["spaces"])
    asked, areas = concepts(question.text) & spaces, find_areas(text)
    if question.wants != "size" or not asked or not areas:
        return False

    def owners(stretch: str) -> list[frozenset[str]]:
        return [named for term in read_terms(stretch) if (named := load_glossary().with_broader(term.keys) & spaces)]

    for area in areas:
        following = words(re.split(r"[,;.]", text[area.end :])[0])[:_NAMED_WITHIN]
        nearest = owners(" ".join(takewhile(cues.content_words, following)))[:1] or owners(text[: area.start])[-1:]
        if not nearest or asked & nearest[0]:
            return False
    return True


def on_topic(passages: Sequence[Passage], name: str) -> list[Passage]:
    return [passage for passage in passages if speaks_of(passage.text, name)]


def standing_in(passages: Sequence[Passage], name: str) -> list[Passage]:
    """The sentences that give what a missing field would."""
    if name == "area_m2":
        # An area next to a garden or a room is theirs, not the property's.
        whole = [passage for passage in passages if not feature_mentions(passage.text)]
        return [p for p in [*on_topic(passages, name), *whole] if _is_floor_area(p.text)][:1]
    if topic(name).get("value") == "count":
        return [passage for passage in on_topic(passages, name) if _counts(passage.text, name)]
    return [passage for passage in on_topic(passages, name) if gives(passage.text, topic(name).get("value"))]


def on_bills(passages: Sequence[Passage]) -> list[Passage]:
    """The sentences on bills, first those that list what the rent covers."""
    covering = [p for p in on_topic(passages, "price") if cues.has(p.text, "takes_in")]
    on_them = [passage for passage in passages if cues.has(passage.text, "bills")]
    listing_them = [passage for passage in [*covering, *on_them] if cues.has(passage.text, "a_utility")]
    return list(dict.fromkeys([*listing_them, *on_them]))


def limiting_price(passages: Sequence[Passage], price: Decimal | None) -> list[Passage]:
    """The sentence that repeats this figure with a condition, such as "plus VAT"."""
    limiting = (passage for passage in passages if cues.has(passage.text, "limits_a_price"))
    return [p for p in limiting if any(money.amount == price for money in find_money(p.text))][:1]


def on_feature(passages: Sequence[Passage], name: str) -> list[Passage]:
    """The sentences that name a feature, first those that begin with it."""
    kinds = with_kinds(name)
    mentions = {p: [found for found in feature_mentions(p.text) if found.name in kinds] for p in passages}
    return sorted(filter(mentions.get, passages), key=lambda p: (mentions[p][0].name != name, mentions[p][0].start > 0))


def on_subject(passages: Sequence[Passage], question: Question) -> list[Passage]:
    """The sentence on the thing that a question asks about, if there is just one."""
    things: defaultdict[int, set[str]] = defaultdict(set)
    for term in read_terms(" ".join(question.rest)):
        if term.role in ("thing", "place"):
            # A compound is one thing: a "Bushaltestelle" is no "Tramhaltestelle".
            things[term.start] |= term.keys
    naming = ([passage for passage in passages if thing <= concepts(passage.text)] for thing in things.values())
    return [] if question.wants else next((found for found in naming if len(found) == 1), [])


def settles(text: str, question: Question) -> bool:
    """Whether the sentence on a question's subject leaves nothing of the question open."""
    asked = list(question.rest)
    if concepts(" ".join(asked)) & set(cues.data("topics")["the_owners"]):
        return covers(text, [word for word in asked if "owner" not in concepts(word)])
    return cues.has(question.text, "asks_condition") and cues.has(text, "gives_condition") and covers(text, asked)


def describing(passages: Sequence[Passage], question: Question) -> list[Passage]:
    """The sentences on the room in "what is the bathroom like?", which asks for no count."""
    rooms = concepts(question.text) & set(cues.data("topics")["spaces"])
    if not (rooms and cues.has(question.text, "asks_what_like") and words(question.text)[-1] == "like"):
        return []
    subjects = ((passage, read_terms(passage.text)[:1]) for passage in passages)
    return [passage for passage, first in subjects if first and rooms <= first[0].keys]


def most_relevant(passages: Sequence[Passage], question: str, count: int) -> list[Passage]:
    best = sorted(passages, key=lambda passage: -overlap(question, passage.text))[:count]
    return [passage for passage in passages if passage in best]


def covers(text: str, asked: Sequence[str]) -> bool:
    """Whether a text holds each of these words, in either language."""
    written, meanings = spelled(text), concepts(text)
    stems = _stems(written)

    def holds(term: Term) -> bool:
        if term.role in ("thing", "place"):
            # A like beginning is too little for these: a "Grundschule" is no "Grundstück".
            return term.keys <= meanings or all(any(part in word for word in written) for part in term.word.split())
        return term.keys <= meanings or all(part[:_STEM] in stems for part in term.word.split())

    return all(map(holds, read_terms(" ".join(asked))))


def goes_on_to(text: str, question: Question) -> bool:
    """Whether a text has what a follow-up adds to the subject: each thing that it names, and the kind of answer."""
    glossary, meanings = load_glossary(), concepts(text) | load_glossary().shown_by_pattern(fold(text))
    asked = [term for term in read_terms(question.text) if term.role != "light"]
    met = [term for term in asked if covers(text, [term.word]) or meanings & glossary.evidence_for(term.keys)]
    return all(term in met or term.role == "term" for term in asked) and (bool(met) or not asked)


def asked_details(question: Question, details: Mapping[str, object]) -> list[str]:
    """The keys of a listing's further facts that the question names."""
    noise = set(cues.data("topics")["detail_noise"])
    keys = {key: [word for word in words(key.replace("_", " ")) if word not in noise] for key in details}
    named = [key for key, parts in keys.items() if parts and _names(question.text, parts)]
    return [key for key in named if not any(set(keys[key]) < set(keys[other]) for other in named)]


def excerpt(section: str, question: str) -> str:
    """A short policy section whole; of a long one, the sentences that answer and any that limit them."""
    parts = [part if part[-1] in '.!?:;"”“)' else f"{part};" for part in sentences(section)]
    parts[-1] = parts[-1].removesuffix(";")
    if len(section) <= _SHORT_SECTION:
        return " ".join(parts)
    # A word that every sentence has says nothing about which one answers.
    terms = [_terms(part) & _terms(question) for part in parts]
    scores = [sum(1 / sum(term in other for other in terms) for term in own) for own in terms]
    kept: set[int] = set()
    for index in sorted(range(len(parts)), key=lambda at: -scores[at]):
        is_full = sum(len(parts[at]) for at in {*kept, index}) > _SHORT_SECTION
        if kept and (is_full or (max(scores) >= 1 and scores[index] < max(scores) * _NEARLY_AS_GOOD)):
            break
        kept.add(index)
    for index in range(1, len(parts)):
        if cues.cue_after(parts[index], 0, "continues") and kept & {index - 1, index}:
            kept |= {index - 1, index}
    return " ".join(parts[at] if at - 1 in kept or at == min(kept) else f"… {parts[at]}" for at in sorted(kept))


def _counts(text: str, name: str) -> bool:
    """True of "two large bathrooms"."""
    following = (" ".join(words(text[number.end :])[:2]) for number in find_numbers(text, words=True))
    return any(speaks_of(phrase, name) for phrase in following)


def _is_floor_area(text: str) -> bool:
    return gives(text, "area") and not speaks_of(text, "plot_m2") and not re.search(r"\d\W{0,2}m? ?[x×] ?\d", text)


def _names(question: str, parts: list[str]) -> bool:
    return bool(read_terms(" ".join(parts))) and covers(question, parts)


def _stems(found: Sequence[str]) -> set[str]:
    return {word[:_STEM] for word in found} | {word.removesuffix("s") for word in found} | {f"{w}s" for w in found}


def _terms(text: str) -> set[str]:
    return {word[:_STEM] for word in cues.content_words(text)} | {f"#{name}" for name in concepts(text)}


def overlap(question: str, text: str) -> int:
    return len(_terms(question) & _terms(text))
