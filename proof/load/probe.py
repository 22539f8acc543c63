"""Times `/healthz` from a process of its own, so that the load generator's lag is not counted.

Requests go out on a fixed schedule whether or not earlier ones have been answered, and each is timed from the moment
that it was due. A stall therefore weighs as much as it would on real callers.
"""

import asyncio
import json
import math
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import perf_counter
from urllib.parse import urlsplit

PER_SECOND = 25
_REQUEST = b"GET /healthz HTTP/1.1\r\nHost: probe\r\nConnection: close\r\n\r\n"


@dataclass
class Probed:
    seconds: list[float] = field(default_factory=list)
    failures: int = 0


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1] if values else math.nan


def spread_ms(seconds: Sequence[float]) -> str:
    median, p99, most = (1000 * percentile(seconds, share) for share in (0.5, 0.99, 1))
    return f"p99 {p99:.0f} ms, median {median:.0f} ms, at most {most:.0f} ms, of {len(seconds)}"


@contextmanager
def probing(url: str) -> Iterator[Probed]:
    """What it gives is filled in when the block ends."""
    probed = Probed()
    command = [sys.executable, "-I", __file__, url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        process.stdout.readline()
        yield probed
        answers = json.loads(process.communicate()[0])
    probed.seconds = [seconds for seconds, _ in answers]
    probed.failures = sum(not is_ok for _, is_ok in answers)


async def _ask(url: str, due: float) -> tuple[float, bool]:
    """On a new connection, as a load balancer asks."""
    address = urlsplit(url)
    try:
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        writer.write(_REQUEST)
        answer = await reader.read()
        writer.close()
    except OSError:
        answer = b""
    return perf_counter() - due, answer.startswith(b"HTTP/1.1 200")


async def _probe_until_input_ends(url: str) -> list[tuple[float, bool]]:
    ended = asyncio.create_task(asyncio.to_thread(sys.stdin.read))
    print("ready", flush=True)
    due = perf_counter()
    asking = [asyncio.create_task(_ask(url, due))]
    while not ended.done():
        due += 1 / PER_SECOND
        await asyncio.sleep(due - perf_counter())
        asking.append(asyncio.create_task(_ask(url, due)))
    return await asyncio.gather(*asking)


if __name__ == "__main__":
    print(json.dumps(asyncio.run(_probe_until_input_ends(sys.argv[1]))))
