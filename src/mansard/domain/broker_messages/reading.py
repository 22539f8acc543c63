"""What a broker's message says. `data/fields.yaml` lists the fields."""

from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Literal

Value = Decimal | float | int | bool | str | date | list[str]
"""Money is a Decimal; areas, lengths, rooms, bedrooms and bathrooms are floats; other counts are ints."""

DoubtKind = Literal["magnitude", "regional_unit", "area_unit", "rate_period", "range", "lump_sum", "meaning"]


@dataclass(frozen=True, slots=True)
class Said:
    value: Value
    start: int
    end: int
    formula: str | None = None
    """How the value follows from the words at the span, where they do not state it: "3 months × 85000"."""


@dataclass(frozen=True, slots=True)
class Option:
    value: Value
    label: str


@dataclass(frozen=True, slots=True)
class Doubt:
    """Words about a field that do not settle it. The field is then absent from the values."""

    field: str
    kind: DoubtKind
    as_written: str
    readings: tuple[Option, ...]
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Stated:
    """One listing of a message."""

    values: dict[str, Said] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)
    leftover: str = ""
    """The words not understood, their runs joined by ", ". A project's name may be among them."""
    text: str = ""
    """Its own words and those of its headings, in which to look for names."""


@dataclass(frozen=True, slots=True)
class Reading:
    language: str
    """en, de, or hi for Hindi and Hinglish."""
    listings: list[Stated]
    """At least one, which may be empty."""
    is_requirement: bool = False
    """The broker is looking for a property, not offering one."""
    market: str | None = None
    """IN, DE, GB or US: the one that the text is plainly about, else the one given."""
