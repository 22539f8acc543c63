"""The furniture that a message names."""

from collections.abc import Sequence
from math import prod

from mansard.domain.buildings.moving.items import rules as moving
from mansard.domain.needs.clauses import Clause
from mansard.domain.needs.sizes import SIDES, find_sizes
from mansard.domain.needs.vocabulary import data

OTHER = "other_item"


def item_classes() -> list[str]:
    """The most particular first: a grand piano is a piano too."""
    return [name for name in data("words/things") if name in moving()["items"] or name == OTHER]


def named_items(clauses: Sequence[Clause]) -> list[str]:
    """A check takes one item, so the first is one whose size was said, or else the bulkiest."""
    named = {name for clause in clauses for name in clause.classes}
    named -= {general for special, general in data("inputs")["kind_of_item"].items() if special in named}
    sized = {size.owner for size in find_sizes(clauses, item_classes())}

    def bulk(name: str) -> float:
        return float(prod(moving()["items"].get(name, {}).get(side, 0) for side in SIDES))

    found = [name for name in item_classes() if name in named]
    return sorted(found, key=lambda name: (name not in sized, -bulk(name)))
