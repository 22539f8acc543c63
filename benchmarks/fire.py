"""The four fire checks on each plan file given, or on the demo's buildings, beside a census of the same plan."""

import sys
import time
from pathlib import Path

from mansard.demo.buildings import demo_buildings
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import find_check
from mansard.domain.buildings.readers import read_plan_file

BASELINE = "room_census"
TARGETS_S = {"egress_routes": 1, "escape_windows": 1, "fire_preplan": 1, "smoke_simulation": 20}


def cpu_seconds(tool: str, building: Building) -> float:
    check = find_check(tool)
    started = time.process_time()
    check.run(building)
    return time.process_time() - started


def main() -> None:
    files = [Path(name) for name in sys.argv[1:]]
    buildings = [building for file in files for building in read_plan_file(file.read_bytes(), file.name)]
    for building in buildings or demo_buildings():
        print(f"{building.name}, {len(building.plan.rooms)} rooms")
        print(f"  baseline, {BASELINE}: {cpu_seconds(BASELINE, building):.2f} s")
        for tool, target in TARGETS_S.items():
            print(f"  {tool}: {cpu_seconds(tool, building):.2f} s (target {target} s)")


if __name__ == "__main__":
    main()
