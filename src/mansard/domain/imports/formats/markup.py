"""XML read a record at a time, with no entities, no DTD and no network."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from lxml import etree

from mansard.errors import BadInputError

Element = Any
Values = dict[str, str]

_CHUNK = 1 << 18
_DECLARATION = re.compile(r"\s*<\?xml\s[^>]*>")
_ENCODING = re.compile(rb"""\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)""")
_PROLOG = re.compile(r"(?:\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE\s+[\w:.-]+\s*>)*+", re.S | re.I)
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def is_xml(text: str) -> bool:
    return re.match(r"\s*<[?!\w]", text) is not None


def declared_encoding(content: bytes) -> str | None:
    declared = _ENCODING.match(content)
    return declared[1].decode() if declared else None


def refuse_entities(text: str) -> None:
    prolog = _PROLOG.match(text)
    if prolog and text.startswith("<!", prolog.end()):
        raise BadInputError("The XML has a DOCTYPE that may declare entities, which are refused. Remove the DOCTYPE")


def elements(text: str, *names: str) -> Iterator[Element]:
    """Each element of these names, in any namespace, once it is complete. It is emptied when the next is asked for."""
    parser = etree.XMLPullParser(
        tag=[f"{{*}}{name}" for name in names], resolve_entities=False, remove_comments=True, remove_pis=True
    )
    # The text is decoded already, and the encoding that it declares may never have been true.
    declaration = _DECLARATION.match(text)
    try:
        for start in range(declaration.end() if declaration else 0, len(text), _CHUNK):
            parser.feed(_FORBIDDEN.sub("", text[start : start + _CHUNK]).encode())
            events: Iterator[tuple[str, Element]] = parser.read_events()
            for _, element in events:
                yield element
                element.clear()
        parser.close()
    except etree.XMLSyntaxError as error:
        raise BadInputError(f"The XML is broken or cut short: {error.msg}") from error


def name_of(element: Element) -> str:
    return _local(element.tag)


def text_at(element: Element, name: str) -> str:
    return str(element.findtext(f"{{*}}{name}") or "").strip()


def values_of(element: Element) -> Values:
    """Texts and attributes by their lower-case path, such as "geo/ort" and "geo/land@iso_land". The first one wins."""
    values: Values = {}
    _collect(element, "", values)
    return values


def _collect(parent: Element, above: str, values: Values) -> None:
    for element in parent:
        if not isinstance(element.tag, str):
            raise BadInputError(f"The XML uses the entity {element.text}, and entities are refused")
        path = above + _local(element.tag)
        for name, value in element.items():
            if value:
                values.setdefault(f"{path}@{_local(name)}", value.strip())
        text = element.text and element.text.strip()
        if text and len(element):
            # HTML that nobody escaped, as in <lage>Quiet.<br/>Green.</lage>.
            text += "".join(etree.tostring(child, encoding="unicode") for child in element)
        elif len(element):
            _collect(element, f"{path}/", values)
        if text:
            values.setdefault(path, text)


@lru_cache(maxsize=4096)
def _local(tag: str) -> str:
    return tag.rpartition("}")[2].lower()
