"""Photos, voice notes and other uploads, kept in the database so that any worker can serve them."""

from dataclasses import dataclass

from sqlalchemy import Column, Connection, LargeBinary, String, Table, delete, insert, select

from mansard.errors import NotFoundError
from mansard.storage.database import Database
from mansard.storage.schema import Moment, metadata, new_id, now

files = Table(
    "files",
    metadata,
    Column("id", String, primary_key=True),
    Column("media_type", String, nullable=False),
    Column("content", LargeBinary, nullable=False),
    Column("created_at", Moment, nullable=False),
)


@dataclass(frozen=True)
class StoredFile:
    media_type: str
    content: bytes


class Files:
    def __init__(self, db: Database) -> None:
        self._db = db

    def put(self, file: StoredFile, within: Connection | None = None) -> str:
        file_id = new_id("file")
        with self._db.write(within) as connection:
            connection.execute(
                insert(files).values(id=file_id, media_type=file.media_type, content=file.content, created_at=now())
            )
        return file_id

    def get(self, file_id: str) -> StoredFile:
        with self._db.read() as connection:
            row = connection.execute(select(files).where(files.c.id == file_id)).first()
        if row is None:
            raise NotFoundError("No such file")
        return StoredFile(row.media_type, row.content)

    def delete(self, file_id: str, within: Connection | None = None) -> None:
        with self._db.write(within) as connection:
            connection.execute(delete(files).where(files.c.id == file_id))
