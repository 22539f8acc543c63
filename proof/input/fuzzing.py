"""Sends every operation its example, generated requests and awkward values, and looks for faults on our side."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

import httpx

from proof.input.awkward import awkward_calls
from proof.input.calls import Answer, Call, Json, send
from proof.input.examples import NoExampleError, Things, example
from proof.input.fenced import BREACH
from proof.input.generated import Generator
from proof.input.operations import operations_of
from proof.input.target import Target
from proof.rig.report import Report, Scale

Plan = dict[str, list[Call]]
"""The calls of each operation."""

_TRACEBACK = "Traceback (most recent call last)"
_LOCKED_OUT = (401, 429)
_COSTLY = 10
_FAULTS_SHOWN = 20


def plan_calls(schema: Json, scale: Scale) -> Plan:
    generator, random = Generator(schema, scale.seed), Random(scale.seed)
    generated, awkward = scale.pick(full=(40, 60), short=(3, 3))
    plan = {}
    for operation in operations_of(schema):
        model = example(operation.name)
        edges = awkward_calls(operation, model.call)
        chosen = random.sample(edges, min(len(edges), awkward // model.cost))
        # Those that start a process or a whole investigation get only their example in the short form.
        number = 0 if scale.short and model.cost >= _COSTLY else max(1, generated // model.cost)
        plan[operation.name] = [*generator.calls(model.call, number), *chosen]
    return plan


@dataclass
class Outcome:
    statuses: Counter[int] = field(default_factory=Counter)
    """Of the planned calls alone."""
    requests: int = 0
    """With those that made things and read them back."""
    faults: list[str] = field(default_factory=list)
    never_accepted: dict[str, str] = field(default_factory=dict)
    breaches: list[str] = field(default_factory=list)


class Fuzzing:
    def __init__(self, target: Target) -> None:
        self._server = target.server
        self._client = target.client
        self._things = Things(self._send, target.site)
        self._log_read = 0
        self._outcome = Outcome()

    def run(self, plan: Plan) -> Outcome:
        for name, calls in plan.items():
            model = example(name)
            try:
                self._things.accepted(model)
                self._things.follow_up(model)
                for call in calls:
                    self._outcome.statuses[self._things.attempt(model, call).status] += 1
            except NoExampleError as error:
                self._outcome.never_accepted[name] = str(error)
        self._outcome.breaches = [line for line in self._server.log().splitlines() if line.startswith(BREACH)]
        return self._outcome

    def _send(self, call: Call, endless: bool) -> Answer:
        answer = send(self._client, call, endless)
        self._outcome.requests += 1
        if answer.is_our_fault:
            self._outcome.faults.append(f"{answer.status} {answer.text[-80:]} for {ascii(call)[:600]}")
        log = self._server.log()
        news, self._log_read = log[self._log_read :], len(log)
        if _TRACEBACK in news:
            self._outcome.faults.append(f"Logged during or before {ascii(call)[:600]}:\n{news[-1500:]}")
        if answer.status == 0 and "Timeout" in answer.text:
            raise TimeoutError(f"The server hangs on {ascii(call)[:600]}")
        return answer


def report_outcome(report: Report, database: str, plan: Plan, outcome: Outcome) -> None:
    for fault in [*outcome.faults[:_FAULTS_SHOWN], *outcome.never_accepted.values(), *outcome.breaches]:
        report.progress(fault)
    statuses, reached = outcome.statuses, len(plan) - len(outcome.never_accepted)
    accepted = sum(number for status, number in statuses.items() if httpx.codes.is_success(status))
    shares = ", ".join(f"{status}: {number:,}" for status, number in statuses.most_common() if status >= 300)
    locked_out = sum(statuses[status] for status in _LOCKED_OUT)
    report.check(f"{database}: operations that gave a 2xx", reached == len(plan), f"{reached} of {len(plan)}")
    report.note(
        f"{database}: generated and awkward requests",
        f"{statuses.total():,}, of which {accepted / statuses.total():.0%} got a 2xx ({shares})",
    )
    faults = f"{len(outcome.faults)} in {outcome.requests:,} requests"
    report.check(f"{database}: 500s, failed streams and logged tracebacks", not outcome.faults, faults)
    report.check(f"{database}: requests locked out", not locked_out, str(locked_out))
    report.check(f"{database}: attempts to reach another host", not outcome.breaches, str(len(outcome.breaches)))
