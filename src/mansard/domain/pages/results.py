"""Which cards are a page's results, and which link of each is the listing's."""

from collections import Counter, defaultdict
from statistics import fmean, median

from mansard.domain.pages.cards import Card, CardFinder
from mansard.domain.pages.layout import Box, Layout, Line
from mansard.domain.pages.prices import Price
from mansard.domain.pages.targets import Target, Targets
from mansard.domain.pages.vocabulary import pattern, phrases, weights

_HEADING_REACH = 6
_MOST_UNITS = 100
_LONGEST_LABEL = 30


def find_results(layout: Layout, targets: Targets, prices: dict[int, list[Price]]) -> list[Card]:
    """The listing cards of a page in order, recommendations included."""
    finder = CardFinder(layout, targets)
    seeds = [
        layout.lines[index].box
        for index, amounts in prices.items()
        if any(price.score > weights("price")["starts_a_card"] for price in amounts)
    ]
    cards = _listings(layout, targets, finder.find(seeds))
    if not cards:
        # New developments often show only a rate per m².
        seeds = [
            layout.lines[index].box
            for index, amounts in prices.items()
            if amounts[0].money and amounts[0].money.per_area
        ]
        cards = [
            card
            for card in _listings(layout, targets, finder.find(seeds))
            if _merit(layout, card) >= weights("card")["certain"]
        ]
    if unpriced := _unpriced_like(layout, targets, cards):
        cards = _listings(layout, targets, finder.find(seeds + unpriced))
    return _without_buildings(cards, prices)


def _without_buildings(cards: list[Card], prices: dict[int, list[Price]]) -> list[Card]:
    """An unpriced card that shares its box with cards nested deeper is the building they are units of."""
    buildings = set()
    for index, card in enumerate(cards):
        parent = card.box.parent
        if parent is None or any(line in prices for line in card.lines):
            continue
        if index and cards[index - 1].box.first_line >= parent.first_line:
            continue
        units = [unit for unit in cards[index + 1 : index + _MOST_UNITS] if unit.box.first_line < parent.end_line]
        if units and all(unit.box.path != card.box.path for unit in units):
            buildings.add(card)
            for unit in units:
                unit.context = card.lines
    return [card for card in cards if card not in buildings]


def without_recommendations(layout: Layout, cards: list[Card]) -> list[Card]:
    """The cards outside side bars and lists headed "Similar homes" or the like."""
    kept: list[Card] = []
    previous: Card | None = None
    result_paths: set[int] = set()
    is_recommended = False
    for card in cards:
        start = card.box.first_line
        if previous is None or previous.box.path != card.box.path:
            above = layout.lines[max(previous.lines.stop if previous else 0, start - _HEADING_REACH) : start]
            is_recommended = card.box.path not in result_paths and any(map(_heads_recommendations, above))
        if not is_recommended and not card.box.aside:
            kept.append(card)
            result_paths.add(card.box.path)
        previous = card
    return kept


def _heads_recommendations(line: Line) -> bool:
    is_control = line.box.tag in ("a", "button", "label")
    return len(line.text) < 70 and not is_control and phrases("recommended").search(line.text.lower()) is not None


def _listings(layout: Layout, targets: Targets, cards: list[Card]) -> list[Card]:
    """Leave out what only has a price and a link: banners, price filters, tables of averages."""
    weight = weights("card")
    _settle_links(layout, targets, cards)
    merit = {card: _merit(layout, card) for card in cards}
    groups: dict[int, list[Card]] = defaultdict(list)
    # A filter's bare price ranges can sit just where the cards do.
    cards = [card for card in cards if merit[card] > weight["has_id"] or not _is_a_label(layout, card)]
    for card in cards:
        groups[card.box.path].append(card)
    lists = [group for group in groups.values() if fmean(merit[card] for card in group) >= weight["listing"]]
    if not lists:
        return []
    main = max(lists, key=lambda group: sum({card.target: merit[card] ** 2 for card in group}.values()))
    usual_merit = median(merit[card] for card in main)
    shapes = Counter(card.target.shape for card in main)
    usual = {shape for shape, count in shapes.items() if count > 2 or count * 3 > len(main)}

    def belongs(card: Card) -> bool:
        if card.target.shape in usual and (card.target.has_id or card.box.path == main[0].box.path):
            return True
        if card.target.score < 0:
            return False
        if card.box.path == main[0].box.path:
            return merit[card] >= max(weight["listing"], usual_merit - weight["leeway"])
        # A lone card of another make is a featured listing only if it is card-sized and its link holds its content.
        is_featured = (
            card.target.shape[0] == main[0].target.shape[0] and card.candidates[card.target] >= weight["featured_link"]
        )
        is_credible = len(groups[card.box.path]) > 1 or (is_featured and len(card.lines) <= 2 * len(main[0].lines))
        return is_credible and merit[card] >= max(weight["certain"], usual_merit - weight["leeway"])

    kept = [card for card in cards if belongs(card)]
    visible = [card for card in kept if not card.box.hidden]
    return visible if len(visible) * 2 > len(kept) else kept


def _is_a_label(layout: Layout, card: Card) -> bool:
    return len(card.lines) == 1 and len(layout.lines[card.lines[0]].text) <= _LONGEST_LABEL


def _settle_links(layout: Layout, targets: Targets, cards: list[Card]) -> None:
    """An agency's link recurs from card to card. The listings' links differ, but look alike and are placed alike."""
    weight = weights("link")
    spread = Counter(target for card in cards for target in card.candidates)
    places: dict[Target | None, set[int]] = defaultdict(set)
    for card in cards:
        for link in layout.links[card.box.first_link : card.last_box.end_link]:
            places[targets.of(link)].add(link.box.path)
    shape_votes: Counter[tuple[str, ...]] = Counter()
    place_votes: Counter[int] = Counter()
    for _ in range(2):
        for card in cards:
            scores = {
                target: score
                + weight["in_another_card"] * min(spread[target] - 1, 4)
                + weight["usual_shape"] * shape_votes[target.shape] / len(cards)
                + weight["usual_place"] * max(place_votes[path] for path in places[target]) / len(cards)
                for target, score in card.candidates.items()
            }
            card.target = max(scores, key=scores.__getitem__)
        chosen = {card.target for card in cards}
        shape_votes = Counter(target.shape for target in chosen)
        place_votes = Counter(path for target in chosen for path in places[target])


def _merit(layout: Layout, card: Card) -> float:
    text = " ".join(layout.lines[index].text[:150] for index in card.lines[:30]).lower()
    facts = {
        "has_id": card.target.has_id,
        "other_page": card.target.score < 0,
        "picture": card.last_box.end_image > card.box.first_image,
        "several_lines": len(card.lines) > 2,
        "describes_property": pattern("property_fact").search(text),
    }
    return sum(weights("card")[name] for name, holds in facts.items() if holds)


def _unpriced_like(layout: Layout, targets: Targets, cards: list[Card]) -> list[Box]:
    """Links placed and shaped like the listings' own, which lead to none of them: cards that show no price."""
    taken = {card.target for card in cards}
    known = {
        (link.box.path, card.target.shape)
        for card in cards
        for link in layout.links[card.box.first_link : card.last_box.end_link]
        if targets.of(link) is card.target
    }
    paths = {path for path, _ in known}
    # Without ids, a district's address can look just like a listing's, so links inside a card do not count.
    inside = {
        index
        for card in cards
        if not card.target.has_id
        for index in range(card.box.first_link, card.last_box.end_link)
    }
    return [
        link.box
        for index, link in enumerate(layout.links)
        if link.box.path in paths
        and index not in inside
        and (target := targets.of(link))
        and target not in taken
        and (link.box.path, target.shape) in known
    ]
