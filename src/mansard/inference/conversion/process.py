"""Runs a converter in a process of its own, so that the gigabyte it needs never stays with the server."""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name


def in_own_process(converter: str) -> Callable[[Path, Path], None]:
    """`converter` names a function of a source and a target folder, as `module:function`."""

    def convert(source: Path, target: Path) -> None:
        command = [sys.executable, "-m", __name__, converter, str(source), str(target)]
        finished = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
        if finished.returncode:
            lines = finished.stderr.strip().splitlines()
            raise RuntimeError(lines[-1] if lines else f"the converter stopped with status {finished.returncode}")

    return convert


if __name__ == "__main__":
    resolve_name(sys.argv[1])(Path(sys.argv[2]), Path(sys.argv[3]))
