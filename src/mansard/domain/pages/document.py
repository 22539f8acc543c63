"""A page parsed once, with what its head says about it."""

import re
from collections import Counter
from dataclasses import dataclass
from urllib.parse import urljoin, urlsplit

from lxml import etree

from mansard.domain.pages.vocabulary import section
from mansard.errors import TooLargeError
from mansard.language.currencies import currency_codes
from mansard.language.locales import conventions, main_language
from mansard.language.places import country_of, find_cities
from mansard.language.text import decode

MAX_BYTES = 20 * 1024 * 1024
MAX_TAGS = 200_000

Element = etree._Element

_CHARSET = re.compile(r"""(?:charset|encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
_STATED_CURRENCY = re.compile(r"""urrency(?:Code|_code)?\\?["']?\s*(?::|content=)\s*\\?["']([A-Z]{3})\b""")
_ORIGIN = re.compile(r"https?://[^/?#]+")
_TAG = re.compile("<[a-zA-Z]")
_PAGE_END = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)
_NEVER_TEXT = ("script", "style", "svg", "select", "textarea", "title", "iframe", "template", "datalist")


@dataclass(frozen=True)
class Document:
    root: Element
    """Without scripts, comments and other elements that show no text."""
    url: str
    """The address given or, for a saved file, the one the page gives itself."""
    base: str
    canonical: str | None
    title: str
    meta: dict[str, str]
    next_link: str | None
    scripts: list[str]
    """The text of scripts and comments, either of which may hold data."""
    has_scripts: bool
    source: str
    locale: str | None
    currency: str | None
    """The currency of prices that name none."""


def parse(content: bytes, url: str, content_type: str | None = None) -> Document:
    if len(content) > MAX_BYTES:
        raise TooLargeError(f"The page is larger than {MAX_BYTES // 2**20} MB")
    source = decode(content, _CHARSET.findall(f"{content_type or ''} {content[:4096].decode('latin-1')}"))
    if source.count("<") > MAX_TAGS and len(_TAG.findall(source)) > MAX_TAGS:
        raise TooLargeError(f"The page has more than {MAX_TAGS:,} tags")
    root = _tree(source)
    scripts = [
        node.text for node in root.iter("script", "textarea", etree.Comment) if len(node.text or "") > 40 and node.text
    ]
    has_scripts = root.find(".//script") is not None
    title = " ".join((root.findtext(".//title") or "").split())
    meta = {
        name.lower(): node.get("content", "")
        for node in reversed(list(root.iter("meta")))
        if (name := node.get("property") or node.get("name") or node.get("http-equiv"))
    }
    related = {node.get("rel", "").lower(): node.get("href", "") for node in root.iter("link")}
    own_address = related.get("canonical") or meta.get("og:url")
    if not url.startswith(("http://", "https://")) and own_address and own_address.startswith("http"):
        url = own_address
    base = join(url, next((node.get("href", "") for node in root.iter("base")), "")) or url
    etree.strip_elements(root, *_NEVER_TEXT, with_tail=False)
    etree.strip_tags(root, etree.Comment, etree.ProcessingInstruction)
    locale = _locale(root, meta, base, title)
    canonical, next_link = (join(base, link) if link else None for link in (own_address, related.get("next")))
    return Document(
        root,
        url,
        base,
        canonical,
        title,
        meta,
        next_link,
        scripts,
        has_scripts,
        source,
        locale,
        _currency(source, locale),
    )


def join(base: str, reference: str) -> str | None:
    """The absolute address, or None for a malformed one."""
    reference = reference.strip()
    try:
        # Most links need none of urljoin's work, which is felt on a page with thousands.
        if reference.startswith(("https://", "http://")):
            joined = reference
        elif reference[:1] == "/" and reference[1:2].isalnum() and (origin := _ORIGIN.match(base)):
            joined = origin.group() + reference
        else:
            joined = urljoin(base, reference)
        urlsplit(joined)
    except ValueError:
        return None
    return joined


def _tree(source: str) -> Element:
    # Browsers show what follows a stray </html>; libxml2 would drop it.
    markup = _PAGE_END.sub("", source).replace("\0", "").encode(errors="replace")
    root: Element | None = etree.fromstring(markup or b" ", etree.HTMLParser(encoding="utf-8", huge_tree=True))
    return etree.Element("html") if root is None else root


def _locale(root: Element, meta: dict[str, str], url: str, title: str) -> str | None:
    """The domain outranks the declared country, and the script the declared language: templates say "en-US"."""
    declared = [root.get("lang"), meta.get("og:locale"), meta.get("content-language")]
    tags = [re.split("[-_]", tag.strip()[:12]) for tag in declared if tag and re.match(r"\s*[A-Za-z]{2}", tag)]
    language = tags[0][0].lower() if tags else None
    ending = (urlsplit(join(url, "") or "").hostname or "").rpartition(".")[2]
    endings = section("domain_endings")
    territory = endings.get(ending, ending.upper() if len(ending) == 2 and ending.isalpha() else None)
    territory = territory or next((tag[-1].upper() for tag in tags if len(tag) > 1 and len(tag[-1]) == 2), None)
    if language in (None, "en"):
        sample = title + "".join(
            text for text, _ in zip(root.itertext(), range(600), strict=False) if isinstance(text, str)
        )
        written = next(
            (name for name, letters in section("scripts").items() if len(re.findall(letters, sample)) > 9), None
        )
        if written:
            language, territory = written, None if territory == "US" else territory
    if territory is None and language not in (None, "en"):
        # Russian and Spanish are written in many countries, with the same marks for other money.
        territory = next(filter(None, map(country_of, find_cities(title))), None)
    language = language or (main_language(territory) if territory else None)
    return f"{language}_{territory}" if language and territory else language


def _currency(source: str, locale: str | None) -> str | None:
    stated = Counter(code for code in _STATED_CURRENCY.findall(source) if code in currency_codes())
    local = conventions(locale).currency
    # A currency switcher lists many codes; only one that dominates is the page's own.
    if stated and local not in stated:
        code, count = stated.most_common(1)[0]
        if count * 2 > stated.total() and (code != "USD" or "_" not in (locale or "")):
            return str(code)
    return None if locale == "en" else local
