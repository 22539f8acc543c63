"""Where a page's links lead, and how much each address looks like a listing's own."""

import re
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from mansard.domain.pages.document import Document, join
from mansard.domain.pages.layout import Layout, Link
from mansard.domain.pages.vocabulary import pattern, phrases, weights

_LONG_NUMBER = re.compile(r"\d{5}")
_SCRIPT_NAME = re.compile(r"/\D+\.(?:php|aspx?|jsp|do|cgi)$")
_MAX_LENGTH = 2000


@dataclass(slots=True, eq=False)
class Target:
    """One address, however many links lead to it with whatever tracking."""

    url: str
    key: str
    shape: tuple[str, ...]
    """Equal for addresses made from the same template."""
    has_id: bool
    score: float = 0


def read_address(base: str, href: str) -> Target | None:
    """None for what cannot be a listing: a fragment, a script, a telephone number, a picture."""
    if not href or len(href) > _MAX_LENGTH or (href[0] == "#" and not pattern("routed_fragment").match(href)):
        return None
    parts = urlsplit(join(base, href) or "invalid:")
    if parts.scheme not in ("http", "https", "file", "") or pattern("media_file").search(parts.path):
        return None
    path = unquote(parts.path.partition(";")[0]).rstrip("/")
    names_itself = _LONG_NUMBER.search(path) and not _SCRIPT_NAME.search(path)
    query = "" if names_itself else _without_tracking(parts.query)
    fragment = (
        parts.fragment
        if not _LONG_NUMBER.search(path) and pattern("routed_fragment").match(f"#{parts.fragment}")
        else ""
    )
    host = parts.netloc.lower().removeprefix("www.")
    segments = path.split("/")[1:]
    id_in_query = pattern("id_parameter").search(query)
    has_id = bool(id_in_query or fragment or pattern("id_in_path").search(path))
    first = segments[0] if len(segments) > 1 and segments[0].replace("-", "").isalpha() else ""
    site = pattern("site").search(host)
    shape = (site.group() if site else host, first, str(len(segments)), path if id_in_query else "", str(has_id))
    url = parts._replace(query=query, fragment=fragment).geturl()
    if parts.scheme == "file":
        # A saved page that does not say where it came from: the link is kept as written.
        url = href
    return Target(url, f"{host}{path}?{id_in_query.group() if id_in_query else query}#{fragment}", shape, has_id)


class Targets:
    """The target of each link of a layout, worked out on demand since most links are far from any price."""

    def __init__(self, document: Document, layout: Layout) -> None:
        self._base, self._layout = document.base, layout
        self.own = [
            target for url in (document.url, document.canonical) if (target := read_address(self._base, url or ""))
        ]
        self._by_key: dict[str, Target] = {}
        self._by_href: dict[str, Target | None] = {}
        self._merits: dict[Link, dict[str, float]] = {}

    def of(self, link: Link) -> Target | None:
        if link.href not in self._by_href:
            target = read_address(self._base, link.href)
            if target and (
                (target.shape[2] == "0" and not target.has_id) or any(target.key == own.key for own in self.own)
            ):
                target = None
            if target and target.key not in self._by_key:
                target.score = self._address_score(target)
            self._by_href[link.href] = target and self._by_key.setdefault(target.key, target)
        return self._by_href[link.href]

    def ranked(self, first_link: int, end_link: int) -> dict[Target, float]:
        """The targets of a run of links, each scored by its address and by what its links hold."""
        merits: dict[Target, dict[str, float]] = {}
        for link in self._layout.links[first_link:end_link]:
            if target := self.of(link):
                if target in merits:
                    merits[target]["repeated"] = weights("link")["repeated"]
                merits.setdefault(target, {}).update(self._merits_of(link))
        return {target: target.score + sum(found.values()) for target, found in merits.items()}

    def _address_score(self, target: Target) -> float:
        weight = weights("link")
        score = weight["has_id"] * target.has_id
        if pattern("other_page").search(target.key.lower()):
            score += weight["other_page"]
        if self.own and self.own[0].shape[0] and target.shape[0] != self.own[0].shape[0]:
            score += weight["other_site"]
        return score

    def _merits_of(self, link: Link) -> dict[str, float]:
        if link not in self._merits:
            box = link.box
            lines = self._layout.lines[box.first_line : min(box.end_line, box.first_line + 12)]
            text = link.text
            facts = {
                "anchor": link.is_anchor,
                "heading": box.heading or any(line.box.heading for line in lines),
                "picture": box.end_image > box.first_image,
                "several_lines": len(lines) > 2,
                "long_text": len(text) > 18,
                "has_figure": len(text) > 8 and any(map(str.isdigit, text)),
                "empty": not text and not box.children and box.end_image == box.first_image,
                "says_details": len(text) < 30 and phrases("details").search(text.lower()),
            }
            self._merits[link] = {name: weights("link")[name] for name, holds in facts.items() if holds}
        return self._merits[link]


def _without_tracking(query: str) -> str:
    return "&".join(pair for pair in query.split("&") if pair and not pattern("tracking").match(pair))
