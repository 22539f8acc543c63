"""A message as a row of fixed-shape facts, figures, known terms and unknown words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cache
from itertools import pairwise

from mansard.domain.broker_messages.markets import Market
from mansard.domain.broker_messages.vocabulary import Tags, data, guess, guess_pair, lexicon
from mansard.language.area import Area, find_areas
from mansard.language.dates import find_dates
from mansard.language.money import Money, Period, find_money
from mansard.language.numbers import Number, find_numbers
from mansard.language.text import words

HIDDEN = "\x1f"
LIST_NUMBER = re.compile(
    r"(?im)^[ *]*(?:\d{1,2}[.)](?= (?!og\b|etage|stock|ober)|\*)|\d{1,2}\))|\d\ufe0f?\u20e3|(?<= )\d\)"
)
_WORD = re.compile(r"(?:[^\W\d_]|[\u0900-\u0963])+|[@'/]")
_JOINING_HYPHEN = re.compile(r"(?<=[^\W\d])-(?=[^\W\d])|(?<=\d)-(?=[^\W\d])|(?<=\.)-(?=[^\W\d])|_")
_ORDINAL_ENDING = re.compile(r"(?i)(?:st|nd|rd|th| th|v[ie]n?|va|वीं|वी|वें|वा)(?![a-z])")
_NOT_MILLIONS = re.compile(r"(?<=\d)( ?)M\b")
_PERIODS: dict[str, Period] = {"months": "month", "weeks": "week", "years": "year"}
_LARGEST_FLAT_SQFT = 9000
_LONGEST_TERM_IN_MONTHS = 120


@dataclass
class Token:
    start: int
    end: int
    tags: Tags = field(default_factory=dict)
    number: Decimal | None = None
    form: str = ""
    """Of a figure: money, area, ordinal, bare, or a unit such as months."""
    money: Money | None = None
    area: Area | None = None
    label: str | None = None
    """What a figure is, by the word bound to it."""
    partner: "Token | None" = field(default=None, repr=False, compare=False)
    corrects: bool = False
    denied: bool = False
    used: bool = False

    @property
    def cue(self) -> str | None:
        return self.tags.get("cue")

    @property
    def is_unknown(self) -> bool:
        return not self.tags and self.number is None


def tokenize(flat: str, market: Market, locale: str | None, today: date | None, expects_date: bool) -> list[Token]:
    text = LIST_NUMBER.sub(lambda match: " " * len(match[0]), flat)
    tokens: list[Token] = []
    for pattern, entry in _patterns():
        if market.code in entry.get("markets", [market.code]):
            for match in list(pattern.finditer(text)):
                stated = {name: value.strip() for name, value in match.groupdict().items() if value}
                end = match.start() if entry.get("keeps_text") else match.end()
                tags = stated | entry.get("states", {}) or {"cue": "chatter"}
                tokens.append(Token(match.start(), end, tags))
                text = _hidden(text, match.start(), end)
    for found in find_dates(text, locale, today):
        if expects_date or set(words(text[max(0, found.start - 22) : found.start + 3])) & set(
            data("kinds")["available_from"]
        ):
            tokens.append(Token(found.start, found.end, {"available_from": found.value}))
            text = _hidden(text, found.start, found.end)
    if market.code == "IN":
        text = _NOT_MILLIONS.sub(r"\1m", text)
    figures = list(_figures(_with_spoken_hundreds(text, locale), locale))
    text = _JOINING_HYPHEN.sub(" ", text)
    for figure in figures:
        # "900 € warm pro Monat" and "£120 pppw" hold their label inside the amount.
        inner = [term.tags for term in _terms(text[figure.start : figure.end], False)] if figure.money else []
        figure.label = next((tags["label"] for tags in inner if tags.get("label") in ("rent", "total_rent")), None)
        figure.tags = next(({"per_person": True} for tags in inner if tags.get("cue") == "per_person"), {})
        if figure.form == "bare" and (ending := _ORDINAL_ENDING.match(text, figure.end)):
            figure.form, figure.end = "ordinal", ending.end()
        text = _hidden(text, figure.start, figure.end)
    row = sorted([*tokens, *figures, *_terms(text, market.code == "DE")], key=lambda token: (token.start, token.end))
    return _with_units(row, flat, market)


def _hidden(text: str, start: int, end: int) -> str:
    return text[:start] + HIDDEN * (end - start) + text[end:]


def _with_spoken_hundreds(text: str, locale: str | None) -> str:
    """ "twelve fifty" is 1250, and "four fifty thousand" 450,000."""
    spoken = [number for number in find_numbers(text, locale, words=True) if text[number.start].isalpha()]
    for first, second in pairwise(spoken):
        if first.value > 1000 and first.value % 100:
            # In "two crore twelve fifty square feet" the price has taken the area's first word.
            first = Number(first.value % 100, text.rfind(" ", 0, first.end) + 1, first.end)
        scale = 1000 if second.value >= 10_000 and second.value % 1000 == 0 else 1
        is_pair = first.value in range(1, 100) and second.value / scale in range(10, 100)
        if is_pair and text[first.end : second.start] == " " and text[first.start].isalpha():
            digits = f"{first.value * 100 + second.value / scale:.0f}{'k' if scale > 1 else ''}"
            text = text[: first.start] + f";{digits.zfill(second.end - first.start - 1)}" + text[second.end :]
    return text


def _figures(text: str, locale: str | None) -> Iterator[Token]:
    # In "3br2ba" the second figure is no part of a name.
    for joint in re.finditer(r"(?i)\d ?(?:bhk|br|bd|bed)(?=\d)|\b(?:rent|dep|price|carpet|km|nk|kp)(?=\d)", text):
        text = _hidden(text, joint.end() - 1, joint.end())
    areas = find_areas(text, locale)
    for size in list(areas):
        # After a home's rent, SF is semi-furnished.
        if text[size.end - 2 : size.end].lower() == "sf" and size.value > _LARGEST_FLAT_SQFT and "bhk" in text.lower():
            areas.remove(size)
            text = _hidden(text, size.end - 2, size.end)
    for money in find_money(text, locale):
        area = next((area for area in areas if area.start < money.end and money.start < area.end), None)
        if area and (money.currency or money.per_area):
            areas.remove(area)
            unit, end = money.per_area or area.unit, max(money.end, area.end)
            money = Money(money.amount, money.currency, money.period, unit, money.start, end)
        elif area:
            continue
        yield Token(money.start, money.end, number=money.amount, form="money", money=money)
        text = _hidden(text, money.start, money.end)
    for area in areas:
        yield Token(area.start, area.end, number=area.value, form="area", area=area)
        text = _hidden(text, area.start, area.end)
    for number in find_numbers(text, locale, words=True):
        yield Token(number.start, number.end, number=number.value, form="bare")


def _terms(text: str, compounds: bool) -> Iterator[Token]:
    position = 0
    while word := _WORD.search(text, position):
        term = lexicon().after(text, word.start())
        position = term.end if term else word.end()
        if position == word.end() and (mistyped := _mistyped_pair(text, word)):
            position = mistyped.end
            yield mistyped
        elif term:
            yield Token(term.start, term.end, dict(term.meaning))
        elif word[0] != "/":
            tags = guess(word[0]) or {}
            if compounds and (counted := re.match(r"(?i)(ein|zwei|drei|vier|fünf|sechs)(?:zimmer|raum)", word[0])):
                count = find_numbers(counted[1].lower().replace("ein", "eins"), "de", words=True)[0].value
                tags = {**tags, "rooms": count}
            yield Token(*word.span(), dict(tags))


def _mistyped_pair(text: str, first: re.Match[str]) -> Token | None:
    second = _WORD.match(text, first.end() + 1) if text.startswith(" ", first.end()) else None
    if second and len(first[0]) > 1 and not lexicon().after(text, second.start()):
        tags = guess_pair(first[0], second[0])
        return Token(first.start(), second.end(), dict(tags)) if tags else None
    return None


def _with_units(row: list[Token], flat: str, market: Market) -> list[Token]:
    """Join "3" and "months", and make "third" a figure."""
    joined: list[Token] = []
    for token in row:
        last = joined[-1] if joined and not flat[joined[-1].end : token.start].strip(" -") else None
        count = last.number if last and last.form == "bare" else None
        if "ordinal" in token.tags:
            token.number, token.form = Decimal(token.tags.pop("ordinal")), "ordinal"
            if last and count and count >= 20 and count % 10 == 0 and flat[last.start].isalpha():
                token.number, token.start = token.number + count, joined.pop().start
        unit = token.tags.get("measure")
        if market.code == "DE" and count in range(1, 7) and token.tags.get("label") == "rent":
            unit = "months"  # "Kaution 3 KM"
        if unit:
            token.tags = {"cue": "chatter"}
        if (
            last
            and last.number
            and unit in _PERIODS
            and last.form in ("bare", "money")
            and last.number > _LONGEST_TERM_IN_MONTHS
        ):
            money = last.money or Money(last.number, None, None, None, last.start, last.end)
            period = _PERIODS[unit]
            last.money = Money(
                money.amount, money.currency, money.period or period, money.per_area, last.start, token.end
            )
            last.form, last.end = "money", token.end
        elif last and unit and count is not None:
            last.form, last.end = unit, token.end
        elif last and unit in ("months", "weeks") and flat[last.start : last.end].lower() in ("a", "ek", "eine"):
            joined[-1] = Token(last.start, token.end, number=Decimal(1), form=unit)
        elif last and last.form in ("months", "weeks") and flat[token.start : token.end].lower() in ("'", "s", "rent"):
            # "5 weeks' rent" is a length of time. In "deposit 3 months rent 85k" the word also leads on.
            joined += [token] if re.match(r"[ :-]*(?:[\d₹£$]|rs\b)", flat[token.end : token.end + 6], re.I) else []
            last.end = last.end if joined[-1] is token else token.end
        else:
            joined.append(token)
    return joined


@cache
def _patterns() -> list[tuple[re.Pattern[str], Tags]]:
    return [(re.compile(entry["re"], re.I), entry) for entry in data("patterns")]
