"""Cutting a page into cards: the repeated boxes that each hold a price and a link of their own."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from mansard.domain.pages.layout import Box, Layout
from mansard.domain.pages.targets import Target, Targets

_MOST_LINES = 140
_MOST_LINKS = 120
_MOST_CONTEXT_LINES = 30


@dataclass(slots=True, eq=False)
class Card:
    box: Box
    last_box: Box
    """The same as `box`, unless the card is a run of siblings, such as two table rows."""
    candidates: dict[Target, float]
    target: Target
    context: range = range(0)
    """The lines that introduce the list it is in, such as the building above its units."""

    @property
    def lines(self) -> range:
        return range(self.box.first_line, self.last_box.end_line)


@dataclass(slots=True)
class _Branch:
    """What has been found under one box."""

    box: Box
    seed_paths: set[int] = field(default_factory=set)
    card: Card | None = None
    """The box itself as a card, which may yet turn out to be part of a larger one."""
    settled: list[Card] = field(default_factory=list)


class CardFinder:
    """Grows a card from each seed (a box with a price in it) until it meets another of its kind."""

    def __init__(self, layout: Layout, targets: Targets) -> None:
        self._layout, self._targets = layout, targets
        headlines = [index for index, line in enumerate(layout.lines) if line.box.heading == 1]
        self._headline = headlines[0] if 0 < len(headlines) <= 2 else -1

    def find(self, seeds: Iterable[Box]) -> list[Card]:
        branches: dict[Box, _Branch] = {}
        for seed in seeds:
            box: Box | None = seed
            while box and box not in branches:
                branches[box] = _Branch(box)
                box = box.parent
            branches[seed].seed_paths.add(seed.path)
        for branch in sorted(branches.values(), key=lambda branch: -branch.box.depth):
            self._grow(branch, [branches[child] for child in branch.box.children if child in branches])
        top = branches.get(self._layout.root)
        return sorted(_cards_of([top]), key=lambda card: card.box.first_line) if top else []

    def _grow(self, branch: _Branch, children: list[_Branch]) -> None:
        box = branch.box
        growing = [child for child in children if child.card]
        if len(children) == 1 and children[0].settled:
            branch.settled = children[0].settled
            self._give_context(box, branch.settled)
        elif runs := self._sibling_runs(box, children):
            branch.settled = runs + _cards_of(child for child in children if child.settled)
        elif any(child.settled for child in children) or _has_peers(growing) or self._outgrows(box, growing):
            branch.settled = _cards_of(children)
            self._give_context(box, branch.settled)
            if card := self._card_above_list(box, children):
                branch.settled.insert(0, card)
        elif not self._is_too_large(box):
            branch.seed_paths.update(*(child.seed_paths for child in children))
            inner = growing[0].card if len(growing) == 1 else None
            if inner and (inner.box.first_link, inner.box.end_link) == (box.first_link, box.end_link):
                branch.card = Card(box, box, inner.candidates, inner.target)
            else:
                branch.card = self._card(box, box)

    def _card_above_list(self, box: Box, children: list[_Branch]) -> Card | None:
        """A card with a price and a link of its own, and a list inside it such as "more flats in this house"."""
        leading = list(takewhile(lambda child: not child.settled and not child.card, children))
        if not leading or len(leading) == len(children) or self._outgrows(box, children):
            return None
        card = self._card(box.children[0], box.children[box.children.index(children[len(leading)].box) - 1])
        return card if card and card.target.has_id else None

    def _card(self, first: Box, last: Box) -> Card | None:
        candidates = self._targets.ranked(first.first_link, last.end_link)
        return Card(first, last, candidates, max(candidates, key=candidates.__getitem__)) if candidates else None

    def _is_too_large(self, box: Box) -> bool:
        return box.end_line - box.first_line > _MOST_LINES or box.end_link - box.first_link > _MOST_LINKS

    def _outgrows(self, box: Box, growing: list[_Branch]) -> bool:
        is_page = box.tag in ("body", "main") or box.first_line <= self._headline < box.end_line
        return bool(growing) and (is_page or self._is_too_large(box))

    def _sibling_runs(self, box: Box, children: list[_Branch]) -> list[Card]:
        """Cards with no box of their own, where links and prices take turns among siblings."""
        linkless = sum(not child.card and not child.settled for child in children)
        if linkless < 2 or linkless * 3 < len(children) * 2:
            return []
        priced = {child.box for child in children if not child.settled}
        starts: list[tuple[int, Target]] = []
        for index, child in enumerate(box.children):
            card = None if self._is_too_large(child) else self._card(child, child)
            if (
                card
                and card.target.score > 0
                and (not starts or (card.target is not starts[-1][1] and card.target.shape == starts[-1][1].shape))
            ):
                starts.append((index, card.target))
        if len(starts) < 2:
            return []
        edges = [index for index, _ in starts]
        if any(child in priced for child in box.children[: edges[0]]) and not any(
            child in priced for child in box.children[edges[-1] :]
        ):
            spans = list(pairwise([max(0, 2 * edges[0] + 1 - edges[1]), *(edge + 1 for edge in edges)]))
        else:
            spans = list(pairwise([*edges, min(len(box.children), edges[-1] + max(b - a for a, b in pairwise(edges)))]))
        if sum(any(child in priced for child in box.children[start:end]) for start, end in spans) < max(
            2, len(spans) / 2
        ):
            return []
        return [card for start, end in spans if (card := self._card(box.children[start], box.children[end - 1]))]

    def _give_context(self, box: Box, cards: list[Card]) -> None:
        if not cards or cards[0].context or box.first_line <= self._headline < box.end_line:
            return
        above = range(box.first_line, cards[0].box.first_line)
        cells = (self._layout.lines[index].box.cell for index in above)
        if len(above) <= _MOST_CONTEXT_LINES and any(cell is None or cell.tag != "th" for cell in cells):
            for card in cards:
                card.context = card.context or above


def _cards_of(branches: Iterable[_Branch]) -> list[Card]:
    return [card for branch in branches for card in ([branch.card] if branch.card else branch.settled)]


def _has_peers(branches: list[_Branch]) -> bool:
    """Whether two of them are different things of one kind, rather than a price and a mortgage link of one card."""
    seen: dict[object, Card] = {}
    for branch in branches:
        card = branch.card
        assert card
        for trait in (card.target.shape, *branch.seed_paths):
            other = seen.setdefault(trait, card)
            is_distinct = other.target not in card.candidates or card.target not in other.candidates
            if is_distinct and (trait == card.target.shape or min(card.target.score, other.target.score) >= 0):
                return True
    return False
