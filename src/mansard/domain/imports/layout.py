"""Which column of a file fills which field: by its heading, by its cells, and by what the other columns hold."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from mansard.domain.imports.areas import AREA_FIELDS
from mansard.domain.imports.columns import Column, hint_in, known
from mansard.domain.imports.disclosure import describes_property
from mansard.domain.imports.feed import ColumnMapping
from mansard.domain.imports.headings import fields_for, vocabulary, wording_of
from mansard.domain.imports.prices import PRICE_FIELDS
from mansard.domain.imports.rows import Row
from mansard.domain.imports.samples import MOST, SOME, Sample, samples_of

_FIRST, _AFTER_LISTED_NAMES = -1, 10_000
_ID_WITHIN = 2
# A column is guessed to be one of these only if no other is any of its group.
_GROUPS = (PRICE_FIELDS, AREA_FIELDS, ("city", "location", "city_and_locality"))
_RATE = re.compile(r"/|(?<![a-z])(?:per|pro|je)(?![a-z])|(?-i:Per[A-Z])", re.I)


class FileColumns:
    """A file's columns as they were settled, and those that turn up only in its later rows."""

    def __init__(self, settled: dict[str, Column], mapping: ColumnMapping, prefixes: frozenset[str]) -> None:
        self.withheld: list[str] = []
        """The headings that are private only because nothing shows them to be public."""
        self._settled, self._mapping, self._prefixes = settled, mapping, prefixes
        self._judged: dict[str, Column] = {}

    def settle(self, found: Column) -> Column:
        return self._judged.get(found.heading) or self._judge(self._settled.get(found.heading, found))

    def _judge(self, found: Column) -> Column:
        is_decided = found.field or found.is_private or found.is_public or found.heading in self._mapping
        if not is_decided and not describes_property(found, self._prefixes):
            self.withheld.append(found.heading)
            found = replace(found, is_private=True)
        self._judged[found.heading] = found
        return found


def settle_columns(rows: Iterable[Row], mapping: ColumnMapping, notes: list[str]) -> FileColumns:
    """The surest readings come first, and each takes its field from those that follow."""
    samples = samples_of(rows, mapping)
    layout = _Layout(samples, mapping)
    layout.read_named_ids()
    layout.read_known_words()
    layout.read_partly_known_words()
    layout.read_cells()
    layout.pair_periods()
    layout.guess_id()
    layout.choose_id()
    layout.hide_the_doubtful()
    if layout.guesses:
        notes.append(f"Going by the cells, {', '.join(layout.guesses)}. Pass --map if that is wrong")
    return FileColumns(layout.settled, mapping, samples[0].prefixes if samples else frozenset())


class _Layout:
    def __init__(self, samples: list[Sample], mapping: ColumnMapping) -> None:
        self.settled: dict[str, Column] = {}
        self.guesses: list[str] = []
        self._samples, self._mapping = samples, mapping
        self._open = dict.fromkeys(one for one in samples if one.heading not in mapping and _is_open(one))
        self._holders: defaultdict[str, list[Sample]] = defaultdict(list)
        for sample in samples:
            if sample.column.field and sample not in self._open:
                self._holders[_held_field(sample)].append(sample)

    def read_named_ids(self) -> None:
        """Whatever their cells, so that the next file with these headings has the same ids."""
        for sample in self._samples:
            if not sample.column.field and sample.heading not in self._mapping and _is_named_id(sample):
                self._give(sample, "id")

    def read_known_words(self) -> None:
        """Two columns share a field only if no row fills both, as with rents by the week and by the month."""
        for sample in sorted(self._open, key=lambda one: len(one.kinds) == 1):
            if sample.is_pin_code():
                self._give(sample, "postcode")
            elif not sample.strange and _may_be_shown(sample):
                names = (name for name in fields_for(sample.heading) if name != "id")
                name = next((name for name in names if sample.fits(name) >= SOME), "")
                is_free = all(one.rows.isdisjoint(sample.rows) for one in self._holders[name])
                if name and is_free and not _is_weak_price(sample, name):
                    self._give(sample, name)

    def read_partly_known_words(self) -> None:
        for sample in sorted(self._open, key=lambda one: len(one.strange)):
            if sample.column.is_private or sample.column.field:
                continue
            for name in (name for name in fields_for(sample.heading) if name != "id"):
                share = sample.proves(name) if name == "status" else sample.fits(name)
                is_free = self._is_vacant(name) or self._is_other_price(sample, name)
                if share >= MOST and is_free and self._says_enough(sample, name):
                    self._guess(sample, name)
                    break

    def read_cells(self) -> None:
        vague = set(vocabulary()["vague"])
        for sample in list(self._open):
            if sample.column.is_private or sample.kinds - vague or wording_of(sample.heading).is_about_something_else:
                continue
            for name in vocabulary()["told_by_cells"]:
                is_placed = name != "price_unit" or self._follows_bare_price(sample)
                if is_placed and self._is_vacant(name) and sample.proves(name) >= MOST:
                    self._guess(sample, name)
                    break

    def pair_periods(self) -> None:
        for sample in self._holders["price_unit"]:
            # A bare "Frequency" is that of the amount before it.
            is_bare = sample.kinds == {"frequency"} and sample.heading not in self._mapping
            if is_bare and sample.before in self._holders["service_charge"]:
                self.settled[sample.heading] = replace(sample.column, field="service_charge_period")
        for sample in self._holders["price"]:
            # The period in "Price / Rent (pw)" holds for the rents only, so another column must say which they are.
            if sample.names_a_period and "rent" in sample.kinds and self._is_vacant("offer_type"):
                self.settled.pop(sample.heading, None)

    def guess_id(self) -> None:
        """Where no heading names one. The form of the cells counts, but neither their order nor an id used twice."""
        if self._holders["id"]:
            return
        free = [one for one in self._open if one.fits("id") >= SOME and not one.mostly_repeats()]
        named = sorted(filter(_is_partly_named_id, free), key=lambda one: len(one.strange))
        leading = [one for one in free if one in self._samples[:_ID_WITHIN] and not one.may_count_rows()]
        if guessed := named or [one for one in leading if _is_bare_id(one) or _holds_references(one)]:
            self._guess(guessed[0], "id")

    def choose_id(self) -> None:
        """One column is the id of every row. The office's reference is what people quote, so it goes before a key."""
        ranked = sorted(self._holders["id"], key=lambda one: self.settled.get(one.heading, one.column).rank)
        chosen = [one for one in ranked if one.heading in self._mapping]
        if not chosen and ranked:
            others = [one for one in ranked if one.column.name not in known()["database_keys"]]
            own = [one for one in others if one.kinds & {"reference", "ours", "number", "code"}]
            chosen = (own if own and others != ranked else ranked)[:1]
        for sample in ranked:
            if sample not in chosen:
                self.settled[sample.heading] = Column(sample.heading, sample.column.name, is_public=True)

    def hide_the_doubtful(self) -> None:
        """What may be a person, a way in or a price that is not advertised is for staff, whatever it is called."""
        has_titles = any(one.rows and one.column.name != "name" for one in self._holders["title"])
        for sample in self._samples:
            found = self.settled.get(sample.heading, sample.column)
            if sample.heading in self._mapping or found.is_private:
                continue
            is_other_name = found.name == "name" and has_titles
            is_person = found.field in (None, "title") and sample.names_people()
            if is_other_name or is_person or sample.is_door_code() or (not found.field and _is_unknown_price(sample)):
                self.settled[sample.heading] = Column(sample.heading, found.name, is_private=True)
            elif found.field == "postcode" and sample.is_pin:
                self.settled[sample.heading] = replace(found, rank=_AFTER_LISTED_NAMES + 1, is_pin=True)

    def _is_other_price(self, sample: Sample, name: str) -> bool:
        """Such as the rent, where the same JSON object holds the sale price of other records."""
        group = sample.heading.rpartition(".")[0]
        others = [one for field in PRICE_FIELDS for one in self._holders[field]]
        is_sibling = all(one.heading.rpartition(".")[0] == group and one.rows.isdisjoint(sample.rows) for one in others)
        return name in PRICE_FIELDS and sample.has_known_key and is_sibling

    def _says_enough(self, sample: Sample, name: str) -> bool:
        """Beside an unknown word, a mere currency does not make a price, and "Rent per desk" is not the rent."""
        if not sample.strange:
            return name in PRICE_FIELDS
        if name in PRICE_FIELDS:
            is_rate = _RATE.search(sample.heading) and not sample.names_a_period
            return bool(sample.kinds & {"price", "rent"}) and not is_rate
        if name in AREA_FIELDS and _RATE.search(sample.heading):
            return False
        if name == "price_unit":
            return self._follows_bare_price(sample)
        return sample.has_known_key or name in vocabulary()["told_in_part"]

    def _follows_bare_price(self, sample: Sample) -> bool:
        price = sample.before
        return price is not None and not price.names_a_period and any(price in self._holders[n] for n in PRICE_FIELDS)

    def _is_vacant(self, name: str) -> bool:
        group = next((group for group in _GROUPS if name in group), (name,))
        return not any(one.rows for member in group for one in self._holders[member])

    def _guess(self, sample: Sample, name: str) -> None:
        self.guesses.append(f"{sample.heading!r} was read as {name}")
        self._give(sample, name)

    def _give(self, sample: Sample, name: str) -> None:
        # First also means before a column that has the field's name but cells of another kind.
        rank = _AFTER_LISTED_NAMES if self._holders[name] else _FIRST
        hint = f"{hint_in(sample.heading)} {wording_of(sample.heading).marks}".strip()
        self.settled[sample.heading] = Column(sample.heading, sample.column.name, name, rank, hint)
        self._holders[name].append(sample)
        self._open.pop(sample, None)


def _is_open(sample: Sample) -> bool:
    """Its name is not listed, or none of its cells is what the name says, as with districts under "Area"."""
    name = sample.column.field
    if not (sample.texts or sample.has_errors) or sample.column.feature:
        return False
    return name is None or (name in known()["doubted"] and sample.fits(name) == 0)


def _held_field(sample: Sample) -> str:
    """A column called "Type" holds one of two."""
    options = ("offer_type", "property_type") if sample.column.field == "kind" else ()
    return next((name for name in options if sample.fits(name) >= SOME), str(sample.column.field))


def _may_be_shown(sample: Sample) -> bool:
    """A private word is harmless only as a part of a field's own name, as in "Internal area" or "Currency code"."""
    return not sample.column.is_private or len(sample.kinds) > 1 or sample.kinds <= {"postcode", "charge", "reference"}


def _is_named_id(sample: Sample) -> bool:
    is_known = not sample.strange and "id" in fields_for(sample.heading) and _may_be_shown(sample)
    return is_known and bool(sample.kinds & {"reference", "id", "number", "code"})


def _is_partly_named_id(sample: Sample) -> bool:
    """Such as "Zoho ID", or "CRM" alone."""
    says_enough = not sample.strange or bool(sample.kinds & {"reference", "id"})
    return says_enough and not sample.column.is_private and "id" in fields_for(sample.heading)


def _is_bare_id(sample: Sample) -> bool:
    return " ".join(wording_of(sample.heading).kinds) in vocabulary()["bare_ids"] and not sample.strange


def _holds_references(sample: Sample) -> bool:
    """Under a heading that says nothing, cells such as "RG/771" do."""
    is_silent = not sample.kinds - {"ours", "property"} and not wording_of(sample.heading).is_about_something_else
    return is_silent and not sample.column.is_private and sample.proves("id") >= SOME


def _is_unknown_price(sample: Sample) -> bool:
    """A second price of a kind that is not known, such as "Fallback price". A garage's or a former one is known."""
    wording = wording_of(sample.heading)
    is_price = "price" in sample.kinds and not sample.kinds & {"measure", "area"} and not _RATE.search(sample.heading)
    return is_price and bool(sample.strange) and not wording.is_about_something_else and sample.fits("price") >= SOME


def _is_weak_price(sample: Sample, name: str) -> bool:
    """Such as "Net", "Monthly" or "EUR", which is the price only where nothing else is."""
    is_named = "rent" in sample.kinds or (sample.kinds & {"price", "sale", "asking"} and "net" not in sample.kinds)
    return name in PRICE_FIELDS and not is_named
