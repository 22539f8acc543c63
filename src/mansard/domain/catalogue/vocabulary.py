"""Canonical names for what a property is and has, from the words people use for them."""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, cast

from mansard.domain.catalogue.listing import Family
from mansard.language.data import load_yaml
from mansard.language.phrases import Mention, Phrases, phrase_key

_NOT_LANGUAGES = ("family", "kind_of")
_CLAUSE_BREAK = re.compile(r"[.,;!?\n()]")
_DENIAL_REACH = 3


class FeatureMention(NamedTuple):
    name: str
    start: int
    end: int
    denied: bool


def find_features(text: str) -> list[str]:
    """The features that a text names and does not deny ("no lift"), in order."""
    return list(dict.fromkeys(mention.name for mention in feature_mentions(text) if not mention.denied))


def feature_mentions(text: str) -> list[FeatureMention]:
    return [FeatureMention(*found, _denied(text, found)) for found in _phrases("features").find(text) if found.name]


def find_property_types(text: str) -> list[str]:
    return list(dict.fromkeys(mention.name for mention in property_type_mentions(text)))


def property_type_mentions(text: str) -> list[Mention]:
    return [found for found in _phrases("property_types").find(text) if found.name]


def canonical_feature(name: str) -> str | None:
    """The feature that a whole phrase or column name stands for."""
    return _phrases("features").name_of(name) or None


def canonical_type(name: str) -> str:
    """The canonical property type, or the name in lower case when the vocabulary has none."""
    return next(iter(find_property_types(name)), name.strip().lower())


def feature_names() -> list[str]:
    return list(_data()["features"])


def property_type_names() -> list[str]:
    return list(_data()["property_types"])


def family_of(property_type: str) -> Family | None:
    return cast(Family | None, _entry(property_type).get("family"))


def parent_of(name: str) -> str | None:
    """What a feature or type is a kind of: a garage is parking, a penthouse an apartment."""
    return cast(str | None, _entry(name).get("kind_of"))


def with_kinds(name: str) -> list[str]:
    return [name, *(other for other in (*feature_names(), *property_type_names()) if parent_of(other) == name)]


def label(name: str, language: str) -> str:
    """How a reply words a feature, property type, family, offer type or furnishing."""
    entry = _entry(name)
    phrases = entry.get(language[:2]) or entry.get("en")
    return str(phrases[0]).lstrip("*") if phrases else name.replace("_", " ")


def means_available_now(availability: str) -> bool:
    words = f" {phrase_key(availability)} "
    if any(f" {word} " in words for word in _data()["denied_before"]):
        return False
    return any(f" {phrase} " in words for phrase in _data()["available_now"])


def _denied(text: str, mention: Mention) -> bool:
    after = phrase_key(_CLAUSE_BREAK.split(text[mention.end : mention.end + 40])[0])
    if after.removeprefix("is ").removeprefix("ist ") in _data()["denied_after"]:
        return True
    before = _CLAUSE_BREAK.split(text[max(0, mention.start - 60) : mention.start])[-1].casefold().split()
    for word in reversed(before[-_DENIAL_REACH:]):
        if word in _data()["new_thought"]:
            return False
        if word in _data()["denied_before"]:
            return True
    return False


@cache
def _data() -> Any:
    return load_yaml(Path(__file__).with_name("vocabulary.yaml"))


def _entry(name: str) -> dict[str, Any]:
    return next((_data()[part][name] for part in ("features", "property_types", "values") if name in _data()[part]), {})


@cache
def _phrases(part: str) -> Phrases:
    named = {
        name: [name, *(phrase for key, phrases in entry.items() if key not in _NOT_LANGUAGES for phrase in phrases)]
        for name, entry in _data()[part].items()
    }
    return Phrases(named | {"": _data()["false_friends"]})
