"""Applies conditions to offers, and keeps count of what the pages do not say."""

from collections import Counter
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import cached_property
from typing import Any

from mansard.domain.catalogue.vocabulary import family_of
from mansard.domain.offers import terms
from mansard.domain.offers.conditions import Conditions
from mansard.domain.offers.exchange import Exchange
from mansard.domain.offers.offer import MarketOffer, PageOffers
from mansard.domain.offers.pool import is_studio, pooled
from mansard.language.money import monthly
from mansard.language.text import fold

Test = Callable[[MarketOffer], bool]


class Sieve:
    """`unknown` counts the offers dropped for not stating a measure; `unapplied` names what no offer can answer."""

    def __init__(self, pages: Sequence[PageOffers], conditions: Conditions, exchange: Exchange) -> None:
        self._titles = {page.url: page.title or "" for page in pages}
        self._offers = pooled(pages)
        self._wanted = conditions
        self._exchange = exchange
        self._with_rooms = {offer.page for offer in self._offers if offer.rooms and not is_studio(offer)}
        self._with_bedrooms = {offer.page for offer in self._offers if offer.bedrooms}
        self._with_studios = {offer.page for offer in self._offers if is_studio(offer)}
        self.unknown: dict[str, int] = {}
        self.unapplied: list[str] = []
        self.rooms_estimated = False

    def run(self) -> list[MarketOffer]:
        kept = [self._offers[at] for at in sorted(self._by_words())]
        wanted = self._wanted
        if wanted.priced_only is not None:
            kept = [offer for offer in kept if (offer.price is not None) == wanted.priced_only]
        measures: dict[str, Callable[[MarketOffer], Any]] = {
            "rooms": self._rooms,
            "bedrooms": self._bedrooms,
            "area": lambda offer: offer.area_m2,
            "price": lambda offer: self._in_bound_terms(offer, offer.price),
            "price_per_m2": lambda offer: self._in_bound_terms(offer, offer.price_per_m2),
        }
        if wanted.period and wanted.min_price is None and wanted.max_price is None:
            kept = [offer for offer in kept if offer.period in (None, wanted.period)]
        elif wanted.period and wanted.period != "day":
            # A nightly rate is another market, not a monthly rent in small parts.
            kept = [offer for offer in kept if offer.period != "day"]
        if wanted.period:
            kept = [offer for offer in kept if offer.offer_type != "sale"]
        for name, measure in measures.items():
            kept = self._within(kept, name, measure)
        return kept

    def _within(self, offers: list[MarketOffer], name: str, measure: Callable[[MarketOffer], Any]) -> list[MarketOffer]:
        low, high, among, barred = (
            getattr(self._wanted, field, None) for field in (f"min_{name}", f"max_{name}", name, f"exclude_{name}")
        )
        if barred:
            offers = [offer for offer in offers if measure(offer) not in barred]
        if low is None and high is None and not among:
            return offers
        if self._offers and all(measure(offer) is None for offer in self._offers):
            self.unapplied.append(name)
            return offers
        values = [(offer, 0 if among and self._apart(offer, among) else measure(offer)) for offer in offers]
        if (unknown := sum(value is None for _, value in values)) and among != [0]:
            self.unknown[name] = unknown
        return [
            offer
            for offer, value in values
            if value is not None
            and (low is None or value >= low)
            and (high is None or value <= high)
            and (not among or value in among)
        ]

    def _apart(self, offer: MarketOffer, among: list[float]) -> bool:
        """A studio is no one-room flat when it is asked for, or when its page states rooms for flats alone."""
        return is_studio(offer) and (0 in among or (not offer.rooms and offer.page in self._with_rooms))

    def _in_bound_terms(self, offer: MarketOffer, amount: Decimal | None) -> Decimal | None:
        if amount is None:
            return None
        period = self._wanted.period
        if period and offer.period and offer.period != period:
            amount = monthly(amount, offer.period) * 1200 / monthly(Decimal(1200), period)
        converted = self._exchange.convert(amount, offer.currency, self._wanted.currency)
        return None if converted is None else round(converted, 2)

    def _rooms(self, offer: MarketOffer) -> float | None:
        if offer.rooms or is_studio(offer):
            return offer.rooms or 1
        if offer.bedrooms and offer.page not in self._with_rooms:
            self.rooms_estimated = True
            return offer.bedrooms + 1
        return None

    def _bedrooms(self, offer: MarketOffer) -> float | None:
        if is_studio(offer):
            return 0
        if offer.bedrooms or not offer.rooms or offer.page in self._with_bedrooms:
            return offer.bedrooms
        if offer.rooms < 2 and offer.page in self._with_studios:
            return None
        if self._wanted.bedrooms or self._wanted.min_bedrooms or self._wanted.max_bedrooms or offer.rooms < 2:
            self.rooms_estimated |= self._wanted.bedrooms != [0] or offer.rooms < 2
        return int(offer.rooms) - 1

    @property
    def _texts(self) -> list[str]:
        return [offer.text for offer in self._offers]

    def _where(self, test: Test) -> set[int]:
        return {at for at, offer in enumerate(self._offers) if test(offer)}

    def _by_words(self) -> set[int]:
        wanted = self._wanted
        kept = self._where(lambda offer: fold(wanted.text_contains or "") in fold(offer.text))
        if wanted.page:
            kept &= self._where(lambda offer: offer.page == wanted.page)
        if wanted.offer_type:
            kept &= self._where(lambda offer: offer.offer_type in (None, wanted.offer_type))
        if wanted.property_type:
            kept &= set().union(*map(self._of_type, wanted.property_type))
        for keyword in wanted.keywords:
            kept &= set().union(*(terms.matching(term, self._texts) for term in keyword.split("|")))
        for term in wanted.exclude:
            kept -= self._mentioning(term)
        if wanted.locality:
            kept &= set().union(*map(self._located, wanted.locality))
        return kept

    def _of_type(self, term: str) -> set[int]:
        name = terms.concept_of(term.replace("_", " ")) or term
        if name in ("apartment", "house"):
            return self._where(lambda offer: self._type_of(offer) == name)
        return terms.matching(term.replace("_", " "), self._texts)

    def _type_of(self, offer: MarketOffer) -> str:
        """A home whose title names no kind of home ("Warehouse conversion") is taken to be like most on its page."""
        named = terms.property_type_of(offer.title)
        if named and (family_of(named) == "home" or not offer.bedrooms):
            return named
        return self._usual_types.get(offer.page, "apartment")

    @cached_property
    def _usual_types(self) -> dict[str | None, str]:
        usual: dict[str | None, str] = {}
        for page, title in self._titles.items():
            named = Counter(terms.property_type_of(offer.title) for offer in self._offers if offer.page == page)
            # Flats often go by "3 rooms with balcony", so houses must be the most of all titles, not of the typed.
            mostly_houses = named["house"] * 2 > named.total()
            usual[page] = "house" if mostly_houses or terms.property_type_of(title) == "house" else "apartment"
        return usual

    def _mentioning(self, term: str) -> set[int]:
        if terms.concept_of(term) in ("apartment", "house"):
            return self._of_type(term)
        city = terms.city_of(term)
        return self._where(lambda offer: city in self._cities(offer)) if city else terms.matching(term, self._texts)

    def _located(self, place: str) -> set[int]:
        found = self._mentioning(place)
        city = terms.city_of(place)
        if not city and terms.cities_in(place):
            district = " ".join(word for word in place.replace("-", " ").split() if not terms.cities_in(word))
            return terms.matching(district, self._texts)
        if not city and not found:
            titled = terms.matching(place, [self._titles.get(offer.page or "", "") for offer in self._offers])
            if titled or any(offer.location for offer in self._offers):
                return titled
        if found and not city:
            return found
        # Cards seldom repeat their page's city, so one that names no city lies where its neighbours do.
        pages = {self._offers[at].page for at in found}
        if found:
            return found | self._where(lambda offer: offer.page in pages and not self._cities(offer))
        if unplaced := self._where(lambda offer: not (city and self._cities(offer))):
            self.unapplied.append(place)
        return unplaced

    def _cities(self, offer: MarketOffer) -> frozenset[str]:
        sources = (offer.location or "", offer.title, self._titles.get(offer.page or "", ""))
        return next(filter(None, map(terms.cities_in, sources)), frozenset())
