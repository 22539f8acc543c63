"""How extraction grows with the number of cards, and whole extractions beside BeautifulSoup's parse alone."""

from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time

from bs4 import BeautifulSoup

from benchmarks.bench import Bench, duration, timed
from mansard.domain.pages import read_page
from mansard.evals.pages.labelled import LabelledPage, load_folder
from mansard.evals.pages.samples import load_samples

ALL_OFFERS = 100_000
# Ten times the cards may take this much longer before growth stops counting as linear.
MOST_GROWTH = 13


def run(bench: Bench) -> None:
    def cpu_seconds(work: Callable[[], object]) -> float:
        work()
        return timed(work, bench.pick(full=5, short=1), process_time)

    def extraction(page: LabelledPage) -> float:
        return cpu_seconds(partial(read_page, page.content, page.labels.base_url, max_items=ALL_OFFERS))

    lists = [sample for sample in load_samples() if sample.card and sample.url.count("{id}") and not sample.own]
    growth = median(extraction(sample.build(copies=150)) / extraction(sample.build(copies=15)) for sample in lists[::3])
    bench.report.target(
        "Ten times the cards", f"{growth:.1f} times as long", target=f"at most {MOST_GROWTH}", met=growth <= MOST_GROWTH
    )
    pages = load_folder(bench.public("listing-pages"))
    pairs = [(extraction(page), cpu_seconds(partial(BeautifulSoup, page.content, "lxml"))) for page in pages]
    ours, soup = (median(column) for column in zip(*pairs, strict=True))
    baseline = f"BeautifulSoup's parse on lxml, {duration(soup)}"
    subject = f"Extracting a real page, of {len(pages)}"
    bench.report.target(subject, duration(ours), target="no slower", met=ours <= soup, baseline=baseline)
