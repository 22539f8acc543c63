"""Where a search looks up words and embeddings. Both databases give the same figures, so one calibration serves."""

from mansard.domain.knowledge.stores.base import PassageStore
from mansard.domain.knowledge.stores.postgres import PostgresStore
from mansard.domain.knowledge.stores.sqlite import SqliteStore
from mansard.storage.database import Database

__all__ = ["PassageStore", "open_store"]


def open_store(db: Database) -> PassageStore:
    return PostgresStore(db) if db.is_postgres else SqliteStore(db)
