"""The backup file: a ZIP of a manifest and one file of JSON lines per table."""

import json
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import mkstemp
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel

from mansard.errors import BadInputError, UnavailableError
from mansard.inference.progress import Progress
from mansard.storage.revisions import REVISIONS, is_newer

FORMAT = 1
Row = list[Any]

_MANIFEST = "mansard-backup.json"
_FASTEST = 1
_CHUNK_BYTES = 1 << 20
# What zipfile raises depends on which byte was hit.
_DAMAGE = (BadZipFile, EOFError, KeyError, OSError, RuntimeError, ValueError, zlib.error)
_to_line = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class Listed(BaseModel):
    columns: list[str]
    rows: int
    last_id: int | None = None


class Manifest(BaseModel):
    format: int = FORMAT
    version: str
    revision: str
    database: str
    created_at: datetime
    tables: dict[str, Listed] = {}


class Writer:
    def __init__(self, file: ZipFile, manifest: Manifest) -> None:
        self._file = file
        self._manifest = manifest

    def add(self, table: str, columns: list[str], rows: Iterable[Row], last_id: int | None = None) -> None:
        listed = self._manifest.tables[table] = Listed(columns=columns, rows=0, last_id=last_id)
        with self._file.open(_member(table), "w", force_zip64=True) as member:
            for row in rows:
                member.write(f"{_to_line(row)}\n".encode())
                listed.rows += 1


class Archive:
    def __init__(self, file: ZipFile, manifest: Manifest) -> None:
        self._file = file
        self.manifest = manifest

    def lines(self, table: str) -> Iterator[bytes]:
        with self._file.open(_member(table)) as member:
            yield from member

    def rows(self, table: str) -> Iterator[Row]:
        return map(json.loads, self.lines(table))


@contextmanager
def create(path: Path, manifest: Manifest) -> Iterator[Writer]:
    """The file appears whole and on disk, or not at all. Only its owner can read it."""
    if path.exists() and not _may_be_replaced(path):
        raise BadInputError(f"{path} exists and is not a backup. Choose another name")
    try:
        descriptor, draft = mkstemp(prefix=f".{path.name}.", suffix=".partial", dir=path.parent)
        try:
            with os.fdopen(descriptor, "wb") as stream:
                with ZipFile(stream, "w", ZIP_DEFLATED, compresslevel=_FASTEST) as file:
                    yield Writer(file, manifest)
                    file.writestr(_MANIFEST, manifest.model_dump_json(indent=2, exclude_none=True))
                stream.flush()
                os.fsync(descriptor)
            move_durably(Path(draft), path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise BadInputError(f"Cannot write {path}: {error.strerror}") from error


@contextmanager
def open_checked(path: Path, progress: Progress) -> Iterator[Archive]:
    """Reads the whole file once, so that damage shows before anything rests on it."""
    try:
        stream = path.open("rb")
    except OSError as error:
        raise BadInputError(f"Cannot read {path}: {error.strerror}") from error
    with stream:
        if not stream.seekable():
            raise BadInputError(f"{path} is a pipe. Save the backup as a file first")
        try:
            file = ZipFile(stream)
            manifest = _manifest_of(file, path)
            _check_rows(file, manifest, progress)
        except _DAMAGE as error:
            raise BadInputError(f"{path} is cut short, damaged or not a Mansard backup") from error
        yield Archive(file, manifest)


def move_durably(source: Path, target: Path) -> None:
    source.replace(target)
    if os.name == "posix":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"


def _may_be_replaced(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        with ZipFile(path) as file:
            return _MANIFEST in file.namelist()
    except _DAMAGE:
        return path.stat().st_size == 0


def _manifest_of(file: ZipFile, path: Path) -> Manifest:
    written = json.loads(file.read(_MANIFEST))
    # Only these two fields are sure to be in a later format.
    match written:
        case {"format": int(number), "revision": str(revision)} if number > FORMAT or is_newer(revision):
            raise UnavailableError(
                f"{path} was made by a newer Mansard (format {number}, schema {revision}). Upgrade Mansard"
            )
    manifest = Manifest.model_validate(written)
    if manifest.revision not in REVISIONS:
        raise ValueError(f"Unknown revision {manifest.revision}")
    return manifest


def _check_rows(file: ZipFile, manifest: Manifest, progress: Progress) -> None:
    total, done = sum(member.file_size for member in file.infolist()), 0
    for table, listed in manifest.tables.items():
        rows = 0
        # zipfile compares the checksum at the member's end.
        with file.open(_member(table)) as member:
            while chunk := member.read(_CHUNK_BYTES):
                rows += chunk.count(b"\n")
                done += len(chunk)
                progress("Checking the backup", done / total)
        if rows != listed.rows:
            raise ValueError(f"{table} has {rows} rows of {listed.rows}")
    progress("Checking the backup", 1)
