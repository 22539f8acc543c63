"""Parses a plan in a process of its own, so that a file which crashes or stalls the parser harms nothing else."""

import logging
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel

from mansard import errors
from mansard.domain.buildings.building import Building

_PARSER = [sys.executable, "-P", "-m", "mansard.domain.buildings.readers.parser_process"]
_LOGGED_BYTES = 2000

log = logging.getLogger(__name__)


class Outcome(BaseModel):
    buildings: list[Building] = []
    error_class: str | None = None
    message: str = ""


def read_plan_file_apart(content: bytes, filename: str, time_limit_s: float) -> list[Building]:
    """As `read_plan_file`. It blocks until the process has ended, so a server calls it from a thread."""
    with TemporaryDirectory() as folder:
        result = Path(folder, "outcome.json")
        try:
            finished = subprocess.run(
                [*_PARSER, str(result), filename.replace("\0", "")[-200:]],
                input=content,
                capture_output=True,
                timeout=time_limit_s,
                # What a killed parser leaves behind goes with the folder.
                env=os.environ | {"TMPDIR": folder},
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise errors.BadInputError(
                f"{filename} was not read within {time_limit_s:g} seconds. "
                "Export fewer storeys or less detail, or raise MANSARD_PLAN_TIMEOUT"
            ) from None
        if finished.returncode or not result.exists():
            said = finished.stderr[-_LOGGED_BYTES:].decode(errors="replace")
            log.warning("The plan parser ended with status %s. %s", finished.returncode, said)
            raise errors.BadInputError(
                f"{filename} made the parser crash. It is probably damaged, or needs more memory than there is"
            )
        outcome = Outcome.model_validate_json(result.read_bytes())
    if outcome.error_class:
        raise getattr(errors, outcome.error_class, errors.BadInputError)(outcome.message)
    return outcome.buildings
