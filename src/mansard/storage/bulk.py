"""Many rows at once: in batches, and made ready for the driver ahead of time, so that their transaction is short."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar

from pydantic_core import to_json
from sqlalchemy import JSON, Connection, Dialect, Table, Text
from sqlalchemy.types import TypeEngine

Packed = tuple[Any, ...]
Item = TypeVar("Item")

# Both databases limit the parameters of one statement.
_PER_QUERY = 1000
_ROWS_PER_CALL = 2000


def batches(items: Iterable[Item], size: int = _PER_QUERY) -> Iterator[list[Item]]:
    """As many as one query may name, unless a size is given."""
    remaining = iter(items)
    while some := list(islice(remaining, size)):
        yield some


class Upsert:
    """Inserts or replaces whole rows of a table, by its primary key."""

    def __init__(self, table: Table, dialect: Dialect) -> None:
        self.names = table.columns.keys()
        converters = [_converter(column.type, dialect) for column in table.columns]
        self._converters = [(at, convert) for at, convert in enumerate(converters) if convert]
        self._encoded = [at for at, column in enumerate(table.columns) if isinstance(column.type, JSON | Text)]
        quote, mark = dialect.identifier_preparer.quote, "?" if dialect.paramstyle == "qmark" else "%s"
        keys = [quote(column.name) for column in table.primary_key]
        columns = [quote(name) for name in self.names]
        replaced = ", ".join(f"{name} = excluded.{name}" for name in columns if name not in keys)
        self._statement = (
            f"INSERT INTO {table.name} ({', '.join(columns)}) VALUES ({', '.join([mark] * len(columns))}) "
            f"ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {replaced}"
        )

    def pack(self, row: Mapping[str, Any]) -> Packed:
        """The values in the table's order. A column that the row lacks is null."""
        values = list(map(row.get, self.names))
        for at, convert in self._converters:
            if values[at] is not None:
                values[at] = convert(values[at])
        return tuple(values)

    def unpack(self, row: Sequence[Any]) -> tuple[Any, ...]:
        """As the driver takes it."""
        values = list(row)
        for at in self._encoded:
            if values[at] is not None:
                values[at] = values[at].decode()
        return tuple(values)

    def run(self, connection: Connection, rows: Iterable[Sequence[Any]]) -> None:
        for some in batches(map(self.unpack, rows), _ROWS_PER_CALL):
            connection.exec_driver_sql(self._statement, some)


def _converter(kind: TypeEngine[Any], dialect: Dialect) -> Callable[[Any], Any] | None:
    # Long texts wait as UTF-8. One euro sign doubles a string's size, and SQLite's driver attaches a copy to it.
    if isinstance(kind, JSON):
        return to_json
    if isinstance(kind, Text):
        return str.encode
    return kind.dialect_impl(dialect).bind_processor(dialect)
