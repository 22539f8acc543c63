"""Furniture fit to every room of a plan, fit or jam, beside a walker's routes through the same plan.

python benchmarks/furniture.py institute.ifc.gz
"""

import statistics
import sys
import time
from collections import defaultdict
from itertools import cycle
from pathlib import Path

from mansard.domain.buildings.checks.furniture_fit import furniture_fit
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import OUTSIDE
from mansard.domain.buildings.readers import read_plan_file
from mansard.domain.buildings.walking import Walkways

TARGET_S = 3
# A sofa that only just fits and a box that only just jams take longest.
ITEMS = [
    {"item": "sofa"},
    {"item": "upright_piano"},
    {"length_m": 2.6, "width_m": 0.75, "height_m": 1.5},
    {"item": "stretcher"},
    {"length_m": 2.0, "width_m": 1.1, "height_m": 1.2},
]


def main(path: Path) -> None:
    building = read_plan_file(path.read_bytes(), path.name)[0]
    started = time.process_time()
    Walkways(Layout(building.plan)).towards([OUTSIDE])
    print(f"baseline, walking routes from every room: {time.process_time() - started:.2f} s of CPU")
    times = defaultdict(list)
    for room, item in zip(building.plan.rooms, cycle(ITEMS)):
        started = time.process_time()
        verdict = furniture_fit.run(building, item | {"to_room": room.id}).verdict
        times[verdict].append(time.process_time() - started)
    for verdict, each in times.items():
        missed = "" if max(each) < TARGET_S else ", MISSED"
        figures = f"median {statistics.median(each):.2f} s of CPU, longest {max(each):.2f} s"
        print(f"{verdict}, {len(each)} rooms: {figures}; target {TARGET_S} s{missed}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
