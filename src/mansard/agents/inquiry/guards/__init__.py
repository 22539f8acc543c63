"""Checks in code on every reply of the desk, whichever model wrote it."""

from collections.abc import Sequence
from dataclasses import dataclass

from mansard.agents.inquiry.guards.claims import claims_of
from mansard.agents.inquiry.guards.evidence import Evidence
from mansard.agents.inquiry.guards.grounding import ungrounded_figures
from mansard.agents.inquiry.guards.wording import dropped_qualifiers, empty_promises, steering
from mansard.runtime.run import Step


@dataclass(frozen=True)
class ReplyGuard:
    inquirer_said: Sequence[str]
    had_ticket: bool = False

    def __call__(self, reply: str, steps: Sequence[Step]) -> list[str]:
        evidence = Evidence.of(steps)
        claims = claims_of(reply)
        faults = [
            f"No tool returned [{chunk_id}] in this turn."
            for claim in claims
            for chunk_id in claim.cites
            if chunk_id not in evidence.sources
        ]
        faults += ungrounded_figures(claims, evidence, self.inquirer_said)
        faults += dropped_qualifiers(claims, evidence)
        faults += empty_promises(claims, evidence, self.had_ticket or bool(evidence.tickets))
        faults += steering(claims)
        return list(dict.fromkeys(faults))
