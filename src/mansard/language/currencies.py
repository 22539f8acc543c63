"""Currency symbols, codes and words, and which currency an ambiguous one means."""

from collections import defaultdict
from decimal import Decimal
from functools import cache

from mansard.language.data import VOCABULARY, load_yaml
from mansard.language.lexicon import Lexicon, flatten, listed
from mansard.language.locales import Conventions, conventions

# Ends the candidates of a sign such as "R" or "Ft", which is also an everyday abbreviation.
_ONLY_AT_HOME = "?"
_UNMISTAKABLE_AMOUNT = 10_000


def find_currencies(text: str, locale: str | None = None) -> list[str]:
    """The currencies that a text names, with or without an amount: "now in euros" gives ["EUR"]."""
    flat, local = flatten(text), conventions(locale)
    found: list[str] = []
    end = 0
    for position in range(len(flat)):
        inside_word = (
            position > 0 and flat[position - 1].isalpha() and flat[position].isalpha() and flat[position] < "\u0e00"
        )
        if position >= end and not inside_word and (sign := currency_signs(leading=False).after(flat, position)):
            end = sign.end
            if code := settle_currency(sign.meaning, local, None, Decimal()):
                found.append(code)
    return list(dict.fromkeys(found))


def settle_currency(
    candidates: tuple[str, ...], local: Conventions, default: str | None, amount: Decimal
) -> str | None:
    for code in (default, local.currency):
        if code in candidates:
            return code
    return None if candidates[-1] == _ONLY_AT_HOME and amount < _UNMISTAKABLE_AMOUNT else candidates[0]


@cache
def currency_codes() -> frozenset[str]:
    data = load_yaml(VOCABULARY / "currencies.yaml")
    return frozenset([*data["currencies"], *data["other_codes"].split()])


@cache
def currency_signs(leading: bool) -> Lexicon[tuple[str, ...]]:
    """What may stand before a figure, or after it, with the currencies it can mean, likeliest first."""
    data = load_yaml(VOCABULARY / "currencies.yaml")
    candidates: dict[str, list[str]] = defaultdict(list)
    for code in sorted(currency_codes()):
        candidates[code.lower() if code.lower() in data["any_case"].split() else code].append(code)
    for code, entry in data["currencies"].items():
        for place in ("either", "before" if leading else "after"):
            for term in listed(entry.get(place, "")):
                candidates[term].append(code)
    for term, codes in data["shared"].items():
        for spelling in listed(term):
            candidates[spelling] = codes.split()
    for term in listed(data["only_at_home"]):
        if term in candidates:
            candidates[term].append(_ONLY_AT_HOME)
    return Lexicon((term, tuple(codes)) for term, codes in candidates.items())
