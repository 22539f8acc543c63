"""A server with its stand-in model, and what every part of the load proof reports about it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from proof.load import script
from proof.load.probe import percentile, probing, spread_ms
from proof.rig.model import StandIn, stand_in
from proof.rig.report import Report
from proof.rig.server import Server, scratch
from proof.rig.waiting import wait_until

WITH_LOCAL_MODELS = {"MANSARD_RETRIEVAL": "full"}
_HEALTH_P99_SECONDS = 0.1
_DOWNLOAD_SECONDS = 900
_COMPLAINT = re.compile(r"^(?:WARNING|ERROR|CRITICAL|Traceback).*", re.MULTILINE)


@dataclass(frozen=True)
class Stage:
    server: Server
    model: StandIn
    report: Report

    @contextmanager
    def watching_health(self, during: str) -> Iterator[None]:
        with self.watching_log(during), probing(self.server.url) as probed:
            yield
        is_quick = percentile(probed.seconds, 0.99) < _HEALTH_P99_SECONDS
        self.report.target(f"{during}: /healthz", spread_ms(probed.seconds), target="p99 under 100 ms", met=is_quick)
        self.report.check(f"{during}: /healthz always answers 200", not probed.failures, f"{probed.failures} failed")

    @contextmanager
    def watching_log(self, during: str) -> Iterator[None]:
        before = len(self.server.log())
        yield
        complaints = _COMPLAINT.findall(self.server.log()[before:])
        self.report.check(f"{during}: the server logs no warning", not complaints, "; ".join(complaints[:3]))


@contextmanager
def staged(report: Report, settings: Mapping[str, str], latency: float) -> Iterator[Stage]:
    with (
        stand_in(script.answer, latency) as model,
        scratch() as folder,
        Server(folder, {**settings, **model.settings}) as server,
    ):
        with server.client() as client:
            wanted = server.environment["MANSARD_RETRIEVAL"]
            wait_until(lambda: client.get("/health").json()["retrieval"] == wanted, "the models", _DOWNLOAD_SECONDS)
        yield Stage(server, model, report)
