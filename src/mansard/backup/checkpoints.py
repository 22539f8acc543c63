"""The investigator's open turns. LangGraph stores them differently on each database, so its savers translate."""

from base64 import b64decode
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from mansard.backup.archive import Archive, Row, Writer
from mansard.backup.values import to_base64

if TYPE_CHECKING:
    from langchain_core.runnables import RunnableConfig

CHECKPOINTS, WRITES = "checkpoints", "checkpoint_writes"
POSTGRES_TABLES = (CHECKPOINTS, WRITES, "checkpoint_blobs", "checkpoint_migrations")

_KEY = ["thread_id", "checkpoint_ns", "checkpoint_id"]
_CHECKPOINT_COLUMNS = [*_KEY, "parent_checkpoint_id", "metadata", "type", "value"]
_WRITE_COLUMNS = [*_KEY, "task_id", "task_path", "idx", "channel", "type", "value"]


def save_checkpoints(connection: sa.Connection, writer: Writer) -> None:
    keys = []
    # The saver makes its tables at the first investigation.
    if sa.inspect(connection).has_table(CHECKPOINTS):
        keys = list(connection.execute(sa.select(sa.table(CHECKPOINTS, *map(sa.column, _KEY)))))
    if not keys:
        writer.add(CHECKPOINTS, _CHECKPOINT_COLUMNS, [])
        writer.add(WRITES, _WRITE_COLUMNS, [])
        return
    writer.add(CHECKPOINTS, _CHECKPOINT_COLUMNS, _checkpoints(connection, keys))
    # From their table, since a saver does not tell the path and index that order them.
    with connection.execute(sa.select(_writes_table(connection)).execution_options(yield_per=1)) as writes:
        writer.add(WRITES, _WRITE_COLUMNS, ([*fields, to_base64(value)] for *fields, value in writes))


def load_checkpoints(connection: sa.Connection, archive: Archive) -> None:
    """Within the transaction on PostgreSQL. SQLite's saver commits it."""
    if not archive.manifest.tables[CHECKPOINTS].rows:
        return
    saver = _saver(connection)
    saver.setup()
    for thread, namespace, _, parent, metadata, kind, value in archive.rows(CHECKPOINTS):
        checkpoint = saver.serde.loads_typed((kind, b64decode(value)))
        saver.put(_config(thread, namespace, parent), checkpoint, metadata, checkpoint["channel_versions"])
    table = _writes_table(connection)
    for *fields, value in archive.rows(WRITES):
        connection.execute(table.insert(), dict(zip(table.c.keys(), [*fields, b64decode(value)], strict=True)))


def _checkpoints(connection: sa.Connection, keys: list[Any]) -> Iterator[Row]:
    saver = _saver(connection)
    # SQLite's saver would run its setup again, which ends the snapshot.
    saver.is_setup = True
    for key in keys:
        found = saver.get_tuple(_config(*key))
        parent = found.parent_config["configurable"]["checkpoint_id"] if found.parent_config else None
        kind, value = saver.serde.dumps_typed(found.checkpoint)
        yield [*key, parent, found.metadata, kind, to_base64(value)]


def _writes_table(connection: sa.Connection) -> sa.TableClause:
    name, value = (WRITES, "blob") if connection.dialect.name == "postgresql" else ("writes", "value")
    return sa.table(name, *map(sa.column, _WRITE_COLUMNS[:-1]), sa.column(value))


def _config(thread: str, namespace: str, checkpoint: str | None) -> "RunnableConfig":
    return {"configurable": dict(zip(_KEY, (thread, namespace, checkpoint), strict=True))}


def _saver(connection: sa.Connection) -> Any:
    """On the caller's own connection, and so in its snapshot or transaction."""
    from langgraph.checkpoint.sqlite import SqliteSaver

    from mansard.agents.investigator.deep.checkpoints import STRICT, postgres_saver

    if connection.dialect.name == "postgresql":
        return postgres_saver(connection)
    driver: Any = connection.connection.dbapi_connection
    return SqliteSaver(driver, serde=STRICT)
