"""Unwraps gzip and zip. The size limit holds for what comes out, and is checked while it does."""

import gzip
import io
import zipfile
import zlib
from pathlib import PurePosixPath
from typing import NamedTuple

from mansard.errors import BadInputError, TooLargeError

_MEGABYTE = 1024 * 1024
MAX_BYTES = 200 * _MEGABYTE
_GZIP_MAGIC = b"\x1f\x8b"
_ZIP_MAGIC = (b"PK\x03\x04", b"PK\x05\x06")
_ARCHIVE_SUFFIXES = (".gz", ".zip", ".ifczip")
_DEEPEST = 2
_MOST_FILES = 20
_ENCRYPTED = 0x1


class File(NamedTuple):
    name: str
    content: bytes


def require_small(file: File) -> None:
    if len(file.content) > MAX_BYTES:
        raise TooLargeError(f"{file.name} is larger than {MAX_BYTES // _MEGABYTE} MB")


def unpack(file: File, noun: str, suffixes: tuple[str, ...]) -> list[File]:
    """The file itself, or the files in it that have one of the suffixes. `noun` names them in errors: "plan"."""
    require_small(file)
    try:
        return _Unpacking(file.name, noun, suffixes).files_in(file, 0)
    except (EOFError, OSError, ValueError, NotImplementedError, zlib.error, zipfile.BadZipFile):
        raise BadInputError(f"{file.name} is truncated or damaged: it cannot be unpacked. Copy it again") from None


def is_office_file(content: bytes) -> bool:
    """A workbook or a document, which is a zip only technically."""
    if not content.startswith(_ZIP_MAGIC):
        return False
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return not {"[Content_Types].xml", "mimetype"}.isdisjoint(archive.namelist())


class _Unpacking:
    def __init__(self, name: str, noun: str, suffixes: tuple[str, ...]) -> None:
        self._name = name
        self._noun = noun
        self._suffixes = suffixes
        self._bytes_left = MAX_BYTES
        self._files_left = _MOST_FILES

    def files_in(self, file: File, depth: int) -> list[File]:
        if not file.content.startswith((_GZIP_MAGIC, *_ZIP_MAGIC)) or is_office_file(file.content):
            return [file]
        if depth == _DEEPEST:
            raise BadInputError(
                f"{self._name} holds archives inside archives. Unpack it and send the {self._noun} itself"
            )
        if file.content.startswith(_GZIP_MAGIC):
            with gzip.GzipFile(fileobj=io.BytesIO(file.content)) as stream:
                inner = [File(file.name.removesuffix(".gz"), self._counted(stream.read(self._bytes_left + 1)))]
        else:
            inner = self._members(file)
        return [found for member in inner for found in self.files_in(member, depth + 1)]

    def _members(self, file: File) -> list[File]:
        with zipfile.ZipFile(io.BytesIO(file.content)) as archive:
            visible = [member for member in archive.infolist() if not member.is_dir() and not _is_hidden(member)]
            wanted = (*self._suffixes, *_ARCHIVE_SUFFIXES)
            members = [member for member in visible if member.filename.lower().endswith(wanted)]
            members = members or (visible if len(visible) == 1 else [])
            if not members:
                raise BadInputError(f"{self._name} holds no {' or '.join(self._suffixes)} file")
            self._files_left -= len(members)
            if self._files_left < 0:
                raise BadInputError(
                    f"{self._name} holds more than {_MOST_FILES} {self._noun} files. Send fewer at a time"
                )
            return [self._member(archive, member) for member in members]

    def _member(self, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> File:
        if member.flag_bits & _ENCRYPTED:
            raise BadInputError(f"{self._name} has a password. Unpack it and send the {self._noun} itself")
        # Python inflates the other methods a whole block at a time, however large that turns out.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadInputError(
                f"{self._name} is packed by an unusual method. Unpack it and send the {self._noun} itself"
            )
        with archive.open(member) as stream:
            return File(PurePosixPath(member.filename).name, self._counted(stream.read(self._bytes_left + 1)))

    def _counted(self, content: bytes) -> bytes:
        self._bytes_left -= len(content)
        if self._bytes_left < 0:
            raise TooLargeError(f"{self._name} unpacks to more than {MAX_BYTES // _MEGABYTE} MB")
        return content


def _is_hidden(member: zipfile.ZipInfo) -> bool:
    path = PurePosixPath(member.filename)
    return path.name.startswith(".") or "__MACOSX" in path.parts
