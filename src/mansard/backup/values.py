"""How each type of column is written in a backup, the same for both databases."""

from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

import numpy as np
from sqlalchemy import JSON, Boolean, Column, Date, DateTime, Float, Integer, LargeBinary, String
from sqlalchemy.dialects.postgresql import TSVECTOR

from mansard.errors import UnavailableError

_FLOAT32 = "<f4"


def _same(value: Any) -> Any:
    return value


@dataclass(frozen=True)
class Carriage:
    """Neither function sees a NULL."""

    to_json: Callable[[Any], Any] = _same
    from_json: Callable[[Any], Any] = _same
    as_text: bool = False
    """The database's own text of the value is carried, unparsed."""


def to_base64(content: bytes) -> str:
    return b64encode(content).decode()


# The bytes that SQLite holds in its place.
_VECTOR = Carriage(
    lambda vector: to_base64(np.asarray(vector, _FLOAT32).tobytes()),
    lambda written: np.frombuffer(b64decode(written), _FLOAT32),
)
_BY_TYPE: dict[type, Carriage] = {
    String: Carriage(),
    Integer: Carriage(),
    Float: Carriage(),
    Boolean: Carriage(),
    DateTime: Carriage(datetime.isoformat, datetime.fromisoformat),
    Date: Carriage(date.isoformat, date.fromisoformat),
    LargeBinary: Carriage(to_base64, b64decode),
    # As text, JSON keeps its digits, and its null stays apart from SQL's.
    JSON: Carriage(as_text=True),
    TSVECTOR: Carriage(as_text=True),
}


def carriage_of(column: Column[Any]) -> Carriage:
    name = type(column.type).__name__
    # By name, since pgvector is an extra.
    if name == "VECTOR":
        return _VECTOR
    for kind, carriage in _BY_TYPE.items():
        if isinstance(column.type, kind):
            return carriage
    raise UnavailableError(f"A backup cannot carry {column.table.name}.{column.name}, whose type is {name}")
