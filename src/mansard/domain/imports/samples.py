"""A column's first cells, and whether they bear out what its heading suggests."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from mansard.domain.imports import shapes
from mansard.domain.imports.cells import SPREADSHEET_ERROR, is_blank, status_in, text_of
from mansard.domain.imports.columns import Column, flattened
from mansard.domain.imports.feed import ColumnMapping
from mansard.domain.imports.headings import wording_of
from mansard.domain.imports.places import is_indian_postcode
from mansard.domain.imports.rows import Row
from mansard.errors import BadInputError

SOME, MOST = 0.5, 0.75
_CELLS_JUDGED = 30
_LONGEST_CELL = 200
_MOST_ROWS_COUNTED = 1000
_TABLE_PREFIX = re.compile(r"[A-Za-z]{1,3}\d?_")
_FACTS_OF_A_PROPERTY = frozenset(("bedrooms", "bathrooms", "rooms", "built"))
_FEWEST_WITH_A_PREFIX = 3
_PIN = re.compile(r"(?:^|_)pin(?:_|$)|pincode")


@dataclass(eq=False)
class Sample:
    column: Column
    before: "Sample | None"
    """The column to its left."""
    texts: list[str] = field(default_factory=list)
    rows: set[int] = field(default_factory=set)
    """Those in which it is filled."""
    has_errors: bool = False
    """Such as #REF!, which are not among its texts."""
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
        if self.has_errors and not self.texts:
            return 1
        if name == "property_type" and "type" not in self.kinds:
            return self.proves(name)
        return shapes.share_fitting(name, self.texts[:_CELLS_JUDGED])

    def proves(self, name: str) -> float:
        """The share of its cells that only the field could hold."""
        if name == "status" and "published" not in map(status_in, self.texts):
            return 0
        return shapes.share_proving(name, self.texts[:_CELLS_JUDGED])

    @property
    def is_pin(self) -> bool:
        return _PIN.search(self.column.name) is not None

    def is_pin_code(self) -> bool:
        """A bare "PIN" may be an Indian postcode if it has that form and follows a place."""
        follows_place = self.before and not self.before.kinds.isdisjoint({"city", "locality", "state"})
        return self.column.name == "pin" and bool(follows_place) and all(map(is_indian_postcode, self.texts))

    def is_door_code(self) -> bool:
        """A "PIN code" that is no Indian postcode."""
        return self.is_pin and bool(self.texts) and not any(map(is_indian_postcode, self.texts))

    def names_people(self) -> bool:
        return shapes.share_of_people(self.texts[:_CELLS_JUDGED]) >= SOME

    def mostly_repeats(self) -> bool:
        """As a branch's number does. An id that was entered twice does not make its column do so."""
        return len(set(self.texts)) < SOME * len(self.texts)

    def may_count_rows(self) -> bool:
        """Whatever their order, which changes as rows are sorted and removed."""
        small = [text for text in self.texts if text.isdecimal() and int(text) < _MOST_ROWS_COUNTED]
        return len(small) > SOME * len(self.texts)


def samples_of(rows: Iterable[Row], mapping: ColumnMapping) -> list[Sample]:
    samples: dict[str, Sample] = {}
    for row in rows:
        before = None
        with suppress(BadInputError):  # The row is reported when its turn comes.
            for column, value in flattened(row.cells, mapping):
                sample = before = samples.setdefault(column.heading, Sample(column, before))
                if isinstance(value, str) and SPREADSHEET_ERROR.fullmatch(value):
                    sample.has_errors = True
                elif not is_blank(value):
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
