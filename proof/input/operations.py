"""The API's schema, with each tool as an operation of its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import httpx

from proof.input.calls import Json

Place = tuple[str | int, ...]
"""A part of a Call, then the way into it: ("body", "urls", 0)."""

_ANY_TOOL = "/api/tools/{name}"
_PARTS = {"path": "path", "query": "query", "header": "headers"}
_DEEPEST = 4


@dataclass(frozen=True)
class Operation:
    name: str
    fields: dict[Place, Json]
    """The schema of each value that a request may hold."""


def read_schema(client: httpx.Client) -> Json:
    schema: Json = client.get("/openapi.json").raise_for_status().json()
    any_tool = schema["paths"].pop(_ANY_TOOL)["post"]
    headers = [parameter for parameter in any_tool["parameters"] if parameter["in"] != "path"]
    for tool in client.get("/api/tools").raise_for_status().json():
        arguments = _inlined(tool["input_schema"], tool["input_schema"].pop("$defs", {}))
        body = {"required": True, "content": {"application/json": {"schema": arguments}}}
        operation = {"parameters": headers, "requestBody": body, "responses": any_tool["responses"]}
        schema["paths"][_ANY_TOOL.format(name=tool["name"])] = {"post": operation}
    for methods in schema["paths"].values():
        for operation in methods.values():
            # Otherwise keys are generated too, and nearly every request ends at the door.
            operation.pop("security", None)
    return schema


def operations_of(schema: Json) -> list[Operation]:
    """Those that write come first, so that those that read meet what they left."""
    found = [
        Operation(f"{method.upper()} {path}", dict(_fields(operation, schema["components"]["schemas"])))
        for path, methods in schema["paths"].items()
        for method, operation in methods.items()
    ]
    return sorted(found, key=lambda operation: (operation.name.startswith("DELETE"), operation.name.startswith("GET")))


def _fields(operation: Json, definitions: Json) -> Iterator[tuple[Place, Json]]:
    for parameter in operation.get("parameters", []):
        yield from _leaves(_inlined(parameter["schema"], definitions), (_PARTS[parameter["in"]], parameter["name"]))
    for media_type, content in operation.get("requestBody", {}).get("content", {}).items():
        leaves = _leaves(_inlined(content["schema"], definitions), ("body" if "json" in media_type else "form",))
        yield from ((place, leaf) for place, leaf in leaves if place != ("form", "file"))


def _leaves(schema: Json, place: Place) -> Iterator[tuple[Place, Json]]:
    for choice in schema.get("anyOf", [schema]):
        if choice.get("type") == "object":
            for name, part in choice.get("properties", {}).items():
                yield from _leaves(part, (*place, name))
        elif choice.get("type") == "array":
            yield from _leaves(choice.get("items", {}), (*place, 0))
        elif choice.get("type") != "null" and len(place) <= _DEEPEST:
            yield place, choice


def _inlined(schema: Any, definitions: Json) -> Any:
    if isinstance(schema, list):
        return [_inlined(part, definitions) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return _inlined(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    return {name: _inlined(part, definitions) for name, part in schema.items()}
