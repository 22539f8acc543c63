from typing import Any

import numpy as np
from sqlalchemy import Column, Dialect, Integer, LargeBinary, String, Table, Text, TypeDecorator
from sqlalchemy.dialects.postgresql import TSVECTOR
from sqlalchemy.types import TypeEngine

from mansard.errors import import_extra
from mansard.storage.schema import Moment, metadata


class Vector(TypeDecorator[Any]):
    """A float32 array of any length: pgvector's type on PostgreSQL, bytes on SQLite."""

    impl = LargeBinary
    cache_ok = True

    def load_dialect_impl(self, dialect: Dialect) -> TypeEngine[Any]:
        if dialect.name == "postgresql":
            return dialect.type_descriptor(import_extra("pgvector.sqlalchemy", "postgres").VECTOR())
        return dialect.type_descriptor(LargeBinary())

    def process_bind_param(self, value: Any, dialect: Dialect) -> Any:
        return value if dialect.name == "postgresql" else value.astype("<f4").tobytes()

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        return np.asarray(value, np.float32) if dialect.name == "postgresql" else np.frombuffer(value, "<f4")


embeddings = Table(
    "embeddings",
    metadata,
    Column("digest", String, primary_key=True),
    Column("vector", Vector, nullable=False),
)

# Filled on PostgreSQL only. SQLite can hold the rows as text, so that a backup loads into either.
passage_terms = Table(
    "passage_terms",
    metadata,
    Column("digest", String, primary_key=True),
    Column("terms", Text().with_variant(TSVECTOR(), "postgresql"), nullable=False),
)

# How far a model has come through the listings, taken in the order of their last change.
embedding_marks = Table(
    "embedding_marks",
    metadata,
    Column("model", String, primary_key=True),
    Column("updated_at", Moment, nullable=False),
    Column("position", Integer, nullable=False),
)
