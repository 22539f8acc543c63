"""Tells the words around a question from a condition that could not be applied."""

from functools import cache

from babel import Locale

from mansard.domain.offers.questions.tokens import Tokens
from mansard.language.glossary import read_terms
from mansard.language.text import fold

_NOUNS = ("word", "concept", "unsupported", "currency", "filler")
_LONGEST_ASIDE = 3
# These lead to a wish whatever follows: "with …", "near …", "only …".
_LEADS = ("with", "near", "mention", "not", "only")
# Glossary roles of what a property has or is.
_ATTRIBUTES = ("thing", "quality", "place", "term")


def drop_asides(tokens: Tokens) -> None:
    """In "for our Dublin investor" or "my office", the nouns are the asker's and say nothing of the offers."""
    for at in tokens.unused("own"):
        tokens[at].kind = "filler"
        for position in range(at + 1, at + 1 + _LONGEST_ASIDE):
            token = tokens[position]
            is_filler = token.kind == "filler" and not token.text.isupper()  # "US"
            if token.kind not in _NOUNS or is_filler or token.detail in ("pets", "parking"):
                break
            token.kind, token.detail = "filler", ""
    _drop_preamble(tokens)
    for at in tokens.unused("unsupported"):
        # "Before lunch" is no date, and "small" adds nothing to "up to 45 m²".
        is_undated = tokens[at].detail == "time" and tokens[at + 1].kind != "number"
        is_measured = tokens[at].detail == "size" and any(t.detail in ("m2", "sqft", "m") for t in tokens.items)
        if is_undated or is_measured:
            tokens[at].kind = "filler"


def _drop_preamble(tokens: Tokens) -> None:
    """An opening such as "I'm putting a deck together." asks for no deck."""
    end = next((at for at, token in enumerate(tokens.items[:-1]) if token.text == "."), 0)
    opening = tokens.items[:end]
    kinds = {token.kind for token in opening}
    if {"filler", "word"} <= kinds <= {"filler", "word", "concept"} and opening[0].kind == "filler":
        for token in opening:
            token.kind, token.detail = "filler", ""


def is_condition(tokens: Tokens, first: int, last: int) -> bool:
    """Whether words that no offer mentions stand where a wish would, or name something that a property has."""
    if any(
        token.kind in _LEADS or token.kind in ("unsupported", "concept") for token in tokens.items[first : last + 1]
    ):
        return True
    if tokens[tokens.seek(first, -1)].kind in _LEADS:
        return True
    if any(token.detail == "purpose" for token in tokens.items[max(first - 2, 0) : first]):
        return False
    before, after = tokens[first - 1], tokens[last + 1]
    if before.kind == "stop" and after.kind in ("edge", "stop"):
        return True
    describes = after.kind in ("concept", "studio", "rooms") or after.detail == "items"
    return describes or any(term.role in _ATTRIBUTES for term in read_terms(tokens.quote(first, last)))


@cache
def languages_and_countries() -> frozenset[str]:
    """ "The page is in German" and "a colleague from the USA" name no district."""
    locales = [Locale(code) for code in ("en", "de", "ru")]
    names = (name for locale in locales for name in (*locale.languages.values(), *locale.territories.values()))
    return frozenset({*map(fold, names), "usa", "uk", "uae", "сша"})
