"""Plan files, read apart and under the time limit."""

from pydantic import TypeAdapter

from mansard.domain.buildings.apart import run_apart
from mansard.domain.buildings.building import Building
from mansard.domain.values import storable
from mansard.errors import TooLargeError
from mansard.settings import Settings

MAX_PLAN_BYTES = 200 * 1024 * 1024
_LONGEST_FILENAME = 200
_BUILDINGS = TypeAdapter(list[Building])


def read_plan(content: bytes, filename: str, settings: Settings) -> list[Building]:
    if len(content) > MAX_PLAN_BYTES:
        raise TooLargeError(f"A plan file may have {MAX_PLAN_BYTES // 1024 // 1024} MB at most")
    name = storable(filename)[-_LONGEST_FILENAME:]
    return _BUILDINGS.validate_json(run_apart(f"{__name__}:_read_here", content, name, settings.plan_timeout))


def _read_here(content: bytes, filename: str) -> bytes:
    from mansard.domain.buildings.readers import read_plan_file

    return _BUILDINGS.dump_json(read_plan_file(content, filename))
