"""JSON that a person may have typed, with errors that point at the slip."""

import json
import re
from collections import Counter
from typing import Any

from mansard.errors import BadInputError

_HINTS = (
    (re.compile(r",\s*[\]}]"), "Remove the comma before the closing bracket"),
    (re.compile(r"[“”„'‘]"), 'Use straight double quotes (")'),
    (re.compile("```"), "Remove the lines with ```"),
    (re.compile(r"//|/\*|#"), 'JSON has no comments; use a "note" key'),
)
_ESCAPED_SURROGATE = re.compile(r"\\ud[89a-f]", re.I)
_LAST_TOKEN = re.compile(r"[\w.+-]*\s*")


def parse_json(text: str) -> Any:
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
        if _ESCAPED_SURROGATE.search(text):
            json.dumps(data, ensure_ascii=False).encode()
        return data
    except UnicodeEncodeError:
        raise BadInputError("A text in it holds half of a character, such as a cut emoji. Remove it") from None
    except json.JSONDecodeError as error:
        raise BadInputError(_describe(error)) from None
    except (RecursionError, ValueError):
        raise BadInputError("Its JSON is nested too deeply, or holds a number of absurd length") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """The second "doors" would silently replace the first."""
    content = dict(pairs)
    if len(content) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise BadInputError(f'"{key[:60]}" is written twice in one object. Keep one, or join the two')
    return content


def _describe(error: json.JSONDecodeError) -> str:
    text, at = error.doc, error.pos
    ran_out = error.msg.startswith("Unterminated") or _LAST_TOKEN.fullmatch(text, at)
    if ran_out and error.msg != "Extra data":
        return f"It is truncated: the JSON breaks off in line {error.lineno}. Copy it again, or close its brackets"
    previous = len(text[:at].rstrip()) - 1
    hints = (hint for slip, hint in _HINTS if slip.match(text, at) or slip.match(text, previous))
    return f"Line {error.lineno}, column {error.colno} is not valid JSON. {next(hints, error.msg.removesuffix(' at'))}"
