"""Awkward rows for every declared table, so that a new table or column is tested the day it is added."""

from datetime import UTC, date, datetime

import numpy as np
import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import TSVECTOR, dialect

from mansard.api.app import features
from mansard.domain.knowledge.tables import Vector
from mansard.storage.schema import Moment, metadata

SAMPLES = {
    Vector: [np.array([0.1, -1e-30, 1 / 3], np.float32), np.array([3e38], np.float32)],
    Moment: [datetime(2026, 3, 29, 1, 2, 3, 456789, UTC), datetime(1969, 1, 1, tzinfo=UTC)],
    sa.JSON: [{"z": [1.10, 10**30, 1e-7], "a": 'Größe\n"🏠"'}, "007"],
    sa.String: ["Zoë's\r\n\u2028 \\N 50% 🏠", "007"],
    sa.BigInteger: [7, 2**40],
    sa.Integer: [7, 2_000_000],
    sa.Float: [0.1 + 0.2, 1e300],
    sa.Boolean: [True, False],
    sa.Date: [date(2026, 2, 28), date(1899, 12, 31)],
    sa.LargeBinary: [bytes(range(256)), b""],
}
TERMS = ["'a1':1,2 'b2':1", ""]


def declared_tables():
    features()
    return metadata.sorted_tables


def sample(column, number):
    for key in column.foreign_keys:
        return sample(key.column, number)
    if isinstance(column.type.dialect_impl(dialect()), TSVECTOR):
        return TERMS[number]
    for kind, values in SAMPLES.items():
        if isinstance(column.type, kind):
            return values[number]
    raise AssertionError(f"Add samples of {column.type!r}, the type of {column}, and see that a backup carries them")


def fill(db):
    """Two rows a table. The second has NULL wherever it may."""
    with db.write() as connection:
        for table in declared_tables():
            connection.execute(table.delete())
            stored = [column for column in table.columns if column.computed is None]
            connection.execute(table.insert().values({column: sample(column, 0) for column in stored}))
            sparse = {column: sa.null() if column.nullable else sample(column, 1) for column in stored}
            connection.execute(table.insert().values(sparse))


def contents(db):
    """Each table's rows as the product reads them, with SQL's NULL told from JSON's."""
    found = {}
    with db.read() as connection:
        for table in declared_tables():
            rows = connection.execute(sa.select(table, *(column.is_(None) for column in table.columns)))
            found[table.name] = sorted(repr([_plain(value) for value in row]) for row in rows)
    return found


def _plain(value):
    return value.tolist() if isinstance(value, np.ndarray) else value
