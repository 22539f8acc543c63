"""Which of a project's towers and units a text names."""

import re
from collections.abc import Sequence

from mansard.domain.masters.names import NameIndex, listed_words, name_words
from mansard.domain.masters.records import Tower
from mansard.language.phrases import phrase_key

_UNIT_NUMBER = re.compile(
    r"(?<![\w.,₹€£$@])(?:([A-Za-z]{1,2}(?:\d(?=[-/ ]))?)[-/ ]?)??(\d{1,5}[A-Za-z]?|\d{1,2}\.\d\d)(?!\w|[.,]\d)"
)
_SHORTEST_BARE_NUMBER = 3


def number_key(number: str) -> str:
    """Equal for "A-0101" and "a 101"."""
    return "".join(word.key for word in name_words(number) if word.key not in listed_words("unit_words")) or number


def towers_in(text: str, towers: Sequence[Tower]) -> list[Tower]:
    """ "B wing", "tower 2", "T2", "B-1203", a tower's own name, or its letter as the whole text."""
    words = name_words(text)
    keys = [word.key for word in words]
    marks = listed_words("tower_words")
    leading, trailing, by_name = [], [], NameIndex()
    for tower in towers:
        own = [word.key for word in name_words(tower.name) if word.key not in marks]
        by_name.put(tower.id, [" ".join(own)])
        for at in range(len(keys)):
            if own and keys[at : at + len(own)] == own:
                after, end = keys[at + len(own) : at + len(own) + 1], words[at + len(own) - 1].end
                if len(keys) == len(own) or marks.intersection(keys[max(at - 1, 0) : at]):
                    leading.append(tower)
                elif marks.intersection(after) or (own[0].isalpha() and re.match(r"[-/]?\d{3}", text[end:])):
                    trailing.append(tower)
    named = {hit.id for hit in by_name.find(text)}
    found = leading or trailing or [tower for tower in towers if tower.id in named]
    return list({tower.id: tower for tower in found}.values())


def unit_keys_in(text: str) -> list[str]:
    """The numbers that may be a unit's, the likeliest first. Prices, areas and counts are left out."""
    marked, bare = [], []
    for match in _UNIT_NUMBER.finditer(text):
        before = phrase_key(text[max(0, match.start() - 20) : match.start()]).split()[-1:]
        after = phrase_key(re.split(r"[,;\n]", text[match.end() : match.end() + 12])[0]).split()[:1]
        prefix, number = (match[1] or "").lower(), match[2]
        keys = [number_key(f"{prefix} {number}"), number_key(number)]
        if listed_words("measures").intersection(after) and (len(number) < _SHORTEST_BARE_NUMBER or not before):
            continue
        if listed_words("unit_words").intersection([*before, prefix]) or match[0] == text.strip(" .#"):
            if not listed_words("measures").intersection(after):
                marked += keys
        elif len(number) >= _SHORTEST_BARE_NUMBER or prefix:
            is_measure = listed_words("before_measures").intersection([*before, prefix])
            if not is_measure and not listed_words("measures").intersection(after):
                bare += keys if len(number) >= _SHORTEST_BARE_NUMBER else keys[:1]
    return list(dict.fromkeys([*marked, *bare]))
