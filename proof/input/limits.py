"""Goes just beyond each documented limit, and times the refusal."""

import re
from dataclasses import dataclass, replace
from statistics import median
from time import perf_counter

import httpx

from proof.input.calls import Answer, Call, send
from proof.input.examples import Example, Things, example
from proof.input.probes import PROBES, Probe
from proof.input.target import Target
from proof.rig.report import Report, Scale
from tests.support.limits import Limit, documented_limits

# The load and faults proofs fill a worker and let it wait.
_PROVED_ELSEWHERE = ("Capacity", "Time")
_REFUSES = re.compile(r"\d{3}|the import fails|the row is rejected|.*is reported as not read")
_TARGET_SECONDS = 5
# A rate is counted by the minute of the clock, which may turn on the way.
_MINUTES = 3


@dataclass
class _Timed:
    client: httpx.Client
    began: float = 0

    def send(self, call: Call, endless: bool = False) -> Answer:
        if not call.operation.startswith("GET /api/imports"):
            self.began = perf_counter()
        return send(self.client, call, endless)


def prove_limits(target: Target, scale: Scale, report: Report) -> None:
    timed = _Timed(target.client)
    things, seconds, wrong = Things(timed.send, target.site), {}, []
    for what, limit in documented_limits().items():
        if limit.section in _PROVED_ELSEWHERE or not _REFUSES.match(limit.beyond):
            continue
        probe = PROBES[what]
        if probe.is_long and scale.short:
            continue
        answer = _go_beyond(things, target.client, probe, limit.value + 1)
        seconds[what] = perf_counter() - timed.began
        if not _is_refusal(answer, probe, limit):
            wrong.append(f"{what}: {answer.status} {answer.text[:300]}")
        if not scale.short:
            report.progress(f"{what}: {1000 * seconds[what]:,.0f} ms")
    for line in wrong:
        report.progress(line)
    report.check("Limits that refuse as documented", not wrong, f"{len(seconds) - len(wrong)} of {len(seconds)}")
    slowest = max(seconds, key=seconds.__getitem__)
    report.target(
        "Time to refuse, with the time to send",
        f"median {1000 * median(seconds.values()):.0f} ms, at most {seconds[slowest]:.1f} s ({slowest})",
        target=f"under {_TARGET_SECONDS} s",
        met=seconds[slowest] < _TARGET_SECONDS,
    )


def _go_beyond(things: Things, client: httpx.Client, probe: Probe, beyond: int) -> Answer:
    person = {"name": "Probe", "role": probe.role}
    key = None if probe.role == "admin" else client.post("/api/keys", json=person).json()["key"]
    for call in probe.first(beyond):
        things.accepted(replace(example(call.operation), body=call.body, key=key))
    call = probe.call(beyond)
    for _ in range(_MINUTES * beyond if probe.repeated else 1):
        answer = things.attempt(Example(call.operation, key=key), call)
        if not answer.is_success:
            return answer
    if call.operation == "POST /api/imports":
        done = {"state": ["previewed", "failed"]}
        return things.accepted(Example("GET /api/imports/{upload_id}", {"upload_id": answer.data["id"]}, until=done))
    return answer


def _is_refusal(answer: Answer, probe: Probe, limit: Limit) -> bool:
    status = limit.beyond[:3]
    if answer.is_our_fault or (status.isdecimal() and answer.status != int(status)):
        return False
    if "Retry-After" in limit.beyond and "Retry-After" not in answer.headers:
        return False
    figure = rf"\b{limit.figure.replace(',', ',?')}\b"
    return re.search(probe.says or figure, _reason(answer)) is not None


def _reason(answer: Answer) -> str:
    data = answer.data
    rejected = [row["reason"] for row in (data.get("report") or {}).get("rejected", [])]
    pulled = (data.get("last_run") or {}).get("error")
    return " ".join(filter(None, (data.get("detail"), data.get("error"), pulled, *rejected)))
