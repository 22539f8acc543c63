"""Parses an upload in a process of its own, so that a file which crashes or stalls the parser harms nothing else."""

import faulthandler
import logging
import os
import signal
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory
from threading import BoundedSemaphore

from mansard import errors

log = logging.getLogger(__name__)

_PARSER = [sys.executable, "-P", "-m", __name__]
_REFUSED = 3
_LOGGED_BYTES = 2000
_OWN_LIMIT_LATER_S = 10
# Reading a large model takes a core and gigabytes.
_AT_ONCE = BoundedSemaphore(2)


def run_apart(function: str, content: bytes, argument: str, time_limit_s: float) -> bytes:
    """`function` names a `module:function` that takes the content and the argument, and gives bytes.

    It blocks until the process has ended, so a server calls it from a thread.
    """
    if not _AT_ONCE.acquire(timeout=time_limit_s):
        raise errors.BusyError("other floor plans", retry_after=60)
    try:
        with TemporaryDirectory() as folder:
            # The answer comes in a file, since native parsers print what they like.
            answer = Path(folder, "answer")
            finished = subprocess.run(
                [*_PARSER, function, argument, str(answer), str(time_limit_s + _OWN_LIMIT_LATER_S)],
                input=content,
                capture_output=True,
                timeout=time_limit_s,
                # What a killed parser leaves behind goes with the folder.
                env=os.environ | {"TMPDIR": folder},
                check=False,
            )
            return _outcome(finished, answer)
    except subprocess.TimeoutExpired:
        raise errors.BadInputError(
            f"The file was not read within {time_limit_s:g} seconds. "
            "Export it with less detail, or raise MANSARD_PLAN_TIMEOUT"
        ) from None
    finally:
        _AT_ONCE.release()


def _outcome(finished: subprocess.CompletedProcess[bytes], answer: Path) -> bytes:
    if answer.exists() and finished.returncode == 0:
        return answer.read_bytes()
    if answer.exists() and finished.returncode == _REFUSED:
        kind, _, message = answer.read_text(encoding="utf-8").partition("\n")
        raise getattr(errors, kind, errors.BadInputError)(message)
    said = finished.stderr[-_LOGGED_BYTES:].decode(errors="replace")
    log.warning("The parser ended with status %s. %s", finished.returncode, said)
    raise errors.BadInputError(
        "The file made the parser crash. It is probably damaged, or needs more memory than there is"
    )


def _serve(function: str, argument: str, answer: Path, time_limit_s: float) -> None:
    # Ctrl-C reaches the whole process group, and would look like a damaged file to a server that is finishing.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Should the server be killed, nobody else ends a stalled parser. This timer needs no turn of the interpreter.
    faulthandler.dump_traceback_later(time_limit_s, exit=True)
    try:
        answer.write_bytes(resolve_name(function)(sys.stdin.buffer.read(), argument))
    except errors.MansardError as refusal:
        answer.write_text(f"{type(refusal).__name__}\n{refusal}", encoding="utf-8", errors="replace")
        sys.exit(_REFUSED)


if __name__ == "__main__":
    _serve(sys.argv[1], sys.argv[2], Path(sys.argv[3]), float(sys.argv[4]))
