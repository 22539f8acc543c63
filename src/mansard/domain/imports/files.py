"""Reading a file that someone named."""

from pathlib import Path

from mansard.errors import BadInputError, TooLargeError

MEGABYTE = 1024 * 1024


def read_file(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise BadInputError(f"Cannot read {path}: {error.strerror}") from error
    if len(content) > limit:
        raise TooLargeError(f"{path.name} is larger than {limit // MEGABYTE} MB")
    return content
