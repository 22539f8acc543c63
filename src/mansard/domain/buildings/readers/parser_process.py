"""The process that `isolation` starts. It answers in a file, since native parsers print what they like."""

import sys
from pathlib import Path

from mansard.domain.buildings.readers import read_plan_file
from mansard.domain.buildings.readers.isolation import Outcome
from mansard.errors import MansardError


def main(result: str, filename: str) -> None:
    try:
        outcome = Outcome(buildings=read_plan_file(sys.stdin.buffer.read(), filename))
    except MansardError as error:
        outcome = Outcome(error_class=type(error).__name__, message=str(error).encode(errors="replace").decode())
    Path(result).write_text(outcome.model_dump_json(), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
