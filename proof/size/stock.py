"""An invented portal's stock in three markets. The first listings of a seed are the same at every size."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from itertools import accumulate
from random import Random

from mansard.demo.agency import demo_listings
from mansard.domain.catalogue.listing import Listing, Status
from mansard.domain.catalogue.vocabulary import family_of, label
from mansard.language.text import sentences

FIRST_DAY = date(2027, 1, 1)
FEATURES = ("balcony", "garden", "parking", "garage", "lift", "cellar", "fitted_kitchen", "fireplace", "sauna", "pool")
KINDS = {"apartment": 50, "house": 20, "studio": 8, "penthouse": 3, "bungalow": 4, "office": 7, "shop": 4, "plot": 4}
_STATUSES = {Status.PUBLISHED: 900, Status.LET: 35, Status.SOLD: 30, Status.WITHDRAWN: 32, Status.REJECTED: 3}
_TOWNS_PER_MARKET = 80
_STREETS_PER_DISTRICT = 14
_MOST_DISTRICTS, _FEWEST_DISTRICTS = 90, 4
_PRAISE = ("Bright", "Quiet", "Modern", "Spacious", "Renovated", "Charming", "Sunny", "Elegant")
_BUILDINGS = ("Court", "Lodge", "Mews", "Residence", "Yard", "Wharf")
# The share of titles that name a building. The others repeat one another, as a portal's do.
_NAMED = 0.4


@dataclass(frozen=True)
class Market:
    share: int
    prefix: str
    currency: str
    rent_per_m2: int
    cities: str
    syllables: str
    street_kinds: tuple[str, ...]


MARKETS = (
    Market(
        share=55,
        prefix="DE",
        currency="EUR",
        rent_per_m2=14,
        cities="Berlin Hamburg München Köln Frankfurt Stuttgart Düsseldorf Leipzig Dortmund Bremen Dresden Kiel",
        syllables="al ber dor eich fal gar hol ken lin mar nor ros stein tan wald bruck hau sel wed ohl",
        street_kinds=("straße", "weg", "allee"),
    ),
    Market(
        share=35,
        prefix="UK",
        currency="GBP",
        rent_per_m2=19,
        cities="London Manchester Birmingham Leeds Bristol Glasgow Liverpool Sheffield Edinburgh York",
        syllables="ash brom cal dun els farn gos hax ick kel lud mel ney ock pen rud sut thorn wick by",
        street_kinds=(" Road", " Street", " Lane"),
    ),
    Market(
        share=10,
        prefix="IN",
        currency="INR",
        rent_per_m2=600,
        cities="Mumbai Pune Bengaluru Hyderabad Chennai Kolkata",
        syllables="an bha cha dev gan ja kal lok ma nag pur ra shi tal van vi wad ko hi sar",
        street_kinds=(" Marg", " Road"),
    ),
)


@dataclass(frozen=True)
class District:
    market: Market
    city: str
    name: str
    postcode: str
    streets: tuple[str, ...]


def stock(size: int, seed: int) -> Iterator[Listing]:
    chance = Random(seed)
    weighted = [pair for market in MARKETS for pair in _districts(market, chance)]
    districts, weights = [district for district, _ in weighted], list(accumulate(weight for _, weight in weighted))
    prose = [sentence for listing in demo_listings() for sentence in sentences(listing.description)]
    for number in range(size):
        yield _listing(number, chance.choices(districts, cum_weights=weights)[0], prose, chance)


def invented_name(market: Market, chance: Random, syllables: int) -> str:
    return "".join(chance.choices(market.syllables.split(), k=syllables)).capitalize()


def _districts(market: Market, chance: Random) -> Iterator[tuple[District, float]]:
    """A city's share of the listings falls with its rank, so Berlin alone has a tenth."""
    towns = (invented_name(market, chance, 4) for _ in range(_TOWNS_PER_MARKET))
    for rank, city in enumerate([*market.cities.split(), *towns], start=1):
        count = max(_FEWEST_DISTRICTS, _MOST_DISTRICTS // rank)
        for _ in range(count):
            streets = tuple(
                invented_name(market, chance, 3) + chance.choice(market.street_kinds)
                for _ in range(_STREETS_PER_DISTRICT)
            )
            postcode = str(chance.randint(10_000, 99_999))
            yield (
                District(market, city, invented_name(market, chance, 3), postcode, streets),
                market.share / rank / count,
            )


def _listing(number: int, district: District, prose: list[str], chance: Random) -> Listing:
    market, kind = district.market, chance.choices(list(KINDS), list(KINDS.values()))[0]
    family = family_of(kind) or "home"
    bedrooms = None if family != "home" else 1 if kind == "studio" else chance.choice((1, 1, 2, 2, 2, 3, 3, 4, 5))
    area = round((bedrooms or chance.randint(1, 12)) * chance.uniform(22, 48), 1)
    is_rent = family != "land" and chance.random() < 0.6
    rent = area * market.rent_per_m2 * chance.uniform(0.6, 1.6)
    price = Decimal(round(rent) if is_rent else int(round(rent * 300, -3)))
    features = [label(name, "en") for name in chance.sample(FEATURES, chance.randint(0, 4))]
    tram = f"The {invented_name(market, chance, 3)} tram stop is {chance.randint(50, 900)} m away."
    return Listing(
        id=f"{market.prefix}-{200_001 + number}",
        status=chance.choices(list(_STATUSES), list(_STATUSES.values()))[0],
        title=_title(district, kind, bedrooms, features, chance),
        family=family,
        property_type=kind,
        offer_type="rent" if is_rent else "sale",
        price=price if chance.random() < 0.98 else None,
        currency=market.currency,
        deposit=price * 3 if is_rent else None,
        address=f"{chance.choice(district.streets)} {chance.randint(1, 200)}",
        locality=district.name,
        city=district.city,
        postcode=district.postcode,
        area_m2=None if family == "land" else area,
        plot_m2=area if family == "land" else None,
        rooms=bedrooms + 1 if bedrooms and market.currency == "EUR" else None,
        bedrooms=bedrooms,
        floor=chance.randint(0, 7),
        year_built=chance.randint(1890, 2025),
        furnishing=chance.choice((None, "unfurnished", "unfurnished", "furnished", "semi_furnished")),
        pets=chance.choice((None, "yes", "no", "on_request")),
        available_from=FIRST_DAY + timedelta(chance.randint(0, 365)) if is_rent else None,
        features=features or [label("shower", "en")],
        description=" ".join([tram, *chance.sample(prose, 5)]),
        source=f"office-{chance.randint(1, 12)}",
    )


def _title(district: District, kind: str, bedrooms: int | None, features: list[str], chance: Random) -> str:
    what = f"{bedrooms} bedroom {kind}" if bedrooms else kind
    if chance.random() < _NAMED:
        return f"{what.capitalize()} at {invented_name(district.market, chance, 4)} {chance.choice(_BUILDINGS)}"
    having = f" with {features[0]}" if features else ""
    return f"{chance.choice(_PRAISE)} {what}{having} in {district.name}"
