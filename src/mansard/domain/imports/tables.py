"""A table among the lines of a sheet: its header, its records, and the titles, notices and totals around them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import Any, NamedTuple

from mansard.domain.imports.cells import choice
from mansard.domain.imports.columns import Column, column, is_unit_label, known, looks_private, spaced
from mansard.domain.imports.headings import wording_of
from mansard.domain.imports.rows import IsHeading, Row
from mansard.errors import TooLargeError
from mansard.language.text import words

MAX_COLUMNS = 1000
HEADER_WITHIN = 30
_NOTICES_NAMED = 5
_FEWEST_COLUMNS_FOR_NOTICES = 3
_MOST_WORDS_OF_A_SUBHEADING = 6
_LONGEST_CAPTION = 300
_LONGEST_FIGURE = 30
_PRICES = ("price", "rent", "sale_price")
# An owner has a name and an address too, but none of these.
_OF_A_LISTING = ("id", "price", "offer_type", "bedrooms", "bathrooms", "rooms", "area", "living_area")
_NUMBER = re.compile(r"(?<![mt])\d")
_RULE = re.compile(r"[-=_*#:]{3,}")
_DIGIT = re.compile(r"\d")
_FIGURE = re.compile(r"[^\w]*\d[\d\W]*")

Line = tuple[int, Sequence[Any]]
"""A line's number and its cells."""


class Fit(NamedTuple):
    """How well a line would do as the header."""

    known_names: int
    width: int


def filled(cells: Sequence[Any]) -> list[str]:
    return [text for cell in cells if cell is not None and (text := str(cell).strip())]


def best_fit(lines: Iterable[Line], is_heading: IsHeading) -> Fit:
    return max((_fit(cells, is_heading) for _, cells in _top(lines)), default=Fit(0, 0))


def table_rows(lines: Iterator[Line], is_heading: IsHeading, notes: list[str], sheet: str = "") -> Iterator[Row]:
    top = _top(lines)
    if not top:
        return
    at = max(range(len(top)), key=lambda index: _fit(top[index][1], is_heading))
    header, below = top[at][1], top[at + 1 :]
    if len(filled(header)) > MAX_COLUMNS:
        raise TooLargeError(f"The file has more than {MAX_COLUMNS:,} columns")
    titles = filled(header)
    above = [cells for _, cells in reversed(top[:at])]
    if above and _are_groups(above[0], header) and not _is_title(above[0], header):
        header = _under_groups(above.pop(0), header, is_heading)
    elif below and _are_groups(header, below[0][1]) and _fills_gaps(header, below[0][1]):
        header = _under_groups(header, below.pop(0)[1], is_heading)
    captions = general = tuple(" ".join(filled(cells))[:_LONGEST_CAPTION] for cells in (*above, [sheet]))
    if below and all(map(is_unit_label, filled(below[0][1]))):
        units = chain(below.pop(0)[1], [None] * len(header))
        header = [" ".join(filled(pair)) for pair in zip(header, units, strict=False)]
    names = _column_names(header)
    notices, number = [], 0
    for line, cells in chain(below, lines):
        texts = filled(cells)
        if not texts or texts == titles:
            continue
        if len(titles) >= _FEWEST_COLUMNS_FOR_NOTICES and _is_notice(texts, len(titles)):
            notices.append(line)
            if len(texts) == 1 and len(texts[0].split()) <= _MOST_WORDS_OF_A_SUBHEADING:
                captions = (texts[0][:_LONGEST_CAPTION], *general)
            continue
        number += 1
        named = {name: "" if cell is None else cell for name, cell in zip(names, cells, strict=False) if name}
        fault = None
        if filled(cells[len(names) :]):
            fault = "It has more cells than the header. Put quotes around values that hold the separator"
        yield Row(number, named, line, fault, captions)
    if notices:
        listed = ", ".join(map(str, notices[:_NOTICES_NAMED])) + (" and more" if notices[_NOTICES_NAMED:] else "")
        notes.append(f"Left out as a notice, a subheading or a total: sheet row {listed}")


def _top(lines: Iterable[Line]) -> list[Line]:
    return list(islice((line for line in lines if filled(line[1])), HEADER_WITHIN))


def _fit(cells: Sequence[Any], is_heading: IsHeading) -> Fit:
    names = filled(cells)
    # A record may hold words such as "Rent" and "Flat", but its figures give it away.
    figures = sum(bool(_FIGURE.fullmatch(name)) for name in names[:MAX_COLUMNS] if len(name) < _LONGEST_FIGURE)
    named = {name for name in names[:MAX_COLUMNS] if not name[0].isdigit() and is_heading(name)}
    return Fit(max(0, len(named) - figures), len(names))


def _are_groups(upper: Sequence[Any], lower: Sequence[Any]) -> bool:
    """Such as "Rent" over "net" and "gross": two lines of names, the upper one with gaps."""
    names = filled(upper)
    has_gaps = len(names) < max(len(upper), len(lower))
    return has_gaps and len(names) > 1 and not any(map(_NUMBER.search, (*names, *filled(lower))))


def _is_title(upper: Sequence[Any], lower: Sequence[Any]) -> bool:
    """Such as "Prepared by, Jo" or "Confidential", which stands over the header and says nothing of single columns."""
    pairs = [("".join(filled([over])), "".join(filled([under]))) for over, under in zip_longest(upper, lower)]
    hidden: list[Column] = []
    shown: list[Column] = []
    group = ""
    for over, name in pairs:
        group = (over or group) if name else ""
        if name:
            (hidden if looks_private(spaced(group)) else shown).append(column((name,)))
    names = [one.name for one in (*hidden, *shown)]
    if len(set(names)) < len(names) or any(one.name == "name" for one in hidden):
        return False  # Only a group tells two like names apart, or says whose a name is.
    opening = pairs[:2]
    is_label_and_value = all(map(all, opening)) and any(_is_strange(over) for over, _ in opening)
    return is_label_and_value or not (_fields_of(hidden) - _fields_of(shown)).isdisjoint(_OF_A_LISTING)


def _fields_of(columns: list[Column]) -> set[str | None]:
    return {"price" if one.field in _PRICES else one.field for one in columns}


def _is_strange(name: str) -> bool:
    return bool(wording_of(name).strange) and not looks_private(spaced(name))


def _fills_gaps(upper: Sequence[Any], lower: Sequence[Any]) -> bool:
    """Each line has names where the other has none, which no record under a header has."""
    pairs = {(bool(filled([one])), bool(filled([other]))) for one, other in zip_longest(upper, lower)}
    return {(True, False), (False, True)} <= pairs


def _under_groups(upper: Sequence[Any], lower: Sequence[Any], is_heading: IsHeading) -> list[str]:
    """A group's name reaches to the next one, and joins the names that it makes clearer."""
    names, group = [], ""
    for over, under in zip_longest(upper, lower):
        own, name = "".join(filled([over])), "".join(filled([under]))
        group = own or group
        joined = f"{group} {name}"
        is_joined = name and (looks_private(spaced(group)) or (wording_of(group).kinds and is_heading(joined)))
        names.append(joined if is_joined else name or own)
        group = group if name else ""
    return names


def _is_notice(texts: list[str], width: int) -> bool:
    """A sentence on a line of its own, a rule of dashes, or a sum."""
    first = texts[0]
    if first.startswith("# ") or (len(texts) == 1 and (" " in first or first.endswith(":") or _is_offer(first))):
        return True
    if _RULE.fullmatch(first):
        return all(map(_RULE.fullmatch, texts))
    if len(texts) < width and _names_a_sum(first) and all(map(_DIGIT.search, texts[1:])):
        return True
    return len(texts) <= width / 2 and _is_sparse_sum(texts)


def _is_offer(text: str) -> bool:
    return choice("offer_type", text) is not None


def _is_sparse_sum(texts: list[str]) -> bool:
    """Its label stands in a later column, with nothing but figures, or stands first and a remark follows them."""
    wordy = [text for text in texts if not _FIGURE.fullmatch(text)]
    if not 0 < len(wordy) < len(texts) or not _names_a_sum(wordy[0]):
        return False
    return len(wordy) == 1 or (len(wordy) == 2 and wordy == [texts[0], texts[-1]])


def _names_a_sum(text: str) -> bool:
    return " ".join(words(text[:40])) in known()["totals"]


def _column_names(header: Sequence[Any]) -> list[str]:
    seen: Counter[str] = Counter()
    names = []
    for cell in header:
        name = " ".join(str("" if cell is None else cell).split())
        seen[name] += 1
        names.append(f"{name} {seen[name]}" if name and seen[name] > 1 else name)
    return names
