"""A column's first cells, and whether they bear out what its heading suggests."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from mansard.domain.imports import shapes
from mansard.domain.imports.cells import is_blank, status_in, text_of
from mansard.domain.imports.columns import Column, flattened
from mansard.domain.imports.feed import ColumnMapping
from mansard.domain.imports.headings import wording_of
from mansard.domain.imports.rows import Row
from mansard.errors import BadInputError

SOME, MOST = 0.5, 0.75
_CELLS_JUDGED = 30
_LONGEST_CELL = 200
_MOST_ROWS_COUNTED = 1000
_TABLE_PREFIX = re.compile(r"[A-Za-z]{1,3}\d?_")
_FACTS_OF_A_PROPERTY = frozenset(("bedrooms", "bathrooms", "rooms", "built"))
_FEWEST_WITH_A_PREFIX = 3
_INDIAN_POSTCODE = re.compile(r"[1-9]\d{2} ?\d{3}")


@dataclass(eq=False)
class Sample:
    column: Column
    before: "Sample | None"
    """The column to its left."""
    texts: list[str] = field(default_factory=list)
    rows: set[int] = field(default_factory=set)
    """Those in which it is filled."""
    prefixes: frozenset[str] = frozenset()
    """Words that most of the file's headings have, as a program adds them, and that therefore say nothing."""

    @property
    def heading(self) -> str:
        return self.column.heading

    @property
    def kinds(self) -> set[str]:
        return set(wording_of(self.heading).kinds)

    @property
    def strange(self) -> tuple[str, ...]:
        return tuple(word for word in wording_of(self.heading).strange if word not in self.prefixes)

    @property
    def names_a_period(self) -> bool:
        return not self.kinds.isdisjoint({"period", "year"})

    @property
    def has_known_key(self) -> bool:
        """In nested JSON, whatever the objects around it are called."""
        outer, _, key = self.heading.rpartition(".")
        return bool(outer) and " " not in self.heading and bool(key) and not wording_of(key).strange

    def fits(self, name: str) -> float:
        """The share of its cells that the field could hold."""
        if name == "property_type" and "type" not in self.kinds:
            return self.proves(name)
        if name == "id" and len(set(self.texts)) < MOST * len(self.texts):
            return 0
        return shapes.share_fitting(name, self.texts[:_CELLS_JUDGED])

    def proves(self, name: str) -> float:
        """The share of its cells that only the field could hold."""
        if name == "status" and "published" not in map(status_in, self.texts):
            return 0
        return shapes.share_proving(name, self.texts[:_CELLS_JUDGED])

    def is_pin_code(self) -> bool:
        """A "PIN" is an Indian postcode if it has that form and follows a place. Otherwise it may open a door."""
        follows_place = self.before and not self.before.kinds.isdisjoint({"city", "locality", "state"})
        return self.column.name == "pin" and bool(follows_place) and all(map(_INDIAN_POSTCODE.fullmatch, self.texts))

    def is_door_code(self) -> bool:
        """A "PIN code" that is no Indian postcode."""
        is_pin = self.column.name in ("pin_code", "pincode") and bool(self.texts)
        return is_pin and not any(map(_INDIAN_POSTCODE.match, self.texts))

    def names_people(self) -> bool:
        return shapes.share_of_people(self.texts[:_CELLS_JUDGED]) >= SOME

    def is_unique(self) -> bool:
        return len(set(self.texts)) == len(self.texts)

    def counts_rows(self) -> bool:
        numbers = [int(text) for text in self.texts if text.isdecimal()]
        steps = [b - a == 1 and b < _MOST_ROWS_COUNTED for a, b in pairwise(numbers)]
        return numbers[:1] == [1] or (bool(steps) and all(steps))


def samples_of(rows: Iterable[Row], mapping: ColumnMapping) -> list[Sample]:
    samples: dict[str, Sample] = {}
    for row in rows:
        before = None
        with suppress(BadInputError):  # The row is reported when its turn comes.
            for column, value in flattened(row.cells, mapping):
                sample = before = samples.setdefault(column.heading, Sample(column, before))
                if not is_blank(value):
                    sample.texts.append(text_of(value)[:_LONGEST_CELL])
                    sample.rows.add(row.number)
    uses = Counter(word for sample in samples.values() for word in set(sample.strange))
    prefixes = frozenset(word for word, count in uses.items() if count > max(2, SOME * len(samples)))
    prefixes |= _table_prefixes(samples.values())
    for sample in samples.values():
        sample.prefixes = prefixes
    return list(samples.values())


def _table_prefixes(samples: Iterable[Sample]) -> set[str]:
    """A database's name for one of its tables, as in "LM_Bedrooms", where that table is about the property."""
    tables: defaultdict[str, list[Sample]] = defaultdict(list)
    for sample in samples:
        if found := _TABLE_PREFIX.match(sample.heading):
            tables[found[0].rstrip("_").lower()].append(sample)
    return {
        prefix
        for prefix, members in tables.items()
        if len(members) >= _FEWEST_WITH_A_PREFIX and any(one.kinds & _FACTS_OF_A_PROPERTY for one in members)
    }
