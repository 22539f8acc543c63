"""What every part of the load proof reports."""

import re

from proof.load.probe import Probed, percentile, spread_ms
from proof.rig.report import Report
from proof.rig.server import Server

_HEALTH_P99_SECONDS = 0.1
_COMPLAINT = re.compile(r"^(?:WARNING|ERROR|CRITICAL|Traceback).*", re.MULTILINE)


def report_health(report: Report, during: str, probed: Probed) -> None:
    is_quick = percentile(probed.seconds, 0.99) < _HEALTH_P99_SECONDS
    report.target(f"{during}: /healthz", spread_ms(probed.seconds), target="p99 under 100 ms", met=is_quick)
    report.check(f"{during}: /healthz always answers 200", not probed.failures, f"{probed.failures} failed")


def report_log(report: Report, during: str, server: Server) -> None:
    complaints = _COMPLAINT.findall(server.log())
    report.check(f"{during}: the server logs no warning", not complaints, "; ".join(complaints[:3]))
