"""Checks the settings: the file, the names and the values. No value is ever quoted."""

import os
import re
import stat
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from dotenv.parser import Binding, parse_stream
from pydantic import ValidationError

from mansard.doctor.findings import Finding, failure, fine, warning
from mansard.settings import Settings

_PREFIX = "MANSARD_"
_FIELDS = {str(field.validation_alias or _PREFIX + name).upper(): name for name, field in Settings.model_fields.items()}
_NAMES = {field: name for name, field in _FIELDS.items()}
_LIKENESS = 0.85
_SHORTEST_KEY = 16
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_REFERENCE = "docs/configuration.md lists the settings"


def check_settings() -> tuple[Settings, list[Finding]]:
    """The settings, with defaults in place of wrong ones so that the other checks can run."""
    findings: list[Finding] = []
    path = _env_file()
    try:
        lines = list(parse_stream(StringIO(path.read_text("utf-8")))) if path else []
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is not UTF-8"
        findings.append(failure(f"{path} cannot be read: {cause}", "Save it as UTF-8, readable by Mansard's user"))
        path, lines = None, []
    if path:
        findings += _check_file(path, lines)
    written = [line.key for line in lines if line.key and line.value]
    findings += _check_names([*written, *(name for name in os.environ if _is_meant_for_us(name))])
    settings, faults = _usable_settings(path)
    findings += [*faults, *_check_values(settings)]
    return settings, findings or [fine(f"Read from the environment{f' and {path}' if path else ''}")]


def _env_file() -> Path | None:
    name = Settings.model_config.get("env_file")
    return Path(str(name)).absolute() if name and Path(str(name)).is_file() else None


def _check_file(path: Path, lines: list[Binding]) -> Iterator[Finding]:
    values: dict[str, str] = {}
    for line in lines:
        place = f"Line {_number_of(line)} of {path.name}"
        name = (line.key or "").upper()
        if line.error or (name and line.value is None):
            yield failure(f"{place} is not read", "Write it as NAME=value, and close any quotes")
        elif name in _FIELDS and line.value:
            if values.get(name, line.value) != line.value:
                yield warning(f"{place} sets {name} again, and wins", "Keep one of the lines")
            values[name] = line.value
    for name, value in values.items():
        if os.environ.get(name) not in (None, "", value):
            yield warning(f"{name} in the environment overrides the one in {path.name}", "Remove one of them")
    holds_secrets = any("SecretStr" in str(Settings.model_fields[_FIELDS[name]].annotation) for name in values)
    if holds_secrets and os.name == "posix" and path.stat().st_mode & stat.S_IROTH:
        yield warning(f"{path.name} holds secrets, and every user may read it", f"chmod 600 {path}")


def _number_of(line: Binding) -> int:
    """The parser counts from the blank lines before it."""
    text = line.original.string
    return line.original.line + text.removesuffix(text.lstrip()).count("\n")


def _is_meant_for_us(name: str) -> bool:
    """The environment is full of other programs' names, some of them close to ours."""
    return bool(get_close_matches(name.upper().partition("_")[0] + "_", [_PREFIX], cutoff=_LIKENESS))


def _check_names(names: Iterable[str]) -> Iterator[Finding]:
    # Compared without the prefix, which would make all of our names look alike.
    known = {name.removeprefix(_PREFIX): name for name in _FIELDS}
    for name in sorted({name.upper() for name in names} - _FIELDS.keys()):
        is_ours = _is_meant_for_us(name)
        stem = name.partition("_")[2] if is_ours else name
        if name.startswith(_PREFIX) and stem.lower() in Settings.model_fields:
            continue
        if close := get_close_matches(stem, known, n=1, cutoff=_LIKENESS):
            report = failure if is_ours else warning
            yield report(f"{name} is not a setting, and has no effect", f"Did you mean {known[close[0]]}?")
        elif is_ours:
            yield warning(f"{name} is not a setting, and has no effect", f"Remove it. {_REFERENCE}")


def _usable_settings(path: Path | None) -> tuple[Settings, list[Finding]]:
    findings: list[Finding] = []
    defaults: dict[str, Any] = {}
    while True:
        try:
            return Settings(_env_file=path, **defaults), findings
        except ValidationError as error:
            blamed = []
            for fault in error.errors():
                message = fault["msg"].removeprefix("Value error, ")
                if fault["loc"]:
                    place = str(fault["loc"][0])
                    message = f"{_NAMES.get(place, place)}: {message}"
                # A rule on several settings names them in its message.
                named = [name for name in re.findall(r"\w+", message) if name in _FIELDS]
                blamed += [_FIELDS[name] for name in named]
                findings.append(failure(message, "Correct or remove it. The checks below use the default instead"))
        if defaults.keys() >= set(blamed):
            return Settings.model_construct(), findings
        defaults |= {field: Settings.model_fields[field].get_default() for field in blamed}


def _check_values(settings: Settings) -> Iterator[Finding]:
    if settings.api_key and len(settings.api_key.get_secret_value()) < _SHORTEST_KEY:
        yield warning("MANSARD_API_KEY is short enough to guess", "Use the output of: openssl rand -hex 24")
    try:
        url = urlsplit(settings.public_url)
    except ValueError:
        url = urlsplit("")
    if url.scheme not in ("http", "https") or not url.hostname or url.path.strip("/"):
        yield failure("MANSARD_PUBLIC_URL is not a site's address", "Write it with no path, as https://desk.example")
    elif url.scheme == "http" and url.hostname not in _LOOPBACK:
        yield warning("MANSARD_PUBLIC_URL is plain HTTP, so keys travel unencrypted", "Serve it through a TLS proxy")
