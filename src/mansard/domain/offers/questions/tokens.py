"""A question as a row of tagged tokens, which the readers use up."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from mansard.domain.offers import terms
from mansard.domain.offers.questions import lexicon
from mansard.language.money import find_money
from mansard.language.numbers import find_numbers
from mansard.language.text import fold

URL = re.compile(r"https?://[^\s<>\"«»]*[^\s<>\"«».,;:!?)\]']", re.IGNORECASE)
_QUOTED = re.compile(r"[\"“„«]([^\"“”„«»]{1,100})[\"”“»]|(?<!\w)['‘]([^'‘’]{1,100})['’](?!\w)")
_DIGIT_THEN_WORD = re.compile(r"(?<=\d)(?=[^\W\d_]{2})(?!st\b|nd\b|rd\b|th\b)|(?<=[^\W\d_]{3})(?=\d{2})")
_CLAUSE_MARKS = ",;?!:()"
_LONGEST_PHRASE = 5


@dataclass
class Token:
    """`kind` is a vocabulary tag, or number, quote, concept, word or stop; `detail` is the tag's second part."""

    kind: str
    detail: str
    text: str
    start: int
    end: int
    value: Decimal = Decimal(0)
    languages: frozenset[str] = frozenset()
    used: bool = False


_NOTHING = Token("edge", "", "", 0, 0)


class Tokens:
    def __init__(self, text: str, in_offers: Callable[[str], bool], local_currency: str | None = None) -> None:
        """`in_offers` protects a place name from being corrected; `local_currency` settles "dollars"."""
        self.text = _DIGIT_THEN_WORD.sub(" ", URL.sub(" ", text)).replace("–", "-").replace("—", " - ")
        pieces: list[Token] = []
        for piece in _pieces(self.text):
            is_place = pieces and pieces[-1].detail in ("in", "в") and piece.text.istitle()
            pieces += [piece] if is_place else _respelt(piece, in_offers)
        self.items = _with_rates(list(_tagged(pieces, self.text, local_currency)))

    def __getitem__(self, at: int) -> Token:
        return self.items[at] if 0 <= at < len(self.items) else replace(_NOTHING)

    def unused(self, *kinds: str) -> Iterator[int]:
        return (at for at, token in enumerate(self.items) if token.kind in kinds and not token.used)

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self.items)

    def seek(self, at: int, step: int, over: Sequence[str] = ("filler",), reach: int = 5) -> int:
        """The position of the nearest token before or after `at` that is not of a kind to step over."""
        at += step
        while self[at].kind in over and (reach := reach - 1):
            at += step
        return at

    def use(self, *positions: int) -> None:
        for at in positions:
            self[at].used = True

    def quote(self, first: int, last: int) -> str:
        return self.text[self[first].start : self[last].end]

    def votes(self) -> Counter[str]:
        return Counter(language for token in self.items if len(token.languages) == 1 for language in token.languages)


def _pieces(text: str) -> list[Token]:
    found = [Token("quote", "", (m[1] or m[2]).strip(), m.start(), m.end()) for m in _QUOTED.finditer(text)]
    rest = _blanked(text, found)
    for number in find_numbers(rest, words=True):
        written = rest[number.start : number.end]
        found.append(Token("number", "", written, number.start, number.end, number.value))
    rest = _blanked(text, found)
    found += [Token("word", fold(m[0]), m[0], m.start(), m.end()) for m in lexicon.PIECE.finditer(rest)]
    pieces = sorted(found, key=lambda token: token.start)
    # The dot of "max. 900" or "кв. м" ends nothing.
    return [
        piece
        for before, piece in zip([_NOTHING, *pieces], pieces, strict=False)
        if piece.text != "." or not _is_abbreviation(before)
    ]


def _is_abbreviation(token: Token) -> bool:
    return len(token.text) <= 4 if token.kind == "word" else token.kind == "number" and token.text.endswith("тыс")


def _blanked(text: str, tokens: Sequence[Token]) -> str:
    for token in tokens:
        text = text[: token.start] + "\n" * (token.end - token.start) + text[token.end :]
    return text


def _respelt(piece: Token, in_offers: Callable[[str], bool]) -> list[Token]:
    word = piece.detail
    if piece.kind != "word" or not word.isalpha() or lexicon.is_known(word):
        return [piece]
    for head in lexicon.compound_heads():
        if word.endswith(head) and len(word) > len(head) + 2:
            cut = piece.end - len(head)
            first = replace(piece, detail=word[: -len(head)], text=piece.text[: -len(head)], end=cut)
            return [first, replace(piece, detail=head, text=piece.text[-len(head) :], start=cut)]
    if terms.concept_of(word) or terms.cities_in(piece.text) or in_offers(word) or _currency(piece.text, None):
        return [piece]
    return [replace(piece, detail=lexicon.corrected(word) or word)]


def _tagged(pieces: list[Token], text: str, local_currency: str | None) -> Iterator[Token]:
    at = 0
    while at < len(pieces):
        ahead = pieces[at : at + _LONGEST_PHRASE]
        if ahead[0].kind != "word":
            length, token = 1, ahead[0]
        else:
            length, tag, languages = _meaning(ahead, local_currency)
            kind, _, detail = tag.partition(".")
            start, end = ahead[0].start, ahead[length - 1].end
            token = Token(kind, detail, text[start:end], start, end, languages=languages)
        yield token
        at += length


def _meaning(ahead: list[Token], local_currency: str | None) -> tuple[int, str, frozenset[str]]:
    words = [piece.detail for piece in ahead]
    phrases = lexicon.phrases_at(words)
    listed = len(phrases[0].words) if phrases else 0
    for length in range(min(3, len(ahead)), listed, -1):
        if not all(words[:length]):
            continue
        if concept := terms.concept_of(" ".join(words[:length]).replace(" - ", "-")):
            return length, "studio" if concept == "studio" else f"concept.{concept}", frozenset()
        written = ahead[0].text if length == 1 and ahead[0].text.isupper() else " ".join(words[:length])
        if currency := _currency(written, local_currency):
            return length, f"currency.{currency}", frozenset()
    if phrases:
        return listed, phrases[0].tag, frozenset(p.language for p in phrases if len(p.words) == listed)
    if words[0].isalpha():
        return 1, "word", frozenset()
    return 1, "stop" if words[0] in f"{_CLAUSE_MARKS}." else "filler", frozenset()


def _currency(name: str, local_currency: str | None) -> str | None:
    """Asks the money parser what an amount with this mark would be in."""
    if len(name) == 1 and name.isascii() and name.isalpha():
        return None
    probe = f"500 {name}"
    read = find_money(probe, words=False)
    if "/" not in name and any(money.currency and money.end == len(probe) and not money.period for money in read):
        return find_money(probe, currency=local_currency, words=False)[0].currency
    return None


def _with_rates(tokens: list[Token]) -> list[Token]:
    """Join "per" and an area unit into one token."""
    joined: list[Token] = []
    for token in tokens:
        is_area = token.kind == "unit" and token.detail in ("m2", "m", "sqft")
        if is_area and joined and joined[-1].kind in ("per", "by"):
            joined[-1] = replace(joined[-1], kind="per_m2", detail=token.detail, end=token.end)
        else:
            if joined and (joined[-1].kind, joined[-1].detail) == ("around", "place") and token.kind != "number":
                joined[-1].kind = "in"
            joined.append(token)
    return joined
