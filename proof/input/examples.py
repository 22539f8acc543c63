"""Sends calls with real ids in them, making each thing when it is first needed and again once it is spoilt."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from proof.input.calls import Answer, Call, Json, parameters_of
from proof.input.files import good_file
from proof.rig.waiting import wait_until

_PLACEHOLDER = re.compile(r"\$([a-z_]+)")


@dataclass(frozen=True)
class Example:
    """An entry of examples.yaml. Its name is its operation, and may go on to say what it is for."""

    name: str
    path: Json = field(default_factory=dict)
    query: Json = field(default_factory=dict)
    headers: Json = field(default_factory=dict)
    body: Any = None
    form: Json = field(default_factory=dict)
    file: str | None = None
    key: str | None = None
    status: int | None = None
    gives: dict[str, str] = field(default_factory=dict)
    needs: list[str] = field(default_factory=list)
    uses_up: list[str] = field(default_factory=list)
    until: dict[str, list[str]] = field(default_factory=dict)
    then: list[str] = field(default_factory=list)
    patient: bool = False
    endless: bool = False
    cost: int = 1

    @property
    def call(self) -> Call:
        operation = " ".join(self.name.split()[:2])
        path = {name: f"${name}" for name in parameters_of(operation)} | self.path
        file = (self.file, good_file(self.file)) if self.file else None
        return Call(operation, path, self.query, self.headers, self.body, self.form, file)

    @property
    def spoils(self) -> list[str]:
        return self.uses_up or (parameters_of(self.name)[-1:] if self.name.startswith("DELETE") else [])


@cache
def _examples() -> dict[str, Example]:
    entries = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    return {name: Example(name, **entry) for name, entry in entries.items()}


def example(name: str) -> Example:
    return _examples().get(name) or Example(name)


@cache
def _givers() -> dict[str, Example]:
    return {name: giver for giver in _examples().values() for name in giver.gives}


class NoExampleError(Exception):
    pass


class Things:
    def __init__(self, send: Callable[[Call, bool], Answer], site: str) -> None:
        self._send = send
        self._site = site
        self._ids: dict[str, str] = {}
        self._made_from: dict[str, set[str]] = {}
        self._numbers = count(1)

    def attempt(self, model: Example, call: Call) -> Answer:
        """Send a variation of an example, and read back what it stored."""
        answer, used = self._sent(model, call)
        if answer.is_success:
            if model.then:
                self._keep(model, answer, used)
            self.follow_up(model)
        return answer

    def accepted(self, model: Example) -> Answer:
        """Send an example as it stands, and keep the ids that it gives."""

        def settled() -> Answer | None:
            answer, used = self._sent(model, model.call)
            if not (answer.is_success or answer.status == model.status):
                raise NoExampleError(f"{model.name} answered {answer.status} {answer.text[:200]}")
            if any(answer.data[name] not in values for name, values in model.until.items()):
                return None
            self._keep(model, answer, used)
            return answer

        def in_the_end() -> Answer | None:
            with suppress(NoExampleError):
                return settled()
            return None

        return wait_until(in_the_end if model.patient else settled, model.name)

    def follow_up(self, model: Example) -> None:
        """After an accepted request: read back what it stored, and forget what it spoilt."""
        for reader in map(example, model.then):
            if reader.until:
                self.accepted(reader)
            else:
                self.attempt(reader, reader.call)
        for name in model.spoils:
            self._forget(name)

    def _sent(self, model: Example, call: Call) -> tuple[Answer, set[str]]:
        used: set[str] = set()
        self._filled([f"${name}" for name in model.needs], used)
        headers = call.headers | ({"X-API-Key": model.key} if model.key else {})
        parts = {"path": call.path, "query": call.query, "headers": headers, "body": call.body, "form": call.form}
        return self._send(replace(call, **self._filled(parts, used)), model.endless), used

    def _keep(self, model: Example, answer: Answer, used: set[str]) -> None:
        for name, place in model.gives.items():
            self._forget(name)
            self._ids[name] = self._filled(place, used) if place.startswith("$") else _found(answer, place)
            self._made_from[name] = used

    def _forget(self, name: str) -> None:
        if self._ids.pop(name, None) is not None:
            for other in [other for other in self._ids if name in self._made_from[other]]:
                self._forget(other)

    def _filled(self, value: Any, used: set[str]) -> Any:
        if isinstance(value, dict):
            return {name: self._filled(part, used) for name, part in value.items()}
        if isinstance(value, list):
            return [self._filled(part, used) for part in value]
        return _PLACEHOLDER.sub(lambda found: self._id(found[1], used), value) if isinstance(value, str) else value

    def _id(self, name: str, used: set[str]) -> str:
        if name == "new":
            return str(next(self._numbers))
        if name == "site":
            return self._site
        if name not in _givers():
            return f"${name}"
        if name not in self._ids:
            self.accepted(_givers()[name])
        used.add(name)
        return self._ids[name]


def _found(answer: Answer, place: str) -> str:
    """A header, or a path such as "listings.0.id". After "=" comes a pattern that picks a part of the value."""
    place, _, pattern = place.partition("=")
    if place in answer.headers:
        return answer.headers[place]
    value = answer.data
    try:
        for step in place.split("."):
            value = value[int(step)] if isinstance(value, list) else value[step]
        return str(re.findall(pattern, value)[0] if pattern else value)
    except LookupError:
        raise NoExampleError(f"There is no {place} in {answer.text[:200]}") from None
