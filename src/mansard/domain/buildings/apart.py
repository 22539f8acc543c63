"""Reads an upload in a process of its own, which can be stopped in time and whose crash takes nothing with it."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory
from threading import BoundedSemaphore

from mansard import errors

_REFUSED = 3
# Reading a large model takes a core and gigabytes.
_AT_ONCE = BoundedSemaphore(2)


@contextmanager
def taking_turns(seconds: float) -> Iterator[None]:
    if not _AT_ONCE.acquire(timeout=seconds):
        raise errors.UnavailableError("Other files are being read. Try again in a few minutes")
    try:
        yield
    finally:
        _AT_ONCE.release()


def run_apart(function: str, content: bytes, argument: str, seconds: float) -> bytes:
    """`function` names a `module:function` that takes the content and the argument, and gives bytes."""
    try:
        # The answer goes to a file, since native libraries write to stdout.
        with taking_turns(seconds), TemporaryDirectory(prefix="mansard-") as folder:
            answer = Path(folder, "answer")
            command = [sys.executable, "-P", "-m", __name__, function, argument, str(answer)]
            status = subprocess.run(
                command, input=content, capture_output=True, timeout=seconds, check=False
            ).returncode
            if status == 0:
                return answer.read_bytes()
            if status == _REFUSED and answer.exists():
                kind, _, message = answer.read_text(encoding="utf-8").partition("\n")
                raise getattr(errors, kind, errors.BadInputError)(message)
    except subprocess.TimeoutExpired as error:
        raise errors.BadInputError(
            f"Reading the file took longer than {seconds:g} seconds (MANSARD_PLAN_TIMEOUT), so it was stopped"
        ) from error
    raise errors.BadInputError("The file could not be read. It may be damaged, or too large for this machine's memory")


def _serve(function: str, argument: str, answer: Path) -> None:
    try:
        answer.write_bytes(resolve_name(function)(sys.stdin.buffer.read(), argument))
    except errors.MansardError as refusal:
        answer.write_text(f"{type(refusal).__name__}\n{refusal}", encoding="utf-8", errors="replace")
        sys.exit(_REFUSED)


if __name__ == "__main__":
    _serve(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
