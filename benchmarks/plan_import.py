"""Reading an IFC file into a plan, beside ifcopenshell's own time to load and mesh it.

    python benchmarks/plan_import.py [FILE]

FILE may be gzipped or zipped. Without it the demo's generated building is used.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import ifcopenshell
import ifcopenshell.geom

from mansard.demo.ifc import Habits, write_ifc
from mansard.domain.archives import File, unpack
from mansard.domain.buildings.readers import read_plan_file

RUNS = 3
MOST_TIMES = 2


def seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return median(times)


def load_and_mesh(path: Path) -> int:
    """With the default settings, under which repeated shapes are meshed once."""
    model = ifcopenshell.open(path)
    return sum(1 for _ in ifcopenshell.geom.iterator(ifcopenshell.geom.settings(), model))


def main() -> int:
    given = Path(sys.argv[1]) if sys.argv[1:] else None
    file = File(given.name, given.read_bytes()) if given else File("lindenhof.ifc", write_ifc(Habits()))
    with TemporaryDirectory() as folder:
        path = Path(folder, "plain.ifc")
        path.write_bytes(next(iter(unpack(file, "plan", (".ifc",)))).content)
        baseline = seconds(lambda: load_and_mesh(path))
    ours = seconds(lambda: read_plan_file(file.content, file.name))
    print(f"{file.name}, CPU seconds, median of {RUNS}")
    print(f"ifcopenshell, load and mesh {baseline:8.2f}")
    print(f"import                      {ours:8.2f}  ({ours / baseline:.2f} times; at most {MOST_TIMES})")
    return 0 if ours <= MOST_TIMES * baseline else 1


if __name__ == "__main__":
    sys.exit(main())
