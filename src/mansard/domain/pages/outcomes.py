"""Why a page gave no offers, and where its list goes on."""

import re

from mansard.domain.pages.document import Document, join
from mansard.domain.pages.layout import Layout
from mansard.domain.pages.offer import Outcome
from mansard.domain.pages.vocabulary import pattern, phrases

_WALL_TEXT = 2500
_SHELL_TEXT = 200


def why_empty(document: Document, layout: Layout) -> Outcome:
    text = " ".join(line.text for line in layout.lines).lower()
    is_bare = len(text) < _SHELL_TEXT
    if len(text) < _WALL_TEXT and phrases("bot_wall").search(f"{document.title.lower()} {text}"):
        return "bot_wall"
    if says_nothing_found(layout):
        return "no_offers"
    if is_bare and len(document.source) < 50_000 and pattern("challenge_markup").search(document.source.lower()):
        return "bot_wall"
    if document.has_scripts and (is_bare or (len(text) < _WALL_TEXT and phrases("needs_javascript").search(text))):
        return "needs_javascript"
    return "no_offers"


def says_nothing_found(layout: Layout) -> bool:
    return any(
        len(line.text) < 140 and not line.box.hidden and phrases("nothing_found").search(line.text.lower())
        for line in layout.lines
    )


def next_page(document: Document, layout: Layout) -> str | None:
    """The link marked as next, or else one that says so, or else the one numbered after this page."""
    number = pattern("page_number").search(document.url)
    following = str(int(number[1]) + 1 if number else 2)
    found: dict[int, str] = {0: document.next_link} if document.next_link else {}
    for link in layout.links:
        box = link.box
        if link.href[:1] in ("", "#") or box.end_line - box.first_line > 1:
            continue
        text = link.text.lower()
        if "next" in link.rel:
            found.setdefault(0, link.href)
        elif (number_in_link := pattern("page_number").search(link.href)) and number_in_link[1] == following:
            found.setdefault(2, link.href)
        elif any(
            0 < len(name) < 25 and phrases("next").fullmatch(name.strip(" >›»→") or name)
            for name in (text, link.label.lower())
        ):
            found[1] = link.href
        elif text == following and re.search(rf"(?<!\d){following}\D{{0,6}}$", link.href) and not box.children:
            found.setdefault(3, link.href)
    addresses = (join(document.base, found[rank]) for rank in sorted(found))
    return next((url for url in addresses if url and url.startswith("http") and url != document.url), None)
