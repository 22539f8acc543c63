"""Writes a Postman v2.1 collection from the OpenAPI schema."""

import json
import sys
from pathlib import Path
from typing import Any

from mansard.api.schema import openapi_schema

Json = dict[str, Any]

_FORMAT = "https://schema.getpostman.com/json/collection/v2.1.0/collection.json"
_BLANKS = {"string": "", "integer": 0, "number": 0, "boolean": False, "array": []}


def collection(schema: Json) -> Json:
    folders: dict[str, list[Json]] = {}
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            item = {"name": f"{method.upper()} {path}", "request": _request(schema, path, method, operation)}
            folders.setdefault(operation.get("tags", ["other"])[0], []).append(item)
    key = [
        {"key": "key", "value": "X-API-Key"},
        {"key": "value", "value": "{{api_key}}"},
        {"key": "in", "value": "header"},
    ]
    return {
        "info": {"name": schema["info"]["title"], "schema": _FORMAT},
        "auth": {"type": "apikey", "apikey": key},
        "variable": [{"key": "base_url", "value": "http://localhost:3000"}, {"key": "api_key", "value": ""}],
        "item": [{"name": name, "item": items} for name, items in sorted(folders.items())],
    }


def _request(schema: Json, path: str, method: str, operation: Json) -> Json:
    def parameters(place: str) -> list[Json]:
        return [
            {
                "key": given["name"],
                "value": str(_example(schema, given["schema"])),
                "disabled": not given.get("required"),
            }
            for given in operation.get("parameters", [])
            if given["in"] == place
        ]

    path = path.replace(":path}", "}").replace("{", ":").replace("}", "")
    url = {"raw": "{{base_url}}" + path, "host": ["{{base_url}}"], "path": path.strip("/").split("/")}
    request: Json = {
        "method": method.upper(),
        "description": operation.get("description", operation.get("summary", "")),
        "header": parameters("header"),
        "url": url | {"query": parameters("query"), "variable": parameters("path")},
    }
    content = operation.get("requestBody", {}).get("content", {})
    if body := content.get("application/json"):
        request["header"].append({"key": "Content-Type", "value": "application/json"})
        raw = json.dumps(_example(schema, body["schema"]), indent=2, ensure_ascii=False)
        request["body"] = {"mode": "raw", "raw": raw, "options": {"raw": {"language": "json"}}}
    elif form := content.get("multipart/form-data"):
        fields = _resolved(schema, form["schema"]).get("properties", {})
        kinds = {name: "file" if "contentMediaType" in str(shape) else "text" for name, shape in fields.items()}
        request["body"] = {
            "mode": "formdata",
            "formdata": [{"key": name, "type": kind} for name, kind in kinds.items()],
        }
    return request


def _resolved(schema: Json, shape: Json) -> Json:
    return dict(schema["components"]["schemas"][shape["$ref"].rpartition("/")[2]]) if "$ref" in shape else shape


def _example(schema: Json, shape: Json) -> Any:
    """The schema's own example, or its required fields left blank."""
    shape = _resolved(schema, shape)
    if given := shape.get("examples") or shape.get("enum"):
        return given[0]
    if shape.get("default") is not None:
        return shape["default"]
    if options := shape.get("anyOf"):
        return _example(schema, options[0])
    if shape.get("type") == "object":
        return {name: _example(schema, shape["properties"][name]) for name in shape.get("required", [])}
    return _BLANKS.get(shape.get("type", "string"))


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(collection(openapi_schema()), indent=1) + "\n", encoding="utf-8")
