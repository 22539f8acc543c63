"""A tool as a model is told of it. A supervisor runs it, and checks its arguments in full."""

from typing import Any

from langchain_core.tools import BaseTool, StructuredTool

# llama.cpp unrolls each bound into its grammar, and with one of some thousands it holds a call to no grammar at all.
_LARGEST_BOUND = 500
_BOUNDS = ("maxLength", "maxItems")


def offered_tool(name: str, description: str, schema: dict[str, Any]) -> BaseTool:
    return StructuredTool(name=name, description=description, args_schema=_without_large_bounds(schema))


def _without_large_bounds(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_without_large_bounds(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    return {key: _without_large_bounds(part) for key, part in schema.items() if not _is_large_bound(key, part)}


def _is_large_bound(key: str, value: object) -> bool:
    return key in _BOUNDS and isinstance(value, int) and value > _LARGEST_BOUND
