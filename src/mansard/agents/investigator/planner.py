"""The built-in planner. It picks no check: it names those that there are."""

from mansard.domain.agency import Agency
from mansard.domain.buildings.forms import form_of, tool_names
from mansard.runtime.planner import Call, Planner, Transcript


class InvestigatorPlanner(Planner):
    def decide(self, transcript: Transcript) -> str | list[Call]:
        return f"Choose a building and one of these checks: {', '.join(form_of(name).title for name in tool_names())}."


def make_planner(agency: Agency) -> InvestigatorPlanner:
    return InvestigatorPlanner()
