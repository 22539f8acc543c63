"""Keeps keys, passwords and tokens out of traces, logs and quoted errors."""

import json
import logging
import re
import traceback
from base64 import b64encode
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote, unquote, unquote_plus

from pydantic import SecretStr

from mansard.settings import Settings

HIDDEN = "[hidden]"
# Anything shorter would match ordinary words and figures. In a URL it is still hidden, by its place.
_SHORTEST_SECRET = 6
_SECRET_NAME = r"(?:api[_-]?key|secret(?:[_-]?key)?|passw(?:or)?d|token|authorization)"
_NAMES_A_SECRET = re.compile(rf"{_SECRET_NAME}$", re.IGNORECASE)
# In each, the first group is what stays. The cues, in lower case, spare most texts a search that is slow.
_PLACES = {
    # Mansard's own keys, passes and webhook secrets, and the keys of providers.
    ("mk_", "mp_", "whsec_", "sk-", "absk", "bedrock-"): re.compile(
        r"()\b(?:m[kp]_[\w-]{32,}|whsec_[\w+/=]{16,}|sk-[\w-]{16,}|(?:ABSK|bedrock-api-key-)[\w+/=]{16,})"
    ),
    ("://",): re.compile(r"(://[^\s/:@]{0,200}:)[^\s/]{1,500}(?=@)"),
    ("bearer ", "basic "): re.compile(r"(\b(?:Bearer|Basic) )(?=[\w.~/-]*[\d=_+]|[a-zA-Z.]{24})[\w.~+/=-]{12,}"),
    ("=",): re.compile(r"([?&][\w.-]{0,40}(?:key|auth|sig|signature|credential|pass|pwd)=)[^\s&#'\"]+", re.IGNORECASE),
    ("key", "secret", "passw", "token", "authorization"): re.compile(
        rf"({_SECRET_NAME}(?:=|['\"]: ?['\"]|=['\"]))[^\s&'\"]+", re.IGNORECASE
    ),
}
# A user with no password is a token on the web, but only a role's name to a database.
_URL_PASSWORD = re.compile(r"://[^/:@]*:(.+)@|https?://([^/:@]+)@|[?&](?:password|token|\w*key)=([^&]+)")


class Redactor:
    """Hides the secrets among the settings wherever they stand, and any other by its shape or its place."""

    def __init__(self, settings: Settings) -> None:
        spellings = {spelling for secret in _secrets(settings) for spelling in _spellings(secret)}
        self._known = sorted((text for text in spellings if len(text) >= _SHORTEST_SECRET), key=len, reverse=True)

    def __call__(self, text: str) -> str:
        for secret in self._known:
            text = text.replace(secret, HIDDEN)
        folded = text.lower()
        for cues, place in _PLACES.items():
            if any(map(folded.__contains__, cues)):
                text = place.sub(rf"\1{HIDDEN}", text)
        return text


def names_a_secret(field: str) -> bool:
    return bool(_NAMES_A_SECRET.search(field))


def hide_secrets_in_logs(settings: Settings) -> None:
    """For every logger of the process, a library's too, whichever handler writes the record."""
    factory = logging.getLogRecordFactory()
    inner = factory.inner if isinstance(factory, _RedactedRecords) else factory
    logging.setLogRecordFactory(_RedactedRecords(inner, Redactor(settings)))


class _RedactedRecords:
    def __init__(self, inner: Any, redact: Redactor) -> None:
        self.inner = inner
        self._redact = redact

    def __call__(self, *arguments: Any, **named: Any) -> logging.LogRecord:
        record: logging.LogRecord = self.inner(*arguments, **named)
        try:
            message = record.getMessage()
        except Exception:
            # Logging would report the broken format with its arguments.
            message, record.args = str(record.msg), ()
        if (redacted := self._redact(message)) != message:
            record.msg, record.args = redacted, ()
        if record.exc_info and record.exc_info[1]:
            # A formatter takes this text in place of formatting the exception itself.
            record.exc_text = self._redact("".join(traceback.format_exception(record.exc_info[1])).rstrip())
        return record


def _secrets(settings: Settings) -> Iterator[str]:
    for name, value in settings:
        text = value.get_secret_value() if isinstance(value, SecretStr) else value
        if not isinstance(text, str):
            continue
        if "://" in text:
            yield from (next(filter(None, found.groups())) for found in _URL_PASSWORD.finditer(text))
        elif name.endswith("_headers"):
            # The last word of each value, which leaves out a scheme such as Bearer.
            values = (unquote(header.partition("=")[2]).split() for header in text.split(","))
            yield from (words[-1] for words in values if words)
        elif isinstance(value, SecretStr):
            yield text.strip()
    if settings.langfuse_secret_key:
        yield b64encode(settings.langfuse_login.encode()).decode()


def _spellings(secret: str) -> Iterator[str]:
    """As a URL, JSON or Python's own quoting would write it."""
    for text in (secret, unquote(secret), unquote_plus(secret)):
        yield from (text, quote(text, safe="", errors="replace"), json.dumps(text)[1:-1], repr(text)[1:-1])
