"""Stored JSON names its version, so that a later Mansard can tell what it reads."""

from typing import Any, TypeVar

from pydantic import BaseModel

from mansard.errors import UnavailableError

VERSION = 1

Model = TypeVar("Model", bound=BaseModel)


def pack(model: BaseModel) -> dict[str, Any]:
    return {"version": VERSION, "data": model.model_dump(mode="json")}


def unpack(kind: type[Model], document: dict[str, Any]) -> Model:
    if document["version"] > VERSION:
        raise UnavailableError(f"This was saved by a newer Mansard (format {document['version']}). Upgrade first")
    return kind.model_validate(document["data"])
