"""Importing an IFC file beside IfcOpenShell's own load and meshing, and every building check on it.

python benchmarks/checks.py institute.ifc.gz
"""

import gzip
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

import ifcopenshell
import ifcopenshell.geom

from mansard.domain.access import OPERATOR
from mansard.domain.agency import Agency
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import check_names, find_check
from mansard.domain.buildings.layout import HABITABLE
from mansard.domain.buildings.readers import read_plan_file, read_plan_file_apart
from mansard.domain.buildings.store import Buildings
from mansard.settings import Settings

RUNS = 3
IMPORT_WITHIN = 2
TARGETS_S = {"furniture_fit": 3, "smoke_simulation": 20}
OTHER_TARGET_S = 1


def median_s(work: Callable[[], object]) -> tuple[float, float]:
    """On the clock, and of this process's CPU."""
    clock, cpu = [], []
    for _ in range(RUNS):
        started, used = time.perf_counter(), time.process_time()
        work()
        clock.append(time.perf_counter() - started)
        cpu.append(time.process_time() - used)
    return statistics.median(clock), statistics.median(cpu)


def load_and_mesh(path: Path) -> None:
    model = ifcopenshell.open(path)
    assert sum(1 for _ in ifcopenshell.geom.iterator(ifcopenshell.geom.settings(), model))


def measure_import(agency: Agency, given: Path) -> str:
    content, store = given.read_bytes(), agency.service(Buildings)
    plain = agency.settings.home / "plain.ifc"
    plain.write_bytes(gzip.decompress(content) if given.suffix == ".gz" else content)
    baseline, baseline_cpu = median_s(partial(load_and_mesh, plain))
    print(f"baseline, IfcOpenShell loads and meshes: {baseline:.2f} s ({baseline_cpu:.2f} s of CPU)")
    here, here_cpu = median_s(lambda: store.add(OPERATOR, read_plan_file(content, given.name)))
    print(f"read and store: {here:.2f} s ({here_cpu:.2f} s of CPU), {here / baseline:.2f} times the baseline")
    apart, _ = median_s(lambda: store.add(OPERATOR, read_plan_file_apart(content, given.name, 600)))
    print(
        f"the same with the parser's own process: {apart:.2f} s, {apart / baseline:.2f} times; target {IMPORT_WITHIN}"
    )
    return store.list(OPERATOR)[0].id


def cases(building: Building) -> list[tuple[str, dict[str, object]]]:
    """Furniture goes to a room of the top storey: a piano, and a box that fits nowhere, which is the longest search."""
    rooms = [room for room in building.plan.rooms if room.kind in HABITABLE] or building.plan.rooms
    top = {"to_room": max(rooms, key=lambda room: room.floor_m).id}
    given: dict[str, list[dict[str, object]]] = {
        "flood_exposure": [{"water_level_m": 0.5}],
        "furniture_fit": [top | {"item": "piano"}, top | {"length_m": 3.4, "width_m": 0.75, "height_m": 1.9}],
    }
    return [(name, inputs) for name in check_names() for inputs in given.get(name, [{}])]


def main(given: Path) -> None:
    with tempfile.TemporaryDirectory() as home, closing(Agency(Settings(home=Path(home), database_url=None))) as agency:
        load = partial(agency.service(Buildings).get, OPERATOR, measure_import(agency, given))
        print(f"{len(load().plan.rooms)} rooms; each check includes loading the plan from the database")
        for name, inputs in cases(load()):
            check, target = find_check(name), TARGETS_S.get(name, OTHER_TARGET_S)
            clock, cpu = median_s(lambda: check.run(load(), inputs))  # noqa: B023 (called before the loop goes on)
            print(
                f"{name}: {clock:.2f} s ({cpu:.2f} s of CPU); target {target} s{'' if clock < target else ', MISSED'}"
            )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
