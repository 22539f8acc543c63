"""Importing an IFC file beside IfcOpenShell's own load and meshing, and every building check on it."""

import gzip
from functools import partial
from pathlib import Path

import ifcopenshell
import ifcopenshell.geom

from benchmarks.bench import Bench, duration, empty_agency, timed
from mansard.domain.access import OPERATOR
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import check_names, find_check
from mansard.domain.buildings.layout import HABITABLE
from mansard.domain.buildings.readers import read_plan_file_apart
from mansard.domain.buildings.store import Buildings

TIMES_THE_BASELINE = 2
LIMITS_S = {"furniture_fit": 3, "smoke_simulation": 20}
OTHER_LIMIT_S = 1
READ_WITHIN_S = 600

Inputs = dict[str, object]


def run(bench: Bench) -> None:
    given = bench.public("buildings/institute.ifc.gz")
    with empty_agency() as agency:
        content, store, plain = given.read_bytes(), agency.service(Buildings), agency.settings.home / "plain.ifc"
        plain.write_bytes(gzip.decompress(content))
        baseline = timed(partial(load_and_mesh, plain))
        ours = timed(lambda: store.add(OPERATOR, read_plan_file_apart(content, given.name, READ_WITHIN_S)))
        load = partial(store.get, OPERATOR, store.list(OPERATOR)[0].id)
        subject = f"Importing an IFC file of {len(load().plan.rooms)} rooms"
        bench.within(subject, ours, TIMES_THE_BASELINE * baseline, f"IfcOpenShell's meshing, {duration(baseline)}")

        def check(name: str, inputs: Inputs) -> float:
            return timed(lambda: find_check(name).run(load(), inputs), bench.pick(full=3, short=1))

        taken = {name: max(check(name, inputs) for inputs in cases(name, load())) for name in check_names()}
    for name, limit in LIMITS_S.items():
        bench.within(f"The check {name}", taken.pop(name), limit)
    slowest = max(taken, key=taken.__getitem__)
    bench.within(f"The slowest other check, {slowest}", taken[slowest], OTHER_LIMIT_S)


def load_and_mesh(path: Path) -> None:
    model = ifcopenshell.open(path)
    assert sum(1 for _ in ifcopenshell.geom.iterator(ifcopenshell.geom.settings(), model))


def cases(name: str, building: Building) -> list[Inputs]:
    """Furniture goes to a room of the top storey: a piano, and a box that fits nowhere, which is the longest search."""
    rooms = [room for room in building.plan.rooms if room.kind in HABITABLE] or building.plan.rooms
    top: Inputs = {"to_room": max(rooms, key=lambda room: room.floor_m).id}
    given: dict[str, list[Inputs]] = {
        "flood_exposure": [{"water_level_m": 0.5}],
        "furniture_fit": [top | {"item": "piano"}, top | {"length_m": 3.4, "width_m": 0.75, "height_m": 1.9}],
    }
    return given.get(name, [{}])
