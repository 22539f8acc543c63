"""Which market a message is about."""

import re
from dataclasses import dataclass
from functools import cache

from mansard.domain.broker_messages.vocabulary import data
from mansard.language.lexicon import Lexicon, listed
from mansard.language.phrases import Phrases
from mansard.language.places import city_mentions, country_of

_START = re.compile(r"(?<![^\W\d])[^\W\d]|[^\w\s]")
_LAKH_SHORTHAND = re.compile(r"\d ?[lL]\b|\d,\d\d,\d{3}")
_LANGUAGES = {"de": "DE", "hi": "IN"}
_SYMBOL, _WORD, _PLACE = 6, 2, 3


@dataclass(frozen=True)
class Market:
    code: str | None = None
    currency: str | None = None
    locale: str | None = None
    area_unit: str | None = None
    rate_period: str | None = None
    sale_from: int | None = None
    rent_below: int | None = None
    rent_rate_below: int = 0
    scales: tuple[int, ...] = (1, 1000, 100_000, 1_000_000)
    smallest_rent: int = 1000
    smallest_sale: int = 10_000
    shown_at: tuple[int, int] | None = None
    """The words that show it, if any do."""


def market_of(flat: str, language: str, given: str | None) -> Market:
    signs = [(_LANGUAGES[language], _WORD, 0, len(flat))] if language in _LANGUAGES else []
    for start in _START.finditer(flat):
        if term := _signs().after(flat, start.start()):
            signs.append((term.meaning, _SYMBOL if start[0] in "₹€£$" else _WORD, term.start, term.end))
    signs += [("IN", _WORD, *match.span()) for match in _LAKH_SHORTHAND.finditer(flat)]
    for place in (*city_mentions(flat), *localities().find(flat)):
        signs.append((country_of(place.name.partition("/")[0]) or "", _PLACE, place.start, place.end))
    points = {code: sum(sign[1] for sign in signs if sign[0] == code) for code in data("markets")}
    best = max(points, key=lambda code: (points[code], code == given))
    code = best if points[best] else given
    if code not in data("markets"):
        return Market(code)
    entry = {key: value for key, value in data("markets")[code].items() if key not in ("signs", "smallest", "scales")}
    strongest = max((sign for sign in signs if sign[0] == code), key=lambda sign: sign[1], default=None)
    smallest = data("markets")[code]["smallest"]
    return Market(
        code,
        **entry,
        scales=tuple(data("markets")[code]["scales"]),
        smallest_rent=smallest["rent"],
        smallest_sale=smallest["sale"],
        shown_at=strongest[2:] if strongest else None,
    )


@cache
def localities() -> Phrases:
    """Each is named "city/locality"."""
    known = data("places")["localities"].items()
    return Phrases({f"{city}/{name}": [name] for city, names in known for name in listed(names)})


@cache
def _signs() -> Lexicon[str]:
    return Lexicon.of({code: market["signs"] for code, market in data("markets").items()})
