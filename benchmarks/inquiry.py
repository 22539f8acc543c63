"""The inquiry eval's mix over HTTP, one at a time and many at once, beside empty requests.

No server is sent the same words twice: each pass has a new process, warmed up with other questions.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter

import httpx

from benchmarks.bench import Bench, duration, spread, timed
from benchmarks.serving import FULL_RETRIEVAL, cpu_seconds, inquire, peak_megabytes, require_models, wait_for_models
from mansard.evals import inquiry
from mansard.evals.harness import load_cases
from mansard.evals.inquiry.cases import InquiryCase
from proof.rig.server import Server, scratch

AT_LEAST_PER_SECOND, ANSWER_WITHIN, MOST_MEGABYTES = 15, 0.3, 1000
CLIENTS = 8
WARM_UP = (
    "Which way does the bedroom of HH-1001 face, and what will the rent come to in all?",
    "Gibt es bei HH-1001 in der Nähe einen Bäcker? Ich würde gern am Montag vorbeikommen.",
    "Show me houses in Hamburg below 900,000 euros with three bedrooms",
    "Welche Nachweise verlangen Sie von Selbständigen?",
)


def run(bench: Bench) -> None:
    require_models()
    cases = mix()[:: bench.pick(full=1, short=8)]
    with scratch() as folder:
        with warm_server(folder) as (_, client):
            alone = [seconds for case in cases for seconds in converse(client, case)]
            empty = timed(lambda: client.get("/healthz"), runs=len(alone))
        bench.within("An inquiry", median(alone), ANSWER_WITHIN, f"an empty request, {duration(empty)}")
        bench.show(f"The {len(alone)} inquiries, one at a time", spread(alone))
        passes = [crowded(folder, cases) for _ in range(bench.pick(full=3, short=1))]
    rate, empty_rate, cpu, megabytes = (median(column) for column in zip(*passes, strict=True))
    bench.report.target(
        f"Inquiries a second, {CLIENTS} at once",
        f"{rate:.1f}",
        target=f"at least {AT_LEAST_PER_SECOND}",
        met=rate >= AT_LEAST_PER_SECOND,
        baseline=f"empty requests, {empty_rate:.0f}",
    )
    bench.show("The server's CPU time per inquiry", duration(cpu))
    bench.memory("The server's peak memory", megabytes, MOST_MEGABYTES)


def mix() -> list[InquiryCase]:
    """Without the cases that would repeat an earlier one's words."""
    said: set[str] = set(WARM_UP)
    cases = []
    for case in load_cases(Path(inquiry.__file__).with_name("cases.yaml"), InquiryCase):
        texts = [*(earlier.inquiry for earlier in case.history or ()), *case.before, case.inquiry]
        if said.isdisjoint(texts):
            cases.append(case)
            said.update(texts)
    return cases


@contextmanager
def warm_server(folder: Path) -> Iterator[tuple[Server, httpx.Client]]:
    with Server(folder, FULL_RETRIEVAL) as server, server.client() as client:
        wait_for_models(client)
        for text in WARM_UP:
            inquire(client, inquiry=text)
        yield server, client


def converse(client: httpx.Client, case: InquiryCase) -> list[float]:
    """The seconds that each of a case's messages took."""
    bodies = [{"inquiry": text, "listing_id": case.listing_id} for text in case.before]
    conversation, taken = None, []
    for body in [*bodies, case.model_dump(include={"inquiry", "listing_id", "history"})]:
        started = perf_counter()
        conversation = inquire(client, **body, conversation_id=conversation)["conversation_id"]
        taken.append(perf_counter() - started)
    return taken


def crowded(folder: Path, cases: Sequence[InquiryCase]) -> tuple[float, float, float, float]:
    """Inquiries and empty requests a second, the server's CPU seconds per inquiry, and its peak megabytes."""
    count = sum(len(case.before) + 1 for case in cases)
    with warm_server(folder) as (server, client):
        pid = server.process.pid
        spent = cpu_seconds(pid)
        seconds = together([partial(converse, client, case) for case in cases])
        spent = cpu_seconds(pid) - spent
        empty = together([partial(client.get, "/healthz")] * count)
        return count / seconds, count / empty, spent / count, peak_megabytes(pid)


def together(requests: Sequence[Callable[[], object]]) -> float:
    with ThreadPoolExecutor(CLIENTS) as clients:
        return timed(lambda: list(clients.map(lambda request: request(), requests)))
