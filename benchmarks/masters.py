"""Reading a message and finding its unit among 5,000 projects and 200,000 units, beside a fuzzy scan of the names."""

from collections.abc import Callable
from functools import partial
from itertools import islice, product
from statistics import median

from rapidfuzz import process

from benchmarks.bench import Bench, duration, empty_agency, timed
from mansard.domain.broker_messages import read_message
from mansard.domain.masters import Masters
from mansard.domain.masters.importing import import_masters

SYLLABLES = ["ka", "lo", "mi", "ru", "ven", "sha", "dor", "bel", "tri", "pa", "zen"]
ENDINGS = ["Heights", "Residency", "Park", "Towers"]
NAMES = [f"{a}{b}{c} {end}".title() for a, b, c, end in islice(product(*[SYLLABLES] * 3, ENDINGS), 5000)]


def run(bench: Bench) -> None:
    names = NAMES[: bench.pick(full=len(NAMES), short=100)]
    rows = [f"{name},Pune,{tower},{floor}01,2,750" for name in names for tower in "AB" for floor in range(1, 21)]
    messages = [f"2bhk {name.lower()} B wing 1201 semi furnished rent 85k dep 3 months" for name in names[::50]]

    def per_message(work: Callable[[str], object]) -> str:
        return duration(median(timed(partial(work, message)) for message in messages))

    with empty_agency() as agency:
        path = agency.settings.home / "stock.csv"
        path.write_text("\n".join(["Project,City,Tower,Unit,BHK,Carpet", *rows]))
        bench.show(f"Importing {len(rows):,} units", duration(timed(lambda: import_masters(agency, path))))
        find = agency.service(Masters).find_in
        first = timed(lambda: find(f"{names[7]} A wing 301"))
        assert find(messages[0]).units
        scan = f"a fuzzy scan for the project alone, {per_message(lambda text: process.extractOne(text, names))}"
        bench.show("Finding project, tower and unit", f"{per_message(find)}; the first {duration(first)}", scan)
        bench.show("Reading a broker's message", per_message(read_message))
