"""What the parts of the load proof share."""

import re

from proof.load.probe import Probed, percentile, spread_ms
from proof.rig.report import Report
from proof.rig.server import Server
from proof.rig.waiting import wait_until

_HEALTH_P99_SECONDS = 0.1
_DOWNLOAD_SECONDS = 900
_COMPLAINT = re.compile(r"^(?:WARNING|ERROR|CRITICAL|Traceback).*", re.MULTILINE)


def wait_for_models(server: Server) -> None:
    """The first run downloads them."""
    with server.client() as client:
        wait_until(lambda: client.get("/health").json()["retrieval"] == "full", "the local models", _DOWNLOAD_SECONDS)


def report_health(report: Report, during: str, probed: Probed) -> None:
    is_quick = percentile(probed.seconds, 0.99) < _HEALTH_P99_SECONDS
    report.target(f"{during}: /healthz", spread_ms(probed.seconds), target="p99 under 100 ms", met=is_quick)
    report.check(f"{during}: /healthz always answers 200", not probed.failures, f"{probed.failures} failed")


def report_log(report: Report, during: str, server: Server) -> None:
    complaints = _COMPLAINT.findall(server.log())
    report.check(f"{during}: the server logs no warning", not complaints, "; ".join(complaints[:3]))
