"""A stand-in for the investigator's hosted model, and small buildings to investigate."""

import asyncio
import time
from typing import Any

from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableLambda

from mansard.agents.investigator.deep.briefs import read_brief
from mansard.agents.investigator.planner import InvestigatorPlanner
from mansard.agents.investigator.turn import run_turn
from mansard.domain import needs
from mansard.domain.access import OPERATOR
from mansard.domain.buildings.store import Buildings
from mansard.domain.workspaces.turn import TurnRequest
from mansard.runtime.providers import Model, Models
from tests.support.flat import FLAT, flat

THREE = dict.fromkeys(("door_widths", "turning_space", "step_free_route"), True)
WIDEN = "What if we widen the bathroom door to 90 cm?"


class Hosted(InvestigatorPlanner):
    """Acts as the built-in planner does, unless `instead(brief, transcript)` gives something else."""

    instead: Any = None
    faults: list = []  # noqa: RUF012 - pydantic copies defaults
    received: list = []  # noqa: RUF012
    seconds: float = 0

    def _generate(self, messages, *args, **kwargs):
        self.received.append(messages)
        time.sleep(self.seconds)
        return super()._generate(messages, *args, **kwargs)

    def decide(self, transcript):
        decision = self.instead(read_brief(transcript.message), transcript) if self.instead else None
        return super().decide(transcript) if decision is None else decision

    def with_structured_output(self, schema, **options):
        def answer(messages):
            self.received.append(messages)
            time.sleep(self.seconds)
            if schema is needs.Route:
                return {"raw": AIMessage(""), "parsed": needs.route(messages[-1].text.rpartition("Message: ")[2])}
            return {"raw": AIMessage(""), "parsed": schema(faults=self.faults[:1] and [self.faults.pop(0)])}

        return RunnableLambda(answer)


def hosted(agency, instead=None, **options):
    model = Hosted(instead=instead, **options)
    agency.service(Models).use("investigator", Model("scripted:test", model))
    return model


def flats(agency, count, narrow=None, caller=OPERATOR):
    """Each a property of its own. All, or the first `narrow`, have a bathroom door that is too narrow."""
    *doors, bath = FLAT["doors"]
    wide = {"doors": [*doors, bath | {"width": 1.1}]}
    made = [flat(name=f"Flat {chr(65 + at)}", **({} if at < (narrow or count) else wide)) for at in range(count)]
    return [agency.service(Buildings).add(caller, [building])[0] for building in made]


def turn(agency, workspace=None, caller=OPERATOR, **request):
    return asyncio.run(run_turn(agency, caller, TurnRequest(workspace_id=workspace and workspace.id, **request)))


def answering(workspace, answer):
    return {question.id: answer for question in workspace.questions}
