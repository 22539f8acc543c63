"""Reading a file that someone named."""

from pathlib import Path

from mansard.errors import BadInputError, TooLargeError

MEGABYTE = 1024 * 1024


def read_start(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise BadInputError(f"Cannot read {path}: {error.strerror}") from error


def read_file(path: Path, limit: int) -> bytes:
    content = read_start(path, limit + 1)
    if len(content) > limit:
        raise TooLargeError(f"{path.name} is larger than {limit // MEGABYTE} MB")
    return content
