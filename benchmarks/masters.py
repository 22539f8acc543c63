"""Reading a message and finding its unit among 5,000 projects and 200,000 units, beside a fuzzy scan of the names."""

import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from itertools import islice, product
from pathlib import Path

from rapidfuzz import process

from mansard.domain.agency import Agency
from mansard.domain.broker_messages import read_message
from mansard.domain.masters import Masters
from mansard.domain.masters.importing import import_masters
from mansard.settings import Settings

SYLLABLES = ["ka", "lo", "mi", "ru", "ven", "sha", "dor", "bel", "tri", "pa", "zen"]
ENDINGS = ["Heights", "Residency", "Park", "Towers"]
NAMES = [f"{a}{b}{c} {end}".title() for a, b, c, end in islice(product(*[SYLLABLES] * 3, ENDINGS), 5000)]


def median_ms(work: Callable[[str], object]) -> float:
    times = []
    for name in NAMES[::50]:
        started = time.perf_counter()
        work(f"2bhk {name.lower()} B wing 1201 semi furnished rent 85k dep 3 months")
        times.append(time.perf_counter() - started)
    return statistics.median(times) * 1000


def main() -> None:
    with tempfile.TemporaryDirectory() as home, closing(Agency(Settings(home=Path(home)))) as agency:
        rows = (f"{n},Pune,{tower},{floor}01,2,750" for n in NAMES for tower in "AB" for floor in range(1, 21))
        (path := Path(home, "stock.csv")).write_text("\n".join(["Project,City,Tower,Unit,BHK,Carpet", *rows]))
        started = time.perf_counter()
        print(import_masters(agency, path).records, f"imported in {time.perf_counter() - started:.0f} s")
        masters, started = agency.service(Masters), time.perf_counter()
        assert masters.find_in(f"{NAMES[7]} B wing 1201").units
        print(f"first search, which builds the index: {time.perf_counter() - started:.2f} s")
        print(f"read the message: {median_ms(read_message):.1f} ms")
        print(f"find project, tower and unit: {median_ms(masters.find_in):.1f} ms")
        print(
            f"baseline, a fuzzy scan for the project alone: {median_ms(lambda t: process.extractOne(t, NAMES)):.1f} ms"
        )


if __name__ == "__main__":
    main()
