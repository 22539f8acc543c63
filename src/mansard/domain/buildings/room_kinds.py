"""What kind of room a name stands for."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from mansard.domain.buildings.plan import RoomKind
from mansard.language.data import load_yaml
from mansard.language.text import fold

_LONGEST_NAME = 200
_CAMEL_HUMP = re.compile(r"(?<=[a-zäöüß])(?=[A-ZÄÖÜ])")
_SPELT_UMLAUT = re.compile(r"(?<=[aou])e")
_LETTERS = re.compile(r"[^\W\d_]+")
_BETWEEN_USES = re.compile(r"[/+&,;]")


@dataclass(frozen=True)
class _Terms:
    """Terms of one sort, each with its kind. Where two begin at one place, the longer is found."""

    kinds: dict[str, RoomKind]
    pattern: re.Pattern[str]

    def found_in(self, text: str) -> list[RoomKind]:
        return [self.kinds[term] for term in self.pattern.findall(text)]


@dataclass(frozen=True)
class _Vocabulary:
    words: _Terms
    stems: _Terms
    hints: _Terms
    by_precedence: list[RoomKind]
    by_main_use: list[RoomKind]
    between_uses: re.Pattern[str]
    aside: re.Pattern[str]


@lru_cache(maxsize=4096)
def kind_of(name: str) -> RoomKind:
    """The kind of "Bedroom 2", "Gäste-WC" or "Kitchen/diner"; `other` if the name does not say."""
    known = _vocabulary()
    parts = [known.aside.sub("", _plain(part)) for part in _BETWEEN_USES.split(name[:_LONGEST_NAME])]
    uses = [use for part in parts for use in known.between_uses.split(part)]
    kinds = [kind for use in uses if (kind := _named_by(use))]
    hinted = [kind for use in uses for kind in known.hints.found_in(use)]
    return min(kinds or hinted, key=known.by_main_use.index, default=RoomKind.OTHER)


def _named_by(use: str) -> RoomKind | None:
    known = _vocabulary()
    kinds = known.words.found_in(use)
    for word in known.words.pattern.sub(" ", use).split():
        stems = known.stems.found_in(word)
        # The cellar of "Heizungskeller" says where the room is, not what it is for.
        kinds += [kind for kind in stems if kind is not RoomKind.CELLAR][-1:] or stems
    return min(kinds, key=known.by_precedence.index, default=None)


def _plain(text: str) -> str:
    folded = fold(_CAMEL_HUMP.sub(" ", text))
    return " ".join(_LETTERS.findall(_SPELT_UMLAUT.sub("", folded)))


def _any_of(terms: list[str]) -> str:
    return "|".join(sorted(map(_plain, terms), key=len, reverse=True))


@cache
def _vocabulary() -> _Vocabulary:
    data = load_yaml(Path(__file__).with_suffix(".yaml"))

    def terms(sort: str, pattern: str) -> _Terms:
        listed = {term: RoomKind(kind) for kind, sorts in data["kinds"].items() for term in sorts.get(sort, [])}
        kinds = {_plain(term): kind for term, kind in listed.items()}
        return _Terms(kinds, re.compile(pattern.format(_any_of(list(listed)))))

    by_precedence = [RoomKind(kind) for kind in data["kinds"]]
    return _Vocabulary(
        words=terms("words", r"\b({})s?\b"),
        stems=terms("stems", "({})"),
        hints=terms("hints", r"\b({})s?\b"),
        by_precedence=by_precedence,
        by_main_use=[*map(RoomKind, data["main_uses"]), *by_precedence],
        between_uses=re.compile(rf" (?:{_any_of(data['between_uses'])}) "),
        aside=re.compile(rf"(?<=\w) (?:{_any_of(data['before_asides'])}) .*"),
    )
