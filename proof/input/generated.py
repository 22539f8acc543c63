"""Requests that Schemathesis draws from the schema, both valid and invalid."""

import re
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from random import Random
from typing import Any
from urllib.parse import unquote

import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import Case, GenerationMode

from proof.input.calls import Call, Json
from tests.support.properties import draw_the_same_everywhere

_JSON_TYPES = (dict, list, str, int, float)
_HEADER_NAME = re.compile("[A-Za-z-]+")
_SHARED_HEADERS = ("idempotency-key", "x-session-id")
_SHARE_INVALID = 1 / 4


class Generator:
    def __init__(self, schema: Json, seed: int) -> None:
        draw_the_same_everywhere()
        self._schema = schemathesis.openapi.from_dict(_without_shared_headers(schema))
        self._seed = seed

    def calls(self, good: Call, number: int) -> list[Call]:
        """Random text is never a real id, so two in three are crossed with a call that is known to be accepted."""
        if not number:
            return []
        random = Random(f"{self._seed} {good.operation}")
        invalid = round(number * _SHARE_INVALID)
        cases = self._cases(good, GenerationMode.POSITIVE, number - invalid)
        cases += self._cases(good, GenerationMode.NEGATIVE, invalid) if invalid else []
        drawn = [_as_call(case, good) for case in cases]
        return [call if index % 3 == 2 else _crossed(call, good, random) for index, call in enumerate(drawn)]

    def _cases(self, good: Call, mode: GenerationMode, number: int) -> list[Case[Any]]:
        method, path = good.operation.split()
        cases: list[Case[Any]] = []

        @seed(self._seed)
        @settings(
            max_examples=number + 1,
            phases=[Phase.generate],
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        @given(self._schema[path][method].as_strategy(mode))
        def collect(case: Case[Any]) -> None:
            cases.append(case)

        # An operation that takes nothing cannot be given anything invalid.
        with suppress(Unsatisfiable):
            collect()
        # The first is always the simplest.
        return cases[-number:]


def _without_shared_headers(schema: Json) -> Json:
    """Drawing these anew for each operation would take most of the time. The awkward values still cover them."""
    schema = deepcopy(schema)
    for methods in schema["paths"].values():
        for operation in methods.values():
            parameters = operation.get("parameters", [])
            operation["parameters"] = [one for one in parameters if one["name"].lower() not in _SHARED_HEADERS]
    return schema


def _as_call(case: Case[Any], good: Call) -> Call:
    path = {name: unquote(str(value)) for name, value in case.path_parameters.items()}
    headers = {name: value for name, value in case.headers.items() if _HEADER_NAME.fullmatch(name)}
    call = Call(good.operation, good.path | path, dict(case.query), headers)
    if good.file and isinstance(case.body, dict):
        form = {name: value for name, value in case.body.items() if name != "file"}
        content = getattr(case.body.get("file"), "data", case.body.get("file"))
        return replace(call, form=form, file=(good.file[0], content if isinstance(content, bytes) else b""))
    return replace(call, body=case.body if isinstance(case.body, _JSON_TYPES) else None)


def _crossed(drawn: Call, good: Call, random: Random) -> Call:
    def some(known: Any, new: Any) -> Any:
        if not isinstance(new, dict):
            return known if new is None else new
        names = [name for name in sorted(new) if not _is_reference(name, (known or {}).get(name))]
        chosen = random.sample(names, min(len(names), random.randint(1, 3)))
        return (known or {}) | {name: new[name] for name in chosen}

    query, body, form = some(good.query, drawn.query), some(good.body, drawn.body), some(good.form, drawn.form)
    return replace(good, query=query, body=body, form=form)


def _is_reference(name: str, known: Any) -> bool:
    """It names something that must exist."""
    return name in ("branch", "revision", "url", "urls") or name.endswith(("_id", "_ids")) or str(known)[:1] == "$"
