"""A page as a visitor sees it: lines of text and links, in nested boxes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from mansard.domain.pages.document import Element
from mansard.domain.pages.vocabulary import pattern, section
from mansard.language.currencies import currency_signs
from mansard.language.numerals import multipliers

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_LINK_TEXT = 200
_KEPT_WHEN_EMPTY = frozenset(("a", "td", "th", "div", "button"))
_INLINE = frozenset(section("inline_tags").split())
_THOUSANDS_BEFORE = re.compile(r"(?:^|[^\w.,])\d{1,3}(?:\s\d{3})*$")
_THOUSANDS_AFTER = re.compile(r"\d{3}(?:[.,]\d\d)?$|0\d\d(?!\d)")


@dataclass(slots=True, eq=False)
class Box:
    """An element. Its lines and links are ranges of the layout's lists."""

    tag: str
    parent: "Box | None"
    depth: int
    path: int
    """Equal for boxes reached from the root through the same tags."""
    first_line: int
    first_link: int
    first_image: int
    end_line: int = 0
    end_link: int = 0
    end_image: int = 0
    children: list["Box"] = field(default_factory=list)
    heading: int = 0
    hidden: bool = False
    struck: bool = False
    aside: bool = False
    named_price: bool = False
    link: "Link | None" = None
    cell: "Box | None" = None
    column: int = 0


@dataclass(slots=True, eq=False)
class Line:
    text: str
    box: Box
    """Where its first figure, or else its first word, stands."""
    shared_depth: int
    """The depth of the smallest box that also holds the line before."""
    parts: list[str]


@dataclass(slots=True, eq=False)
class Link:
    href: str
    box: Box
    label: str
    """Its title or accessible name."""
    rel: str
    is_anchor: bool
    text: str = ""
    """The start of what it reads."""


class Layout:
    def __init__(self, root: Element) -> None:
        self.lines: list[Line] = []
        self.links: list[Link] = []
        self.images: list[str] = []
        self.attribute_data: list[str] = []
        self.root = Box("", None, 0, 0, 0, 0, 0)
        self._paths: dict[tuple[int, str], int] = {}
        self._open: Line | None = None
        self._last_box = self.root
        self._shallowest = 0
        self._walk(root)

    def text(self, box: Box) -> str:
        return " ".join(line.text for line in self.lines[box.first_line : min(box.end_line, box.first_line + 8)])

    def column_heading(self, line: Line) -> str:
        """The heading of the table column that the line stands in."""
        cell = line.box.cell
        table = cell.parent.parent if cell and cell.parent else None
        if table and table.tag != "table":
            table = table.parent
        if cell is None or table is None:
            return ""
        for row in table.children[:3]:
            row = row.children[0] if row.tag != "tr" and row.children else row
            if row is not cell.parent and len(row.children) > 1:
                is_header = row.children[-1].tag == "th" or not re.search(r"\d\d", self.text(row))
                return next((self.text(head) for head in row.children if head.column == cell.column and is_header), "")
        return ""

    def _walk(self, root: Element) -> None:
        box = self.root
        pending: list[tuple[Iterator[Element], str | None]] = [(iter([root]), None)]
        while pending:
            element = next(pending[-1][0], None)
            if element is None:
                text = pending.pop()[1]
                box = self._leave(box)
            elif (text := element.text) or len(element) or element.tag in _KEPT_WHEN_EMPTY:
                box = self._enter(element, box)
                if len(element):
                    pending.append((iter(element), element.tail))
                else:
                    if text and not text.isspace():
                        self._write(" ".join(text.split()), box)
                    box, text = self._leave(box), element.tail
            else:
                # Icons, pictures and line breaks are many, and need no box.
                if element.tag == "img":
                    self.images.append(element.get("alt", ""))
                elif element.tag not in _INLINE:
                    self._open = None
                text = element.tail
            if text and not text.isspace():
                self._write(" ".join(text.split()), box)

    def _leave(self, box: Box) -> Box:
        box.end_line, box.end_link, box.end_image = len(self.lines), len(self.links), len(self.images)
        if box.tag not in _INLINE:
            self._open = None
        if box.depth <= self._shallowest:
            self._shallowest = box.depth - 1
        return box.parent or box

    def _enter(self, element: Element, parent: Box) -> Box:
        tag = element.tag
        path = self._paths.setdefault((parent.path, tag), len(self._paths) + 1)
        is_inline = tag in _INLINE
        box = Box(tag, parent, parent.depth + 1, path, len(self.lines), len(self.links), len(self.images))
        box.heading = _HEADINGS.get(tag, parent.heading)
        box.hidden, box.link, box.cell = parent.hidden, parent.link, parent.cell
        box.struck = parent.struck or tag in {"s", "del", "strike"}
        box.aside = parent.aside or tag in {"aside", "nav"}
        box.named_price = parent.named_price and is_inline
        if tag in {"td", "th"}:
            box.cell, box.column = box, len(parent.children)
        if not is_inline:
            self._open = None
        parent.children.append(box)
        for name, value in element.items():
            if name != "class" or "ri" in value or "through" in value:
                self._note_attribute(element, box, str(name), str(value))
        return box

    def _note_attribute(self, element: Element, box: Box, name: str, value: str) -> None:
        if name in ("class", "itemprop", "data-testid"):
            value = value.lower()
            if "pri" in value or "strike" in value or "through" in value:
                box.struck = box.struck or (len(element) < 3 and pattern("struck_name").search(value) is not None)
                box.named_price = box.named_price or "price" in value
        elif name == "style":
            value = value.replace(" ", "").lower()
            box.hidden = box.hidden or "display:none" in value or "visibility:hidden" in value
            box.struck = box.struck or "line-through" in value
        elif name == "hidden":
            box.hidden = True
        elif name == "href":
            self._add_link(element, box, value, is_anchor=True)
        elif name == "onclick":
            if target := pattern("scripted_link").search(value):
                self._add_link(element, box, target[1], is_anchor=False)
        elif value.startswith(("/", "http")):
            if pattern("link_attribute").search(name):
                self._add_link(element, box, value, is_anchor=False)
        elif len(value) > 80 and value.startswith(("{", "[", "%7B", "%5B")):
            self.attribute_data.append(value)

    def _add_link(self, element: Element, box: Box, href: str, is_anchor: bool) -> None:
        label = element.get("title") or element.get("aria-label") or ""
        box.link = Link(href.strip(), box, " ".join(label.split()), element.get("rel", ""), is_anchor)
        self.links.append(box.link)

    def _write(self, text: str, box: Box) -> None:
        line, last = self._open, self._last_box
        if box.link and len(box.link.text) < _LINK_TEXT:
            box.link.text = f"{box.link.text} {text}".lstrip()
        if line is None and self.lines and _completes_price(self.lines[-1].text, text):
            line = self.lines[-1]
        if line and box.tag == "sup" and len(text) == 2 and text.isdigit():
            return
        if box.tag == "sup" and text == "2":
            text = "²"
        joint = None
        is_next_link = box.link and last.link and box.link.href != last.link.href
        if (
            line
            and (box.struck, box.hidden) == (last.struck, last.hidden)
            and len(line.parts) < 40
            and not is_next_link
        ):
            joint = "" if box.tag == "sup" else _joint(line.text, text)
        if line is None or joint is None:
            line = Line(text, box, self._shallowest, [text])
            self.lines.append(line)
        else:
            if text[0].isdigit() and not any(map(str.isdigit, line.text[:40])):
                line.box = box
            line.text += joint + text
            line.parts.append(text)
        self._open, self._last_box, self._shallowest = line, box, box.depth


def _joint(before: str, after: str) -> str | None:
    """What stands between the texts of two inline elements; None where they are two figures, not halves of one."""
    if before[-1].isdigit() and after[0].isdigit():
        return "\u00a0" if _THOUSANDS_AFTER.match(after) and _THOUSANDS_BEFORE.search(before[-16:]) else None
    if before[-1].isdigit() and after[0] in ".,":
        return ""
    if after[0].isdigit() and before[-1] in ".," and before[-2:-1].isdigit() and len(after) <= 3:
        return ""
    return "" if after[0].isdigit() and before[-1] in "万億亿" else " "


def _completes_price(before: str, after: str) -> bool:
    """Whether a figure and its currency or multiplier were given a block each."""
    if len(before) > 16 or len(after) > 16:
        return False
    if before[-1].isdigit() and before[0].isdigit() and not any(map(str.isdigit, after)):
        return bool(
            currency_signs(leading=False).after(after, 0) or (after[0] > "z" and multipliers(None).after(after, 0))
        )
    sign = after[0].isdigit() and len(before) <= 4 and currency_signs(leading=True).after(before, 0)
    return bool(sign and sign.end == len(before))
