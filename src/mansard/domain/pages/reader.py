"""Reading a page: cards first, then what its data adds."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from urllib.parse import unquote

from mansard.domain.pages.cards import Card
from mansard.domain.pages.document import Document, join, parse
from mansard.domain.pages.facts import add_facts, find_location, find_title, make_offer, offer_type
from mansard.domain.pages.layout import Layout, Line
from mansard.domain.pages.offer import Offer, Page
from mansard.domain.pages.outcomes import next_page, says_nothing_found, why_empty
from mansard.domain.pages.prices import Price, PriceReader, choose_price
from mansard.domain.pages.records import Record, RecordReader, mentions_price
from mansard.domain.pages.results import find_results, without_recommendations
from mansard.domain.pages.single import read_single
from mansard.domain.pages.targets import Target, Targets, read_address
from mansard.domain.pages.vocabulary import pattern, weights

_ID = re.compile(r"\d{4,}")
_FEWEST_IN_A_LIST = 3


def read_page(content: bytes, url: str, content_type: str | None = None, max_items: int = 50) -> Page:
    """The offers on a page of up to 20 MB. For a saved file `url` may be empty: the page's own address is used."""
    document = parse(content, url, content_type)
    layout = Layout(document.root)
    offers = _Reading(document, layout).offers()
    page_type = offer_type(unquote(document.url), document.title)
    for offer in offers[:max_items]:
        offer.offer_type = "rent" if offer.period else offer_type(unquote(offer.url), offer.title) or page_type
    return Page(
        url=document.url,
        offers=offers[:max_items],
        total=len(offers),
        outcome="offers" if offers else why_empty(document, layout),
        next_url=next_page(document, layout) if offers and offers[0].url != document.url else None,
        title=document.title or None,
    )


def reduced_text(content: bytes, url: str, content_type: str | None = None) -> str:
    """The visible text, a line per block, each link's absolute address in <angle brackets> on a line before it."""
    document = parse(content, url, content_type)
    layout = Layout(document.root)
    rows = [
        (index, 1, line.text) for index, line in enumerate(layout.lines) if not line.box.hidden and not line.box.struck
    ]
    previous = None
    for link in layout.links:
        if link.href != previous and read_address(document.base, link.href):
            rows.append((link.box.first_line, 0, f"<{join(document.base, link.href)}>"))
            previous = link.href
    return "\n".join(text for _, _, text in sorted(rows, key=lambda row: row[:2]))


class _Reading:
    def __init__(self, document: Document, layout: Layout) -> None:
        self.document, self.layout = document, layout
        self.targets = Targets(document, layout)
        self.records = RecordReader(document)
        reader = PriceReader(layout, document.locale, document.currency)
        self.prices = reader.marked()
        self.cards = find_results(layout, self.targets, self.prices)
        if (
            sum(any(index in self.prices for index in card.lines) for card in self.cards) * 2 <= len(self.cards)
            or len(self.cards) < 3
        ):
            with_bare = reader.bare() | self.prices
            cards = find_results(layout, self.targets, with_bare)
            if len(cards) >= max(2, len(self.cards)) or not self.prices:
                self.prices, self.cards = with_bare, cards

    def offers(self) -> list[Offer]:
        lists = self.records.lists(self._sources())
        own = self.targets.own
        stated = self._stated(lists)
        single = read_single(self.document, self.layout, self.prices, self.cards, own, stated)
        if single and (stated or self.cards or any(target.has_id for target in own)):
            return [single]
        results = without_recommendations(self.layout, self.cards)
        if not results and self.cards and says_nothing_found(self.layout):
            return []
        # A heading such as "Recommended" can also stand above the results themselves.
        cards = results if len(results) * 2 >= len(self.cards) or len(results) >= 10 else self.cards
        currency = self._usual_currency()
        offers: dict[str, Offer] = {}
        on_request: set[str] = set()
        for card, price in zip(cards, self._prices_of(cards), strict=True):
            key = card.target.key
            if key not in offers or (offers[key].price is None and key not in on_request):
                offers[key] = self._describe(
                    card, make_offer("", card.target.url, price.money if price else None, currency)
                )
                if price and price.money is None:
                    on_request.add(key)
        self._merge(offers, on_request, lists)
        return [single] if single and len(offers) < _FEWEST_IN_A_LIST else list(offers.values())

    def _prices_of(self, cards: list[Card]) -> list[Price | None]:
        """Each card's price, favouring the place where most cards have theirs."""
        lines, weight = self.layout.lines, weights("price")
        amounts = [[price for index in card.lines for price in self.prices.get(index, ())] for card in cards]
        chosen = [price for price in map(choose_price, amounts) if price and price.money]
        places = Counter(lines[price.line].box.path for price in chosen)
        usual = {path for path, count in places.items() if count > 2 and count * 2 > len(cards)}
        are_sales = sum(price.money.period is None for price in chosen if price.money) * 2 > len(cards)

        def rescored(price: Price) -> Price:
            # Among sales, an amount per month beside "on request" is the service charge.
            is_running_cost = are_sales and price.money is not None and price.money.period is not None
            change = weight["usual_place"] * (lines[price.line].box.path in usual)
            return replace(price, score=price.score + change + weight["periodic_among_sales"] * is_running_cost)

        return [choose_price([*map(rescored, prices)]) for prices in amounts]

    def _sources(self) -> list[str]:
        """The scripts worth parsing. Beside a list of cards, that is those that name the page or one of its cards."""
        sources = [*self.document.scripts, *self.layout.attribute_data]
        if len(self.cards) >= 3:
            sample = [*self.targets.own, *(card.target for card in self.cards[:: len(self.cards) // 3])]
            marks = {
                max(_ID.findall(target.key) or re.findall("[A-Za-z0-9]+", target.key)[-1:] or [""], key=len)
                for target in sample
                if target.has_id or target not in self.targets.own
            }
            sources = [source for source in sources if any(mark in source for mark in marks)]
        return [source for source in sources if mentions_price(source)]

    def _usual_currency(self) -> str | None:
        shown = Counter(
            price.money.currency
            for prices in self.prices.values()
            for price in prices
            if price.money and price.money.currency
        )
        local = self.document.currency
        return local if not shown or local in shown or (local and shown.total() < 3) else shown.most_common(1)[0][0]

    def _describe(self, card: Card, offer: Offer) -> Offer:
        layout = self.layout
        lines = [layout.lines[index] for index in card.lines]
        unpriced = [layout.lines[index] for index in card.lines if not self._is_price(index)]
        context = [layout.lines[index] for index in card.context]
        links = [
            link
            for link in layout.links[card.box.first_link : card.last_box.end_link]
            if self.targets.of(link) is card.target
        ]
        linked = [
            link.text
            for link in links
            if link.text and link.box.end_line - link.box.first_line <= 1 and not self._is_price(link.box.end_line - 1)
        ]
        title = find_title(unpriced, [*linked, *(link.label for link in links)])
        is_row = bool(lines) and lines[0].box.cell is not None and not linked
        if title is None or (is_row and context):
            names = [line for line in context if line.box.cell is None or line.box.cell.tag != "th"]
            title = find_title(names, []) or title
        pictures = layout.images[card.box.first_image : card.last_box.end_image]
        title = title or next(filter(None, [*linked, *pictures, *(line.text for line in unpriced)]), offer.url)
        offer.title = make_offer(title, offer.url, None, None).title
        add_facts(offer, [*(line.text for line in lines), *_labelled(lines)], self.document.locale)
        offer.location = find_location(unpriced, offer.title) or find_location(context, "")
        return offer

    def _is_price(self, index: int) -> bool:
        """Whether a line is there for its amount, rather than a title or an address that happens to hold one."""
        length = len(self.layout.lines[index].text)
        amounts = [price.money for price in self.prices.get(index, ())]
        return any(
            money is None or (money.currency and length <= 40) or (money.end - money.start) * 2 > length
            for money in amounts
        )

    def _stated(self, lists: list[list[Record]]) -> Offer | None:
        """What the page's data says about the page's own address."""
        own = self.targets.own
        keys, ids = {target.key for target in own}, {id_ for target in own for id_ in _ID.findall(target.key)}
        for records in lists:
            for record in records:
                is_own = record.target.key in keys if record.target else record.id in ids
                is_only = len(records) == 1 and not record.target and not self.cards and record.fields["title"]
                if (is_own or (is_only and ids)) and self.records.money(record):
                    return self.records.offer(record, self.document.url)
        return None

    def _merge(self, offers: dict[str, Offer], on_request: set[str], lists: list[list[Record]]) -> None:
        """Add the listings that only the data holds, and fill gaps. What a visitor sees is never overruled."""
        linked = (
            (self.targets.of(link) for link in self.layout.links)
            if not offers
            else (card.target for card in self.cards)
        )
        by_id = {id_: target for target in linked if target for id_ in _ID.findall(target.key)} if lists else {}
        known = [self._with_targets(records, by_id) for records in lists]
        best = max(known, key=lambda found: (len(found.keys() & offers.keys()), self._substance(found)), default={})
        shared = len(best.keys() & offers.keys())
        if offers and shared * 2 < len(offers):
            best = max(known, key=self._substance, default={})
            if len(offers) > 2 or self._substance(best) < 5:
                return
        elif not offers and not self._substance(best):
            return
        recommended = {card.target.key for card in self.cards} - offers.keys()
        for key, (target, record) in best.items():
            shown = offers.get(key)
            if shown is None and key not in recommended:
                offers[key] = self.records.offer(record, target.url)
            elif shown and (shown.price is None or shown.area_m2 is None or shown.location is None):
                stated = self.records.offer(record, target.url)
                if shown.price is None and stated.price and key not in on_request:
                    shown.price, shown.currency, shown.period = stated.price, stated.currency, stated.period
                for name in ("area_m2", "rooms", "bedrooms", "location"):
                    if getattr(shown, name) is None:
                        setattr(shown, name, getattr(stated, name))

    def _with_targets(self, records: list[Record], by_id: dict[str, Target]) -> dict[str, tuple[Target, Record]]:
        """Records by address. One with only an id takes the page's link with that id, or one made like it."""
        model = next((record.id for record in records if record.id in by_id), None)
        found: dict[str, tuple[Target, Record]] = {}
        for record in records:
            target = by_id.get(record.id or "") or record.target
            if (
                target is None
                and model
                and record.id
                and pattern("plain_id_address").search(by_id[model].url.replace(model, "{}"))
            ):
                target = read_address(self.document.base, by_id[model].url.replace(model, record.id))
            if target and all(target.key != own.key for own in self.targets.own):
                found.setdefault(target.key, (target, record))
        return found

    @staticmethod
    def _substance(found: dict[str, tuple[Target, Record]]) -> int:
        """How many of the records look like listings rather than price filters or subscriptions."""
        return sum(
            target.has_id
            + any(record.fields[name] for name in ("area", "rooms", "bedrooms", "location"))
            + bool(record.fields["title"])
            >= 2
            for target, record in found.values()
        )


def _labelled(lines: list[Line]) -> list[str]:
    """A figure and its label in separate blocks, read together: "3" "Zimmer"."""
    return [
        f"{first.text} {second.text}" for first, second in pairwise(lines) if len(first.text) + len(second.text) < 24
    ]
