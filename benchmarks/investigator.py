"""A whole turn on ten buildings with the built-in planner, beside the same checks called directly."""

import asyncio
from statistics import median
from time import perf_counter, process_time

from benchmarks.bench import Bench, duration, empty_agency, timed
from mansard.agents.investigator.turn import run_turn
from mansard.demo.buildings import demo_properties
from mansard.domain.access import OPERATOR
from mansard.domain.agency import Agency
from mansard.domain.buildings.check import find_check
from mansard.domain.buildings.store import Buildings
from mansard.domain.workspaces.turn import TurnRequest

BUILDINGS, CHECKS = 10, 30
NEED = "I use a wheelchair. Which of these works for me?"


def run(bench: Bench) -> None:
    with empty_agency() as agency:
        measure(agency)  # Imports, and builds the graph.
        runs = [measure(agency) for _ in range(bench.pick(full=3, short=1))]
    seconds, cpu, bare = (duration(median(column)) for column in zip(*runs, strict=True))
    bench.show("An investigation of ten buildings", f"{seconds}, {cpu} of CPU", f"its {CHECKS} checks alone, {bare}")


def ten_buildings(agency: Agency) -> TurnRequest:
    """Stored anew, so that nothing is remembered from the run before."""
    homes = [found[0].model_copy(update={"listing_id": None}) for found in demo_properties()[:BUILDINGS]]
    ids = [agency.service(Buildings).add(OPERATOR, [home])[0] for home in homes]
    return TurnRequest(message=NEED, building_ids=ids)


def measure(agency: Agency) -> tuple[float, float, float]:
    request = ten_buildings(agency)
    started, spent = perf_counter(), process_time()
    done = asyncio.run(run_turn(agency, OPERATOR, request))
    seconds, spent = perf_counter() - started, process_time() - spent
    assert done.budget.tool_runs == len(done.results) == CHECKS
    load = agency.service(Buildings).get
    jobs = [(find_check(result.tool), load(OPERATOR, result.building_id), result.inputs) for result in done.results]
    return seconds, spent, timed(lambda: [check.run(building, inputs) for check, building, inputs in jobs])
