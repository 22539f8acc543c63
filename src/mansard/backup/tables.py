"""The tables of a schema revision, and their rows out and in.

Nothing here uses the declared metadata, which describes the latest revision only."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import sqlalchemy as sa

from mansard.backup.archive import Row
from mansard.backup.values import carriage_of
from mansard.errors import import_extra
from mansard.storage.migrate import upgrade
from mansard.storage.revisions import VERSION_TABLE

_ROWS_FETCHED = 50
_BYTES_INSERTED = 1 << 20


@cache
def table_names(revision: str) -> tuple[str, ...]:
    """What the migrations make, each table after those it refers to. A database may hold others, which are not ours."""
    made = sa.MetaData()
    with sa.create_engine("sqlite://", poolclass=sa.NullPool).connect() as connection:
        upgrade(connection, revision)
        made.reflect(connection)
    return tuple(table.name for table in made.sorted_tables if table.name != VERSION_TABLE)


def holds_rows(connection: sa.Connection, revision: str) -> bool:
    return any(connection.scalar(sa.select(sa.exists().select_from(sa.table(name)))) for name in table_names(revision))


class StoredTable:
    def __init__(self, connection: sa.Connection, table: sa.Table) -> None:
        self._connection = connection
        self._table = table
        self._carried = {column.name: carriage_of(column) for column in table.columns if column.computed is None}
        self.name = table.name
        self.columns = list(self._carried)

    def count(self) -> int:
        return self._connection.execute(sa.select(sa.func.count()).select_from(self._table)).scalar_one()

    @contextmanager
    def reading(self) -> Iterator[Iterator[Row]]:
        stored, carriages = self._table.columns, self._carried.values()
        chosen = [stored[name].cast(sa.Text) if how.as_text else stored[name] for name, how in self._carried.items()]
        holds_files = any(isinstance(column.type, sa.LargeBinary) for column in stored)
        query = sa.select(*chosen).execution_options(yield_per=1 if holds_files else _ROWS_FETCHED)

        def written(row: Iterable[Any]) -> Row:
            return [_converted(how.to_json, value) for how, value in zip(carriages, row, strict=True)]

        with self._connection.execute(query) as rows:
            yield map(written, rows)

    def load(self, columns: list[str], lines: Iterable[bytes]) -> None:
        """In place of any rows that a migration put there."""
        carriages = {name: self._carried[name] for name in columns}
        # The database itself reads a text that is bound with no type.
        typed = [sa.column(name, None if how.as_text else self._table.c[name].type) for name, how in carriages.items()]
        insert = sa.table(self.name, *typed).insert()

        def values(line: bytes) -> dict[str, Any]:
            row = zip(columns, json.loads(line), strict=True)
            return {name: _converted(carriages[name].from_json, value) for name, value in row}

        self._connection.execute(self._table.delete())
        for batch in _batches(lines):
            self._connection.execute(insert, list(map(values, batch)))

    def last_id(self) -> int | None:
        """The highest number that the table has given to a row, which may since have been deleted."""
        if not (sequence := self._sequence()):
            return None
        last: int | None = self._connection.scalar(sa.select(sa.func.pg_sequence_last_value(sequence)))
        return last

    def continue_after(self, last_id: int | None) -> None:
        """SQLite needs no telling: it counts on from the highest row."""
        if sequence := self._sequence():
            highest = self._connection.scalar(sa.select(sa.func.max(self._table.autoincrement_column)))
            if used := max(highest or 0, last_id or 0):
                self._connection.execute(sa.select(sa.func.setval(sequence, used)))

    def _sequence(self) -> Any:
        numbered = self._table.autoincrement_column
        if numbered is None or self._connection.dialect.name != "postgresql":
            return None
        return self._connection.scalar(sa.select(sa.func.pg_get_serial_sequence(self.name, numbered.name)))


def stored_tables(connection: sa.Connection, revision: str) -> list[StoredTable]:
    if connection.dialect.name == "postgresql":
        # Teaches the reflection its type.
        import_extra("pgvector.sqlalchemy", "postgres")
    names, found = table_names(revision), sa.MetaData()
    found.reflect(connection, only=names)
    return [StoredTable(connection, found.tables[name]) for name in names]


def _converted(convert: Callable[[Any], Any], value: Any) -> Any:
    return None if value is None else convert(value)


def _batches(lines: Iterable[bytes]) -> Iterator[list[bytes]]:
    batch, size = [], 0
    for line in lines:
        batch.append(line)
        size += len(line)
        if size >= _BYTES_INSERTED:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
