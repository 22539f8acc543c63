"""The market eval's questions on its saved pages, beside reading those pages and doing nothing more."""

import asyncio
from collections.abc import Sequence
from functools import partial
from statistics import median
from time import perf_counter, process_time

from benchmarks.bench import Bench, duration, empty_agency, spread, timed
from mansard.agents.market.analyst import Ask, answer
from mansard.domain.access import OPERATOR
from mansard.domain.agency import Agency
from mansard.domain.fetching.saved import SavedPages
from mansard.domain.pages import read_page
from mansard.evals.harness import load_cases
from mansard.evals.market.cases import MarketCase
from mansard.evals.market.suite import DATA
from mansard.storage.schema import new_id

WARM_UP = 3


def run(bench: Bench) -> None:
    pages = {f"https://{page.stem}.example/": page.read_bytes() for page in DATA.glob("pages/*.html")}
    # The others are about pages that cannot be read.
    cases = [case for case in load_cases(DATA / "cases.yaml", MarketCase) if pages.keys() >= set(case.urls or ())]
    with empty_agency() as agency:
        for url, content in pages.items():
            agency.service(SavedPages).publish(url, content)
        asyncio.run(timings(agency, cases[:WARM_UP]))
        spent = process_time()
        taken = asyncio.run(timings(agency, cases[WARM_UP :: bench.pick(full=1, short=8)]))
        spent = process_time() - spent
    reading = median(timed(partial(read_page, content, url), runs=3) for url, content in pages.items())
    bench.show(f"A market turn, of {len(taken)}", spread(taken), f"reading one page, {duration(reading)}")
    bench.show("CPU time per market turn", duration(spent / len(taken)))


async def timings(agency: Agency, cases: Sequence[MarketCase]) -> list[float]:
    taken = []
    for case in cases:
        session_id = new_id("session")
        for turn in case.turns():
            ask, started = Ask(question=turn.question, urls=turn.urls, max_items=turn.max_items), perf_counter()
            await answer(agency, OPERATOR, ask, session_id)
            taken.append(perf_counter() - started)
    return taken
