"""Figures written in digits, with the multipliers that follow them: "1.250,50", "12,5 млн", "1億2000万"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache

from mansard.language.currencies import currency_signs
from mansard.language.data import VOCABULARY, load_yaml
from mansard.language.lexicon import Lexicon, Term, is_word_letter, listed
from mansard.language.locales import Conventions

MAX_DIGITS = 18

_DIGIT = re.compile(r"[0-9]")
_SPACED = re.compile(r"[1-9][0-9]{0,2}(?:(?:[ \u00a0]{1,2}|')[0-9]{3}){1,5}(?![0-9])(?:[.,][0-9]{1,2}(?![0-9]))?")
_PLAIN = re.compile(r"[0-9]+(?:[.,][0-9]+){0,6}")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,])(?:[0-9]{2,3}\1)*[0-9]{3}(?:(?!\1)[.,]([0-9]+))?")
_COLON_DECIMALS = re.compile(r":([0-9]{1,2})(?![0-9])")
_SHORT_TAIL = re.compile(r" ?([0-9],[0-9]{3}|[0-9]{1,4})(?![0-9]|[.,][0-9])")
_NAME_PREFIX = re.compile(r"(?:\b[A-Z]{2,5}-|#|№ ?)$")
_FRACTIONS = {"½": Decimal("0.5"), "¼": Decimal("0.25"), "¾": Decimal("0.75")}


@dataclass(frozen=True, slots=True)
class Numeral:
    value: Decimal
    start: int
    end: int
    scale: int = 1
    """The largest multiplier in it."""
    if_grouped: Decimal | None = None
    """For "1.200" read as a decimal by its locale: what it is if the mark groups thousands after all."""
    in_name: bool = False
    """Part of a word or an id, as in "m2" and "HH-1001", unless that word turns out to be a currency."""


def scan(flat: str, local: Conventions) -> Iterator[Numeral]:
    """Every numeral of a flattened text, in order."""
    position = 0
    while digit := _DIGIT.search(flat, position):
        numeral = _read_digits(flat, digit.start(), local)
        if numeral is None:
            # A date, a version or a list such as "1,2,3": each run of digits stands alone.
            run = _PLAIN.match(flat, digit.start())
            assert run
            for part in re.finditer("[0-9]+", run.group()):
                if len(part.group()) <= MAX_DIGITS:
                    yield Numeral(Decimal(part.group()), run.start() + part.start(), run.start() + part.end())
            position = run.end()
            continue
        numeral = _with_multipliers(flat, numeral, local)
        yield replace(numeral, in_name=True) if _is_in_name(flat, numeral.start) else numeral
        position = numeral.end


def scaled(numeral: Numeral, multiplier: Term[int]) -> Numeral:
    value = tidy(numeral.value * multiplier.meaning)
    return Numeral(value, numeral.start, multiplier.end, numeral.scale * multiplier.meaning)


def tidy(value: Decimal) -> Decimal:
    """1250000 rather than 1250000.00."""
    return Decimal(int(value)) if value == int(value) else value


@cache
def multipliers(language: str | None) -> Lexicon[int]:
    data = load_yaml(VOCABULARY / "multipliers.yaml")
    tables = (data["everywhere"], data["by_language"].get(language, {}))
    return Lexicon(
        {term: scale for table in tables for scale, terms in table.items() for term in listed(terms)}.items()
    )


def _read_digits(flat: str, start: int, local: Conventions) -> Numeral | None:
    spaced = _SPACED.match(flat, start)
    if spaced and _spaces_group(flat, spaced, local):
        return Numeral(Decimal(re.sub("[ \u00a0']", "", spaced.group()).replace(",", ".")), start, spaced.end())
    match = _PLAIN.match(flat, start)
    if match is None or len(match.group()) > MAX_DIGITS + 6:
        return None
    written, end = match.group(), match.end()
    if written.isdigit():
        if (colon := _COLON_DECIMALS.match(flat, end)) and _multiplier(flat, colon.end(), local):
            return Numeral(Decimal(f"{written}.{colon[1]}"), start, colon.end())
        fraction = _FRACTIONS.get(flat[end : end + 1], 0)
        return Numeral(Decimal(written) + fraction, start, end + bool(fraction))
    marks = written.count(".") + written.count(",")
    grouped = _GROUPED.fullmatch(written)
    if grouped is None:
        return Numeral(Decimal(written.replace(",", ".")), start, end) if marks == 1 else None
    whole = Decimal(written.replace(grouped[1], "").replace(",", "."))
    if marks > 1:
        return Numeral(whole, start, end)
    as_decimal = Decimal(written.replace(",", "."))
    if multiplier := _multiplier(flat, end, local):
        # Nobody counts millions in thousands: "1.125 cr" and "1,250 млн" are decimals, "1,250万" is not.
        is_decimal = multiplier.meaning >= 10**6 or grouped[1] == (local.decimal_mark or ".")
        is_decimal = is_decimal and not (
            multiplier.meaning == 10**6 and grouped[1] == "." and local.decimal_mark == ","
        )
        return Numeral(as_decimal if is_decimal else whole, start, end)
    if grouped[1] == local.decimal_mark:
        return Numeral(as_decimal, start, end, if_grouped=whole)
    return Numeral(whole, start, end)


def _spaces_group(flat: str, spaced: re.Match[str], local: Conventions) -> bool:
    """Whether "12 500" is one number. In "floor 5/9 120 000" and in English "sector 85 200 gaj" it is two."""
    if _is_in_name(flat, spaced.start()) and flat[spaced.start() - 1] in "mм":
        return False
    if re.fullmatch("[0-9]/", flat[max(0, spaced.start() - 2) : spaced.start()]) and " 0" not in spaced.group()[:5]:
        return False
    if (
        local.decimal_mark != "."
        or " " not in spaced.group()
        or " 0" in spaced.group()
        or spaced.group().count(" ") > 1
    ):
        return True
    if spaced.start() == 0 or currency_signs(leading=False).after(flat, spaced.end()):
        return True
    ends_phrase = not flat[spaced.end() : spaced.end() + 2].strip()[:1].isalpha()
    return ends_phrase and currency_signs(leading=True).before(flat, spaced.start()) is not None


def _is_in_name(flat: str, start: int) -> bool:
    before = flat[max(0, start - 7) : start]
    if is_word_letter(before[-1:]):
        return not (before[-1] in "xXх" and before[:-1].rstrip()[-1:].isdigit())
    return before[-1:] in ("-", "#", "№", " ") and _NAME_PREFIX.search(before) is not None


def _multiplier(flat: str, position: int, local: Conventions) -> Term[int] | None:
    if position >= len(flat):
        return None
    position += flat.startswith(("(万", "(萬"), position)
    term = multipliers(local.language).after(flat, position)
    if term is None or term.meaning == 0:
        return None
    # One letter is a multiplier only when nothing hangs on it: not in "80 M2", "2 L-shaped" or "L&L".
    hangs_on = re.match(r"[0-9²³&]|-[^\W\d]", flat[term.end : term.end + 2])
    return None if term.end - term.start == 1 and is_word_letter(flat[term.start]) and hangs_on else term


def _with_multipliers(flat: str, first: Numeral, local: Conventions) -> Numeral:
    """Read on through "1 cr 60 lakh", "2千万" and "5억 3,000"."""
    parts: list[Numeral] = []
    part: Numeral | None = first
    while part and (term := _multiplier(flat, part.end, local)):
        ideographic = not is_word_letter(flat[term.start])
        if parts and not ideographic and (term.end - term.start == 1 or part.value * term.meaning >= parts[-1].scale):
            break
        while term and term.meaning > part.scale:
            while parts and parts[-1].scale < term.meaning:
                part = replace(part, value=part.value + parts.pop().value)
            part = replace(scaled(part, term), scale=term.meaning)
            term = _multiplier(flat, part.end, local)
        if parts and part.value >= parts[-1].scale:
            break
        parts.append(part)
        next_start = part.end + (flat[part.end : part.end + 1] in (" ", "\u00a0"))
        follows = _DIGIT.match(flat, next_start) and part.value % part.scale == 0
        part = _read_digits(flat, next_start, local) if follows else None
    if not parts:
        return first
    if tail := _tail(flat, parts):
        parts.append(tail)
    return Numeral(tidy(sum((part.value for part in parts), Decimal())), first.start, parts[-1].end, parts[0].scale)


def _tail(flat: str, parts: list[Numeral]) -> Numeral | None:
    """What follows the last multiplier without one of its own: "8万5000円", "2tỷ5", and Korean "5억 3,000"."""
    last = parts[-1]
    after_eok = "억" in flat[parts[0].start : parts[0].end]
    if after_eok and last.scale == 1000:
        return Numeral(last.value * 9999, last.end, last.end)
    tail = _SHORT_TAIL.match(flat, last.end)
    if tail is None or last.value % last.scale:
        return None
    digits, following = tail[1].replace(",", ""), flat[tail.end() : tail.end() + 1]
    if following.isalpha() and following not in "円元원":
        return None
    if after_eok and len(parts) == 1:
        return Numeral(Decimal(digits) * 10_000, tail.start(), tail.end()) if len(digits) > 2 else None
    if tail.group().startswith(" "):
        return None
    if len(digits) == 1 or is_word_letter(flat[last.end - 1]):
        return Numeral(Decimal(f"0.{digits}") * last.scale, tail.start(), tail.end())
    return Numeral(Decimal(digits), tail.start(), tail.end())
