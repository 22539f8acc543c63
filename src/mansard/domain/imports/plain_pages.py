"""Markdown from a page that Word or Notepad saved as text, where only its shape tells a heading."""

import re
from dataclasses import dataclass

_MOST_WORDS, _MOST_WORDS_OF_A_QUESTION = 10, 20
_LONGEST_LIST = 30
_UNDERLINE = re.compile(r"([=\-_~*])\1{2,}")
_BOLD = re.compile(r"(\*\*|__)([^*_]+)\1:?")
# Word writes the second level of a list as "o", and some bullets as private characters of its symbol font.
_BULLET = re.compile(r"(?:[•·▪■◦○►‣\uf0a7\uf0b7]\s*|[-*–]\s+|[o?]\t\s*)")
_NUMBER = re.compile(r"(?:§ ?\d+[a-z]?\.?|\d\d?(?:\.\d\d?)+\.?|\d\d?[.)]|\d\d?(?=\t)|[IVX]+\.|[A-Z][.)])\s+")
_LABELLED_VALUE = re.compile(r"\t|: .*\d|[€£$₹@|]")
_PAGE_NUMBER = re.compile(r"(?:page|seite) \d+(?: (?:of|von) \d+)?", re.I)


@dataclass
class _Line:
    text: str
    follows_gap: bool
    is_bullet: bool = False
    is_marked: bool = False
    """Underlined or bold, which settles it."""

    @property
    def is_numbered(self) -> bool:
        return _NUMBER.match(self.text) is not None

    @property
    def name(self) -> str:
        number = _NUMBER.match(self.text)
        return self.text[number.end() if number else 0 :].rstrip(": ")

    @property
    def is_short(self) -> bool:
        """It could be a heading, to judge by itself alone."""
        name = self.name
        if self.is_bullet or not name or name[0].islower() or name[-1] in ".,;!" or _LABELLED_VALUE.search(name):
            return False
        most = _MOST_WORDS_OF_A_QUESTION if name.endswith("?") else _MOST_WORDS
        return len(name.split()) <= most and ". " not in name and any(map(str.isalpha, name))


def to_markdown(text: str) -> str:
    lines = _lines(text)
    uses_gaps = sum(line.follows_gap and line.is_short for line in lines[1:]) > 1
    written: list[str] = []
    headings: set[int] = set()
    for at, line in enumerate(lines):
        if line.is_marked or _is_heading(lines, at, at - 1 in headings, uses_gaps):
            is_title = at == 0 and not line.is_numbered and not line.text.endswith("?")
            name = line.name.capitalize() if line.name.isupper() and len(line.name) > 3 else line.name
            written.append(f"\n\n{'#' if is_title else '##'} {name}")
            headings.add(at)
        elif at and at - 1 not in headings and _runs_on(lines[at - 1], line):
            written.append(f"\n{'- ' * line.is_bullet}{line.text}")
        else:
            written.append(f"\n\n{'- ' * line.is_bullet}{line.text}")
    return "".join(written).strip() + "\n"


def _lines(text: str) -> list[_Line]:
    lines: list[_Line] = []
    follows_gap = True
    for raw in text.splitlines():
        content = raw.strip()
        if _UNDERLINE.fullmatch(content) and not follows_gap and lines[-1].is_short:
            lines[-1].is_marked = True
        elif not content or _UNDERLINE.fullmatch(content) or _PAGE_NUMBER.fullmatch(content):
            follows_gap = True
        else:
            bullet, bold = _BULLET.match(content), _BOLD.fullmatch(content)
            line = _Line(bold[2] if bold else content[bullet.end() if bullet else 0 :], follows_gap, bool(bullet))
            line.is_marked = bool(bold) and line.is_short
            lines.append(line)
            follows_gap = False
    return lines


def _is_heading(lines: list[_Line], at: int, follows_heading: bool, uses_gaps: bool) -> bool:
    line = lines[at]
    if not line.is_short or at + 1 == len(lines):
        return False
    following = lines[at + 1]
    if not following.is_bullet and not following.follows_gap and following.text[:1].islower():
        return False  # A sentence that the margin broke.
    if at == 0:
        return True
    before = lines[at - 1]
    if line.text.endswith(":") and ((follows_heading and at > 1) or _leads_in(line, following)):
        return False
    if line.is_numbered:
        is_in_list = following.is_numbered and following.is_short and not following.text.startswith(line.text[:2])
        return not is_in_list and (follows_heading or not (before.is_numbered and before.is_short))
    if follows_heading:
        return at == 1 or line.follows_gap
    if (uses_gaps and not line.follows_gap) or _is_announced(lines, at) or not _is_closed(before, line):
        return False
    # Among other short lines it is an item of a list, or a line of an address.
    return line.follows_gap or not (before.is_short and following.is_short)


def _is_announced(lines: list[_Line], at: int) -> bool:
    """It is one of the short lines under "Please send us these:"."""
    for above in range(at - 1, max(at - _LONGEST_LIST, -1), -1):
        if lines[above].text.endswith(":"):
            return True
        if lines[above + 1].follows_gap or not lines[above].is_short:
            break
    return False


def _leads_in(line: _Line, following: _Line) -> bool:
    """As "You will need:" does, unlike "Documents:"."""
    starts_list = following.is_bullet or following.is_short
    return len(line.name.split()) > (2 if starts_list else 5)


def _is_closed(before: _Line, line: _Line) -> bool:
    return line.follows_gap or before.is_bullet or before.is_short or not _runs_on(before, line)


def _runs_on(before: _Line, line: _Line) -> bool:
    """The next item of one list, or the rest of a sentence."""
    if line.follows_gap or line.is_bullet or line.is_numbered:
        return not line.follows_gap and (before.is_bullet or before.is_numbered)
    is_open = before.text[-1:] not in ".!?:" and len(before.text.split()) > _MOST_WORDS - 2 and not before.is_bullet
    return line.text[:1].islower() or is_open
