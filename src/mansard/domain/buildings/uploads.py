"""Plan files that someone sent, read apart, a few at a time and under the time limit."""

from mansard.domain.buildings.apart import taking_turns
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.readers import MAX_BYTES, read_plan_file_apart
from mansard.errors import TooLargeError
from mansard.settings import Settings

MAX_PLAN_BYTES = MAX_BYTES


def read_plan(content: bytes, filename: str, settings: Settings) -> list[Building]:
    if len(content) > MAX_PLAN_BYTES:
        raise TooLargeError(f"A plan file may have {MAX_PLAN_BYTES // 1024 // 1024} MB at most")
    with taking_turns(settings.plan_timeout):
        return read_plan_file_apart(content, filename, settings.plan_timeout)
