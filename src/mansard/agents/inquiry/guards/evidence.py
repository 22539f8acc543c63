"""What the tools returned in one run, by the id under which it may be cited."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Any, Self

from mansard.agents.inquiry.guards.figures import Figure, figures_in
from mansard.domain.knowledge.sources import field_text
from mansard.language.numbers import find_numbers
from mansard.runtime.run import Step

_MONTHLY = ("service_charge", "heating_cost", "total_rent")
_MONEY = ("price", "deposit", "min_price", "max_price", *_MONTHLY)
_NOT_CITABLE = ("passages", "details", "description", "photos", "has_plan", "saved_answers")


@dataclass
class Source:
    listing_id: str | None
    name: str
    text: str
    currency: str | None = None
    typed: list[Figure] | None = None

    @cached_property
    def figures(self) -> list[Figure]:
        if self.typed is not None:
            return self.typed
        written = (Figure("number", number.value) for number in find_numbers(self.text, words=True))
        return [*figures_in(self.text, currency=self.currency), *written]


@dataclass
class Evidence:
    sources: dict[str, Source] = field(default_factory=dict)
    # Ids, titles, addresses and contacts: their digits are neither figures nor evidence.
    names: set[str] = field(default_factory=set)
    searched_for: list[Figure] = field(default_factory=list)
    counts: set[int] = field(default_factory=set)
    tickets: list[dict[str, Any]] = field(default_factory=list)

    @classmethod
    def of(cls, steps: Sequence[Step]) -> Self:
        evidence = cls()
        for step in steps:
            if step.result is not None:
                evidence._read(step.tool, step.arguments, step.result)
            elif step.tool == "get_listing" and (unknown := str(step.arguments.get("listing_id", ""))):
                # A reply may say that this id is unknown, unless the "id" is a price or an area.
                is_code = all(figure.kind == "number" for figure in figures_in(unknown))
                evidence.names |= {unknown} if is_code and not unknown.isdigit() else set()
        return evidence

    @property
    def listing_ids(self) -> set[str]:
        return {source.listing_id for source in self.sources.values() if source.listing_id}

    def cited(self, chunk_ids: Sequence[str]) -> list[Source]:
        return [self.sources[chunk_id] for chunk_id in chunk_ids if chunk_id in self.sources]

    def _read(self, tool: str, arguments: dict[str, Any], result: dict[str, Any]) -> None:
        if tool == "get_listing":
            self._add_listing(result)
            self._add_passages(result["passages"], result["currency"])
        elif tool in ("search_knowledge", "measure_plan"):
            self._add_passages(result["results"])
        elif tool == "search_listings":
            for summary in result["listings"]:
                self._add_listing(summary)
            self.counts |= {result["total"], *range(len(result["listings"]) + 1)}
            self.counts |= {result["total"] - shown for shown in range(len(result["listings"]) + 1)}
            for name, value in arguments.items():
                self.searched_for += _typed(name, value, {}) or []
        else:
            for ticket in result.get("tickets", [result]):
                self.tickets.append(ticket)
                self.names |= {name for name in (ticket["ticket_id"], ticket["listing_id"]) if name}

    def _add_listing(self, listing: dict[str, Any]) -> None:
        listing_id = listing["id"]
        self.names |= {
            listing[name] for name in ("id", "title", "address", "locality", "postcode") if listing.get(name)
        }
        for name, value in (listing.get("details", {}) | listing).items():
            # A price that is null is "on request", which is a fact; any other null is only a gap.
            if name not in _NOT_CITABLE and (value not in (None, [], "") or name == "price"):
                typed = [] if name == "id" else _typed(name, value, listing)
                source = Source(listing_id, name, field_text(name, value, listing), listing["currency"], typed)
                self.sources[f"{listing_id}#{name}"] = source

    def _add_passages(self, passages: list[dict[str, Any]], currency: str | None = None) -> None:
        for passage in passages:
            document, _, name = passage["chunk_id"].rpartition("#")
            listing_id = None if document.startswith("policy:") else document
            self.names |= {listing_id} if listing_id else set()
            self.sources.setdefault(passage["chunk_id"], Source(listing_id, name, passage["text"], currency))


def _typed(name: str, value: Any, listing: dict[str, Any]) -> list[Figure] | None:
    """The figures of a structured value, or None where it is prose."""
    if name in ("price", "advertised") and listing:
        return list(_prices(listing))
    if name in ("available_from", "available_by") and value:
        day = date.fromisoformat(str(value)[:10])
        return [Figure("date", (day.year, day.month, day.day))]
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    number = Decimal(str(value))
    if name in _MONEY:
        return [Figure("price", number, listing.get("currency"), "month" if name in _MONTHLY else None)]
    if name.endswith("_m2"):
        return [Figure("area", number)]
    if name in listing.get("details", {}):
        # Only its name says what a number from a feed's own column measures.
        return [Figure(kind, number) for kind in ("number", "price", "area", "percentage")]
    return [Figure("number", abs(number))]


def _prices(listing: dict[str, Any]) -> Iterator[Figure]:
    if listing.get("price") is not None:
        period = "month" if listing["offer_type"] == "rent" else None
        yield Figure("price", Decimal(str(listing["price"])), listing["currency"], period)
    if advertised := listing.get("advertised"):
        yield Figure("price", Decimal(str(advertised["amount"])), listing["currency"], advertised["period"])
