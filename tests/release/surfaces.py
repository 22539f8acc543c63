"""What other programs are written against: routes, tools, commands and settings, in one shape.

A surface has `entries` and the `definitions` that they refer to. An entry has the JSON Schemas of what it `takes` and
`gives`, and facts that are `fixed`.
"""

import json
from pathlib import Path

import typer.main
from pydantic import TypeAdapter
from pydantic.json_schema import models_json_schema

from mansard.agents import registry
from mansard.api.schema import openapi_schema
from mansard.cli.main import app
from mansard.settings import Settings

SNAPSHOTS = Path(__file__).with_name("snapshots")
_PROSE = {"title", "description", "examples", "discriminator"}
_HOLDS_NAMES = {"properties", "definitions", "entries"}
_HOLDS_VALUES = {"default", "const", "enum", "fixed"}
# typing caches a union under any order of its members, so that order follows the order of imports.
_UNORDERED = {"enum", "anyOf", "oneOf"}


def routes():
    schema = openapi_schema()
    entries = {
        f"{method.upper()} {path}": _route(operation)
        for path, operations in schema["paths"].items()
        for method, operation in operations.items()
    }
    return {"entries": entries, "definitions": schema["components"]["schemas"]}


def _route(operation):
    takes = [(f"{p['in']} {p['name']}", p["schema"], p.get("required")) for p in operation.get("parameters", [])]
    body = operation.get("requestBody", {})
    takes += [(kind, part["schema"], body.get("required")) for kind, part in body.get("content", {}).items()]
    gives = [
        (f"{status} {kind}".strip(), part.get("schema", {}), False)
        for status, response in operation["responses"].items()
        for kind, part in response.get("content", {"": {}}).items()
    ]
    # Generated clients name their methods after the operation's id.
    return {"takes": _object(takes), "gives": _object(gives), "fixed": {"id": operation["operationId"]}}


def tools():
    declared = list(registry())
    takes, taken = models_json_schema([(t.arguments, "validation") for t in declared], ref_template="#/in.{model}")
    gives, given = models_json_schema(
        [(t.result, "serialization") for t in declared], by_alias=False, ref_template="#/out.{model}"
    )
    entries = {
        tool.name: {
            "takes": takes[tool.arguments, "validation"],
            "gives": gives[tool.result, "serialization"],
            "fixed": tool.described.model_dump(mode="json", include={"role", "writes", "needs_approval"}),
        }
        for tool in declared
    }
    sides = {"in": taken["$defs"], "out": given["$defs"]}
    definitions = {f"{side}.{name}": schema for side, named in sides.items() for name, schema in named.items()}
    return {"entries": entries, "definitions": definitions}


def commands():
    return {"entries": dict(_commands("mansard", typer.main.get_command(app))), "definitions": {}}


def _commands(name, command):
    for word, below in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", below)
    arguments = [p for p in command.params if p.param_type_name == "argument"]
    takes = [(f"argument {place}", _value(p), p.required) for place, p in enumerate(arguments, 1)]
    for option in command.params:
        if option not in arguments:
            takes += [(flag, _value(option), option.required) for flag in [*option.opts, *option.secondary_opts]]
    yield name, {"takes": _object(takes)}


def _value(parameter):
    adapter = TypeAdapter(parameter.type_descriptor.annotation)
    limits = {"minimum": getattr(parameter, "min", None), "maximum": getattr(parameter, "max", None)}
    stated = limits | {"default": json.loads(json.dumps(parameter.default, default=str))}
    return adapter.json_schema() | {name: value for name, value in stated.items() if value is not None}


def settings():
    schema = Settings.model_json_schema()
    entries = {}
    for name, value in schema["properties"].items():
        if value.get("format") == "path":
            # The default folders differ from one machine to the next.
            del value["default"]
        entries[name if name.isupper() else f"MANSARD_{name.upper()}"] = {"takes": value}
    return {"entries": entries, "definitions": schema.get("$defs", {})}


SURFACES = {surface.__name__: surface for surface in (routes, tools, commands, settings)}


def current(name):
    return _without_prose(json.loads(json.dumps(SURFACES[name]())))


def recorded(name):
    return json.loads((SNAPSHOTS / f"{name}.json").read_text("utf-8"))


def record(name, surface):
    """One line for each entry and definition, so that a diff shows which changed."""
    parts = [
        f'"{part}": {{\n' + ",\n".join(f"{_json(key)}: {_json(named[key])}" for key in sorted(named)) + "\n}"
        for part, named in surface.items()
    ]
    (SNAPSHOTS / f"{name}.json").write_text("{\n" + ",\n".join(parts) + "\n}\n", "utf-8")


def _json(value):
    return json.dumps(value, ensure_ascii=False, sort_keys=True)


def _object(fields):
    properties = {name: schema for name, schema, _ in fields}
    return {"type": "object", "properties": properties, "required": [name for name, _, needed in fields if needed]}


def _without_prose(node):
    if isinstance(node, list):
        return [_without_prose(item) for item in node]
    if not isinstance(node, dict):
        return node
    kept = {}
    for key, value in node.items():
        if key in _HOLDS_NAMES:
            kept[key] = {name: _without_prose(schema) for name, schema in value.items()}
        elif key not in _PROSE:
            kept[key] = value if key in _HOLDS_VALUES else _without_prose(value)
    for key in _UNORDERED & kept.keys():
        kept[key] = sorted(kept[key], key=_json)
    return kept
