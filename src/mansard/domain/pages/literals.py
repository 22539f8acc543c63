"""Data inside a script, however it is wrapped: JSON, a JavaScript literal, a string, percent-encoding."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

_TOKEN = re.compile(
    r"""(?P<string>"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?|`[^`]*+`?)
    |(?P<number>-?\d+(?:\.\d+)?(?:e\d{1,2})?)|(?P<word>[\w$]+)|(?P<mark>[{}\[\]:,])""",
    re.VERBOSE,
)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))")
_JSON = json.JSONDecoder(strict=False)
_MAX_DEPTH = 100
# A failed attempt costs time in proportion to the text, so after this many only the tolerant reader goes on.
_MAX_JSON_FAILURES = 20
_SHORTEST_WRAPPED = 60


def read_literals(text: str) -> Iterator[Any]:
    """Every outermost object, array and long string in the text. Code between them is skipped."""
    if "%22" in text[:200] and text.lstrip().startswith("%"):
        text = unquote(text)
    elif "&q" in text[:200] and '"' not in text[:200]:
        text = html.unescape(text.replace("&q;", '"'))
    stack: list[tuple[Any, str | None]] = []
    key: str | None = None
    name = ""
    position = failures = 0
    while token := _TOKEN.search(text, position):
        position, written = token.end(), token.group()
        value: Any = None
        if written in "{[":
            if failures < _MAX_JSON_FAILURES and text.startswith(('"', '{"', '["'), position):
                try:
                    value, position = _JSON.raw_decode(text, token.start())
                except (ValueError, RecursionError):
                    failures += 1
            if value is None:
                if len(stack) < _MAX_DEPTH:
                    stack.append(({} if written == "{" else [], key))
                key = None
                continue
        elif written in "}]":
            if not stack:
                continue
            value, key = stack.pop()
        elif token.lastgroup == "mark":
            key = name if written == ":" else None
            continue
        elif token.lastgroup == "word":
            name = written
            continue
        elif token.lastgroup == "number":
            name, value = written, float(written[:30])
        else:
            name = value = _unescape(written)
        if stack and isinstance(stack[-1][0], list):
            stack[-1][0].append(value)
        elif stack and key is not None:
            stack[-1][0][key] = value
        elif isinstance(value, dict | list) or (isinstance(value, str) and len(value) > _SHORTEST_WRAPPED):
            yield value
        key = None
    yield from (unclosed for unclosed, _ in stack)


def resolve_references(table: list[Any]) -> Any:
    """Some frameworks store state as one flat array whose objects hold positions in it instead of values."""
    heads = [entry for entry in table[:8] if isinstance(entry, dict) and entry]
    if not heads or not all(type(index) is int and index < len(table) for head in heads for index in head.values()):
        return table

    def resolve(index: Any, depth: int) -> Any:
        entry = table[index] if type(index) is int and 0 <= index < len(table) else None
        if not isinstance(entry, dict | list):
            return entry
        if index not in resolved and depth < _MAX_DEPTH:
            resolved[index] = None
            if isinstance(entry, dict):
                resolved[index] = {key: resolve(value, depth + 1) for key, value in entry.items()}
            elif len(entry) == 2 and isinstance(entry[0], str):
                resolved[index] = resolve(entry[1], depth + 1)
            else:
                resolved[index] = [resolve(value, depth + 1) for value in entry]
        return resolved.get(index)

    resolved: dict[int, Any] = {}
    return resolve(0, 0)


def _unescape(quoted: str) -> str:
    if "\\" not in quoted:
        return quoted[1:-1]
    try:
        return str(_JSON.decode(quoted))
    except ValueError:
        return _ESCAPE.sub(_unescaped_character, quoted[1:-1])


def _unescaped_character(escape: re.Match[str]) -> str:
    if escape[3] is None:
        return chr(int(escape[1] or escape[2], 16))
    return " " if escape[3] in "nrt" else escape[3]
