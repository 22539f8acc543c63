"""Whole extractions beside BeautifulSoup's parse alone, and how time grows with the number of cards.

    python benchmarks/pages.py [FOLDER]

FOLDER holds labelled pages, as for `mansard eval pages --data`. Without it the invented samples are used.
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from bs4 import BeautifulSoup

from mansard.domain.pages import read_page
from mansard.evals.pages.labelled import LabelledPage, load_folder
from mansard.evals.pages.samples import load_samples

RUNS = 5
ALL_OFFERS = 100_000
# Ten times the cards may take this much longer before growth stops counting as linear.
MOST_GROWTH = 13


def milliseconds(work: Callable[[], object]) -> float:
    work()
    times = []
    for _ in range(RUNS):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return median(times) * 1000


def extraction(page: LabelledPage) -> float:
    return milliseconds(partial(read_page, page.content, page.labels.base_url, max_items=ALL_OFFERS))


def main() -> int:
    lists = [sample for sample in load_samples() if sample.card and sample.url.count("{id}") and not sample.own]
    pages = load_folder(Path(sys.argv[1])) if sys.argv[1:] else [sample.build(copies=15) for sample in lists]
    print(f"{'CPU ms':44}{'extraction':>12}{'soup, lxml':>12}{'soup, html':>12}")
    rows = []
    for page in pages:
        soups = [milliseconds(partial(BeautifulSoup, page.content, parser)) for parser in ("lxml", "html.parser")]
        rows.append((extraction(page), *soups))
        print(f"{page.id:44}" + "".join(f"{value:12.1f}" for value in rows[-1]))
    ours, *baselines = (median(column) for column in zip(*rows, strict=True))
    print(f"{'median':44}" + "".join(f"{value:12.1f}" for value in (ours, *baselines)))

    growth = [extraction(sample.build(copies=150)) / extraction(sample.build(copies=15)) for sample in lists[::3]]
    print(f"Ten times the cards take {median(growth):.1f} times as long at the median, {max(growth):.1f} at most")
    return 0 if ours <= min(baselines) and median(growth) <= MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
