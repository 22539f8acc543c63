"""Ten buildings with three checks each, in one lane and in four, with a scripted model that takes 200 ms a call.

python benchmarks/lanes.py
"""

import asyncio
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableLambda

from mansard.agents.investigator.planner import InvestigatorPlanner
from mansard.agents.investigator.turn import run_turn
from mansard.demo.buildings import demo_properties
from mansard.domain import needs
from mansard.domain.access import OPERATOR
from mansard.domain.agency import Agency
from mansard.domain.buildings.store import Buildings
from mansard.domain.workspaces.turn import TurnRequest
from mansard.domain.workspaces.workspace import Workspace
from mansard.runtime.providers import Model, Models
from mansard.settings import Settings

CALL_S = 0.2
BUILDINGS = 10
RUNS = 3
TARGET = 2.5
NEED = "I use a wheelchair. Which of these works for me?"


class SlowModel(InvestigatorPlanner):
    """Makes every call that a hosted model would: the router's, the lead's, the lanes' and the grader's."""

    async def _agenerate(self, messages: Any, *args: Any, **options: Any) -> Any:
        await asyncio.sleep(CALL_S)
        return self._generate(messages)

    def with_structured_output(self, schema: Any, **options: Any) -> Any:
        parsed = needs.route(NEED) if schema is needs.Route else schema(faults=[])

        async def answer(messages: Any) -> dict[str, Any]:
            await asyncio.sleep(CALL_S)
            return {"raw": AIMessage(""), "parsed": parsed}

        return RunnableLambda(answer)


def measure(agency: Agency, lanes: int) -> tuple[float, float]:
    """Seconds from the message until the last building is finished, and until the answer has been graded."""
    agency.settings.investigation_lanes = lanes
    # Stored anew, so that nothing is remembered from the run before.
    homes = [found[0].model_copy(update={"listing_id": None}) for found in demo_properties()[:BUILDINGS]]
    ids = [agency.service(Buildings).add(OPERATOR, [home])[0] for home in homes]
    finished: list[float] = []

    def watch(workspace: Workspace) -> None:
        if sum(lane.status == "done" for lane in workspace.lanes) == BUILDINGS:
            finished.append(time.perf_counter())

    started = time.perf_counter()
    done = asyncio.run(run_turn(agency, OPERATOR, TurnRequest(message=NEED, building_ids=ids), watch))
    assert (done.budget.tool_runs, done.messages[-1].written_by) == (3 * BUILDINGS, "model")
    return finished[0] - started, time.perf_counter() - started


def main() -> None:
    with tempfile.TemporaryDirectory() as home, closing(Agency(Settings(home=Path(home), database_url=None))) as agency:
        agency.service(Models).use("investigator", Model("scripted:slow", SlowModel()))
        measure(agency, 4)  # Imports, and builds the graph.
        runs = [(measure(agency, 1), measure(agency, 4)) for _ in range(RUNS)]
    for at, label in enumerate(
        (f"ten buildings finished (target {TARGET}x)", "whole turn, with the lead's closing calls")
    ):
        one, four = (statistics.median(run[lanes][at] for run in runs) for lanes in range(2))
        print(f"{label}: one lane {one:.2f} s, four lanes {four:.2f} s, {one / four:.2f}x")


if __name__ == "__main__":
    main()
