"""What the model sees of a clause: its words, their letters, its cues and its form."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from mansard.domain.inquiries.intents.clause import Intent
from mansard.domain.inquiries.intents.cues import find_classes, lexicon, off_topic, rules
from mansard.domain.inquiries.intents.tokens import tokenise

_SHORTEST_TYPO = 6


@dataclass(frozen=True)
class Features:
    values: dict[str, float]
    ruled: dict[Intent, float]
    """For each intent, the weight of its strongest cue rule that holds; below 0 if it is off topic."""


def describe(text: str, known: Container[str] | None = None) -> Features:
    """With the model's `known` features, an unknown word one slip away from a cue word counts as that word too."""
    words = [token.word for token in tokenise(text)]
    classes = find_classes(words)
    if known is not None:
        mended = [word if f"word:{word}" in known else _nearest_cue_word(word) for word in words]
        if mended != words:
            classes |= find_classes(mended)
    held = sorted((rule for rule in rules() if rule.holds(classes)), key=lambda rule: rule.weight)
    form = "question" if "?" in text else "plain"
    values = {
        **_group("word", words, 0.7),
        **_group("pair", map(" ".join, pairwise(["^", *words, "$"])), 0.7),
        **_group("letters", _letter_runs(words), 0.8),
        **_group("cues", map(" ".join, combinations(sorted({*classes, form}), 2)), 0.9),
        **{f"cue:{name}": 0.7 for name in sorted(classes)},
        **{f"rule:{rule.intent}": 0.6 for rule in held},
        **{f"off:{intent}": 0.3 for intent in off_topic(classes)},
        f"form:{form}": 0.3,
        f"length:{min(len(words).bit_length(), 4)}": 0.2,
        "bias": 0.3,
    }
    return Features(values, dict.fromkeys(off_topic(classes), -1.0) | {rule.intent: rule.weight for rule in held})


def _group(kind: str, members: Iterable[str], length: float) -> dict[str, float]:
    """Scaled as one vector, so that a long clause does not shout down a short one."""
    names = [f"{kind}:{member}" for member in dict.fromkeys(members)]
    return dict.fromkeys(names, length / max(len(names), 3) ** 0.5)


def _letter_runs(words: Sequence[str]) -> Iterable[str]:
    """These carry inflections, German compounds and typos."""
    for word in words:
        edged = f"<{word}>"
        for size in (3, 5):
            yield from (edged[start : start + size] for start in range(len(edged) - size + 1))


@cache
def _cue_words() -> list[str]:
    return [stem for stem in lexicon().stems.values() if len(stem) >= _SHORTEST_TYPO]


def _nearest_cue_word(word: str) -> str:
    if len(word) < _SHORTEST_TYPO:
        return word
    nearest = process.extractOne(word, _cue_words(), scorer=OSA.distance, score_cutoff=1)
    return nearest[0] if nearest and nearest[0][0] == word[0] else word
