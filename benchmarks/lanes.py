"""Ten buildings with three checks each, in one lane and in four, with a scripted model that takes 200 ms a call."""

import asyncio
import time
from statistics import median
from typing import Any

from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableLambda

from benchmarks.bench import Bench, duration, empty_agency
from benchmarks.investigator import BUILDINGS, CHECKS, NEED, ten_buildings
from mansard.agents.investigator.planner import InvestigatorPlanner
from mansard.agents.investigator.turn import run_turn
from mansard.domain import needs
from mansard.domain.access import OPERATOR
from mansard.domain.agency import Agency
from mansard.domain.workspaces.workspace import Workspace
from mansard.runtime.providers import Model, Models

CALL_S = 0.2
TIMES_AS_FAST = 2.5


def run(bench: Bench) -> None:
    with empty_agency() as agency:
        agency.service(Models).use("investigator", Model("scripted:slow", SlowModel()))
        measure(agency, 4)  # Imports, and builds the graph.
        runs = [(*measure(agency, 1), *measure(agency, 4)) for _ in range(bench.pick(full=3, short=1))]
    one, one_whole, four, four_whole = (median(column) for column in zip(*runs, strict=True))
    bench.report.target(
        "Four lanes finish ten buildings",
        compared(four, one),
        target=f"{TIMES_AS_FAST} times as fast",
        met=one / four >= TIMES_AS_FAST,
        baseline=f"one lane, {duration(one)}",
    )
    bench.show("With the lead's closing calls", compared(four_whole, one_whole), f"one lane, {duration(one_whole)}")


def compared(seconds: float, baseline: float) -> str:
    return f"{duration(seconds)}, {baseline / seconds:.2f} times as fast"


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
    request = ten_buildings(agency)
    finished: list[float] = []

    def watch(workspace: Workspace) -> None:
        if sum(lane.status == "done" for lane in workspace.lanes) == BUILDINGS:
            finished.append(time.perf_counter())

    started = time.perf_counter()
    done = asyncio.run(run_turn(agency, OPERATOR, request, watch))
    assert (done.budget.tool_runs, done.messages[-1].written_by) == (CHECKS, "model")
    return finished[0] - started, time.perf_counter() - started
