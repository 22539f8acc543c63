"""What a process that serves many people at once sets differently from Python and the system."""

import ctypes
import os
import sys
from contextlib import suppress

# After each read or write on a socket, the event loop waits this long for every busy thread. Python's own is 5 ms.
_SWITCH_SECONDS = 0.001
# The most that macOS grants.
_OPEN_FILES = 10_240
# From glibc's malloc.h.
_M_ARENA_MAX = -8


def share_the_interpreter() -> None:
    sys.setswitchinterval(_SWITCH_SECONDS)


def share_the_heap() -> None:
    """glibc gives threads heaps of their own, and in time each grows to the most that its threads have ever needed."""
    if sys.platform == "linux" and "MALLOC_ARENA_MAX" not in os.environ:
        with suppress(AttributeError):  # Another C library.
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def allow_open_files() -> None:
    """A turn holds two sockets, and many systems start a process with 256 or 1,024 files in all."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= usual < _OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most if 0 <= most < _OPEN_FILES else _OPEN_FILES, most))
