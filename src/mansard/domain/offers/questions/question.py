"""What a question asks for."""

from dataclasses import dataclass, field
from typing import Any

from mansard.domain.offers.conditions import Topic
from mansard.domain.offers.summary import View


@dataclass
class Question:
    # What to read
    limit: int | None = None
    pages: int = 1
    next_page: bool = False
    read_again: bool = False
    adds_pages: bool = False
    follows_up: bool = False
    narrows: bool = False
    # What to keep: fields of `Conditions`
    conditions: dict[str, Any] = field(default_factory=dict)
    clear: list[Topic] = field(default_factory=list)
    reset: bool = False
    # What to show
    currency: str | None = None
    as_advertised: bool = False
    view: View = field(default_factory=View)
    asks: set[str] = field(default_factory=set)
    # The kind of the agency's own listings to compare, where `asks` has "stock"
    own_type: str | None = None
    # What was not understood, or is in no offer, in the person's own words
    unapplied: list[str] = field(default_factory=list)
    unmentioned: list[str] = field(default_factory=list)

    def add(self, name: str, value: object) -> None:
        if value not in self.conditions.setdefault(name, []):
            self.conditions[name].append(value)

    def take_back(self, topic: Topic) -> None:
        if topic not in self.clear:
            self.clear.append(topic)
