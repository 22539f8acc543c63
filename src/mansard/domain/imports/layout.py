"""Which column of a file fills which field: by its heading, by its cells, and by what the other columns hold."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise

from mansard.domain.imports import shapes
from mansard.domain.imports.areas import AREA_FIELDS
from mansard.domain.imports.cells import is_blank, text_of
from mansard.domain.imports.columns import Column, flattened, hint_in, known
from mansard.domain.imports.feed import ColumnMapping
from mansard.domain.imports.headings import fields_for, vocabulary, wording_of
from mansard.domain.imports.prices import PRICE_FIELDS
from mansard.domain.imports.rows import Row
from mansard.errors import BadInputError

_CELLS_JUDGED = 30
_LONGEST_CELL = 200
_SOME, _MOST = 0.5, 0.75
_AFTER_LISTED_NAMES = 10_000
_FIRST = -1
_ID_WITHIN = 2
# A column that might be one of these is read only if no other is surely any of its group.
_GROUPS = (PRICE_FIELDS, AREA_FIELDS)
_WITHOUT_A_SHAPE = ("id", "title", "description", "address", "location", "pets", "available", "deposit")


@dataclass(eq=False)
class _Sample:
    column: Column
    texts: list[str] = field(default_factory=list)
    rows: set[int] = field(default_factory=set)
    """Those in which it is filled."""

    def fits(self, name: str) -> float:
        return shapes.share_fitting(name, self.texts[:_CELLS_JUDGED])

    def proves(self, name: str) -> float:
        return shapes.share_proving(name, self.texts[:_CELLS_JUDGED])


def settle_columns(rows: Iterable[Row], mapping: ColumnMapping, notes: list[str]) -> dict[str, Column]:
    """By heading, the columns that hold something other than columns.yaml says."""
    layout = _Layout(_samples(rows, mapping), mapping)
    layout.read_known_words()
    layout.read_partly_known_words()
    layout.read_cells()
    layout.choose_id()
    layout.drop_unclear_price()
    if layout.guesses:
        notes.append(f"Going by their cells, {', '.join(layout.guesses)}. Pass --map if that is wrong")
    return layout.settled


def _samples(rows: Iterable[Row], mapping: ColumnMapping) -> list[_Sample]:
    samples: dict[str, _Sample] = {}
    for row in rows:
        with suppress(BadInputError):  # The row is reported when its turn comes.
            for column, value in flattened(row.cells, mapping):
                sample = samples.setdefault(column.heading, _Sample(column))
                if not is_blank(value):
                    sample.texts.append(text_of(value)[:_LONGEST_CELL])
                    sample.rows.add(row.number)
    return list(samples.values())


class _Layout:
    def __init__(self, samples: list[_Sample], mapping: ColumnMapping) -> None:
        self.settled: dict[str, Column] = {}
        self.guesses: list[str] = []
        self._samples, self._mapping = samples, mapping
        self._open = [one for one in samples if one.column.heading not in mapping and _is_open(one)]
        self._holders: dict[str, list[_Sample]] = {}
        for sample in samples:
            if sample.column.field and sample not in self._open:
                self._holders.setdefault(_held_field(sample), []).append(sample)

    def read_known_words(self) -> None:
        """Two columns share a field only if no row fills both, as with rents by the week and by the month."""
        for sample in sorted(self._open, key=lambda one: len(wording_of(one.column.heading).kinds) == 1):
            heading = sample.column.heading
            if wording_of(heading).strange or not _may_be_shown(sample):
                continue
            name = next((name for name in fields_for(heading) if sample.fits(name) >= _SOME), None)
            if name and (name == "id" or all(one.rows.isdisjoint(sample.rows) for one in self._holders.get(name, ()))):
                self._give(sample, name)

    def read_partly_known_words(self) -> None:
        for sample in sorted(self._open, key=lambda one: len(wording_of(one.column.heading).strange)):
            wording = wording_of(sample.column.heading)
            if sample.column.is_private or sample.column.field or not wording.strange:
                continue
            for name in fields_for(sample.column.heading):
                is_telling = name not in _WITHOUT_A_SHAPE or _is_nested(sample) or name in ("id", "available")
                if is_telling and self._is_vacant(name) and _says_enough(sample, name) and sample.fits(name) >= _MOST:
                    self._guess(sample, name)
                    break

    def read_cells(self) -> None:
        for name in vocabulary()["told_by_cells"]:
            for sample in list(self._open) if self._is_vacant(name) else ():
                if sample.column.is_private or wording_of(sample.column.heading).is_about_something_else:
                    continue
                if sample.proves(name) >= _MOST and self._is_vacant(name) and self._is_its_own(sample, name):
                    self._guess(sample, name)

    def choose_id(self) -> None:
        """The office's reference is what people quote, so it goes before a database's key."""
        ids = [one for one in self._holders.get("id", ()) if one.column.heading not in self._mapping]
        if len(ids) > 1 and len(ids) == len(self._holders["id"]):
            for sample in ids:
                if {"reference", "ours", "number", "code"} & set(wording_of(sample.column.heading).kinds):
                    best = min(ids, key=lambda one: self.settled.get(one.column.heading, one.column).rank)
                    if best.column.name in known()["database_keys"] and _tells_rows_apart(sample):
                        self.settled[sample.column.heading] = replace(sample.column, field="id", rank=_FIRST)
                    return
        for sample in self._samples[:_ID_WITHIN]:
            wording = wording_of(sample.column.heading)
            is_bare = " ".join(wording.kinds) in vocabulary()["bare_ids"] and not wording.strange
            is_free = is_bare and sample in self._open and self._is_vacant("id")
            if is_free and sample.fits("id") == 1 and _tells_rows_apart(sample) and not _counts_rows(sample):
                self._guess(sample, "id")

    def drop_unclear_price(self) -> None:
        """The period in "Price / Rent (pw)" holds for the rents only, so another column must say which they are."""
        for heading, column in list(self.settled.items()):
            has_period = not {"period", "year"}.isdisjoint(wording_of(heading).kinds)
            if column.field == "price" and has_period and self._is_vacant("offer_type"):
                del self.settled[heading]

    def _is_its_own(self, sample: _Sample, name: str) -> bool:
        """A period is the price's only if its heading names nothing else, and the price's heading names none."""
        if name != "price_unit":
            return True
        prices = [one.column.heading for price in PRICE_FIELDS for one in self._holders.get(price, ())]
        is_said = any({"period", "year"} & set(wording_of(heading).kinds) for heading in prices)
        return not is_said and {"charge", "fee", "deposit"}.isdisjoint(wording_of(sample.column.heading).kinds)

    def _is_vacant(self, name: str) -> bool:
        group = next((group for group in _GROUPS if name in group), (name,))
        return not any(one.rows for member in group for one in self._holders.get(member, ()))

    def _guess(self, sample: _Sample, name: str) -> None:
        self.guesses.append(f"{sample.column.heading!r} was read as {name}")
        self._give(sample, name)

    def _give(self, sample: _Sample, name: str) -> None:
        heading = sample.column.heading
        # It also goes before a column with the field's own name, whose cells are of another kind.
        rank = _AFTER_LISTED_NAMES if self._holders.get(name) else _FIRST
        hint = f"{hint_in(heading)} {wording_of(heading).marks}".strip()
        self.settled[heading] = replace(sample.column, field=name, rank=rank, hint=hint, feature=None)
        self._holders.setdefault(name, []).append(sample)
        self._open.remove(sample)


def _is_open(sample: _Sample) -> bool:
    """Its name is not listed, or none of its cells is what the name says, as with districts under "Area"."""
    name = sample.column.field
    if not sample.texts or sample.column.feature:
        return False
    return name is None or (name in known()["doubted"] and sample.fits(name) == 0)


def _held_field(sample: _Sample) -> str:
    """A column called "Type" holds one of two."""
    options = ("offer_type", "property_type") if sample.column.field == "kind" else ()
    return next((name for name in options if sample.fits(name) >= _SOME), str(sample.column.field))


def _may_be_shown(sample: _Sample) -> bool:
    """A private word is harmless only as a part of a field's own name, as in "Internal area" or "Currency code"."""
    heading = sample.column.heading
    return not sample.column.is_private or len(wording_of(heading).kinds) > 1 or "postcode" in fields_for(heading)


def _says_enough(sample: _Sample, name: str) -> bool:
    """Beside an unknown word, a mere currency or period does not make a price, nor "type" an id."""
    kinds = set(wording_of(sample.column.heading).kinds)
    if name in PRICE_FIELDS:
        return not kinds.isdisjoint({"price", "rent"})
    if name == "id":
        return not kinds.isdisjoint({"reference", "id"}) and _tells_rows_apart(sample)
    return name != "title" or "title" in kinds


def _is_nested(sample: _Sample) -> bool:
    """Its own key is known, and only those of the objects around it are not."""
    return "." in sample.column.heading and not wording_of(sample.column.heading.rpartition(".")[2]).strange


def _tells_rows_apart(sample: _Sample) -> bool:
    return len(set(sample.texts)) == len(sample.texts)


def _counts_rows(sample: _Sample) -> bool:
    numbers = [int(text) for text in sample.texts if text.isdecimal()]
    return numbers[:1] == [1] or (len(numbers) > 1 and all(b - a == 1 and b < 1000 for a, b in pairwise(numbers)))
