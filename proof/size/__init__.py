"""A catalogue ten times as large answers as rightly and about as fast, while it is being edited.

Two servers, one for each size, are asked the same things in turn, so that a busy machine slows both alike.
"""

import gc
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from decimal import Decimal
from random import Random
from statistics import quantiles
from typing import Any

from mansard.domain.catalogue.listing import Listing, Status
from proof.rig.postgres import own_postgres
from proof.rig.report import Report, Scale
from proof.rig.server import scratch
from proof.size.questions import KINDS, Question, by_title, questions_about
from proof.size.searches import search_like
from proof.size.site import EDIT, SEARCH, Site, serving
from proof.size.stock import MARKETS, invented_name, stock
from proof.size.work import steps_of

_MOST_GROWTH = 1.5
_SEARCH_TARGET_MS = 50
_SEARCHES_PER_ROUND = 6
# A larger catalogue fits more words and fills more pages. Reading it through would take ten times the steps.
_MOST_GROWTH_IN_STEPS = 3
_COUNTED_LISTINGS, _COUNTED_SEARCHES = 4, 40


def run(scale: Scale, report: Report) -> None:
    sizes = scale.pick(full=(10_000, 100_000), short=(300, 3_000))
    report.progress(f"Inventing {sizes[-1]:,} listings")
    listings = list(stock(sizes[-1], scale.seed))
    gc.freeze()  # Or the collector's walks over them would be timed as answers.
    _prove("SQLite", lambda: None, [listings[:size] for size in sizes], report)
    # The short form leaves the comparison of sizes to SQLite, which can count its work.
    sizes_on_postgres = scale.pick(full=sizes, short=sizes[:1])
    with own_postgres() as cluster:
        _prove("PostgreSQL", cluster.new_database, [listings[:size] for size in sizes_on_postgres], report)


def _prove(database: str, new_url: Callable[[], str | None], stocks: list[list[Listing]], report: Report) -> None:
    chance = Random(report.scale.seed)
    published = [listing for listing in stocks[0] if listing.status == Status.PUBLISHED]
    with ExitStack() as stack:
        sites = [stack.enter_context(serving(stack.enter_context(scratch()), new_url())) for _ in stocks]
        for site, listings in zip(sites, stocks, strict=True):
            report.progress(f"{database}: saving {len(listings):,} listings")
            site.fill(listings)
        warming, *asked = chance.sample(published, 1 + report.scale.pick(full=30, short=3))
        for site in sites:
            site.ask(by_title(warming, Random(0)))
            report.note(f"{database}, {len(site.stock):,}: the first answer", _ms(site.seconds.pop("title")[0]))
        report.progress(f"{database}: asking, searching and editing")
        totals = [total for turn, listing in enumerate(asked) for total in _round(sites, turn, listing, chance)]
        _report_answers(database, sites, totals, report)
        if len(sites) > 1:
            _report_times(database, sites[0], sites[1], report)
        if not sites[0].agency.db.is_postgres:
            _report_steps(sites, chance.sample(published, _COUNTED_LISTINGS), chance, report)


def _round(sites: Sequence[Site], turn: int, listing: Listing, chance: Random) -> list[int]:
    """Questions about a listing, an edit of it, and searches. Gives how many matches each search had."""
    in_turn = sites[::-1] if turn % 2 else sites
    for question in questions_about(listing, chance):
        for site in in_turn:
            site.ask(question)
    name = invented_name(MARKETS[1], chance, 5)
    edits: list[dict[str, Any]] = [
        {"title": f"Converted chapel at {name} Gate"},
        {"status": Status.WITHDRAWN},
        {"price": (listing.price or Decimal(1000)) + 25},
    ]
    changes = edits[turn % len(edits)]
    edited = by_title(listing.model_copy(update=changes), chance)
    for site in in_turn:
        if "title" in changes:
            site.inquire(edited.text)  # The server may now remember that nothing is called so.
        site.edit(listing.id, changes)
        site.ask(Question("after an edit", edited.text, edited.about, edited.fits))
    searches = [search_like(listing, chance) for _ in range(_SEARCHES_PER_ROUND)]
    searches.append({"locality": listing.locality, "sort": "price_asc", "limit": 100})
    return [site.search(search) for search in searches for site in in_turn]


def _report_answers(database: str, sites: Sequence[Site], totals: Sequence[int], report: Report) -> None:
    wrong = [fault for site in sites for kind in KINDS for fault in site.wrong[kind]]
    asked = sum(len(site.seconds[kind]) for site in sites for kind in KINDS)
    found = f"{len(wrong)} of {asked} do not: {wrong[0]}" if wrong else f"{asked} questions"
    report.check(f"{database}: answers cite the published listings that fit", not wrong, found)
    wrong = [fault for site in sites for fault in site.wrong[SEARCH]]
    spread = f"{len(totals)} searches, {totals.count(0)} with no match, the broadest with {max(totals):,}"
    report.check(f"{database}: searches count and order rightly", not wrong, wrong[0] if wrong else spread)


def _report_times(database: str, small: Site, large: Site, report: Report) -> None:
    def p95(site: Site, *kinds: str) -> float:
        return quantiles([seconds for kind in kinds for seconds in site.seconds[kind]], n=20, method="inclusive")[-1]

    at, growth = f"at {len(small.stock):,}", p95(large, *KINDS) / p95(small, *KINDS)
    report.target(
        f"{database}, {len(large.stock):,}: a listing question, p95",
        f"{_ms(p95(large, *KINDS))}, {growth:.2f} times",
        baseline=f"{_ms(p95(small, *KINDS))} {at}",
        target=f"{_MOST_GROWTH} times",
        met=growth <= _MOST_GROWTH,
    )
    report.target(
        f"{database}, {len(large.stock):,}: search_listings over HTTP, p95",
        _ms(p95(large, SEARCH)),
        baseline=f"{_ms(p95(small, SEARCH))} {at}",
        target=f"{_SEARCH_TARGET_MS} ms",
        met=p95(large, SEARCH) * 1000 < _SEARCH_TARGET_MS,
    )
    for kind in report.scale.pick(full=[*KINDS, EDIT], short=[]):
        report.note(f"{database}: {kind}, p95", f"{_ms(p95(small, kind))}, then {_ms(p95(large, kind))}")


def _report_steps(sites: Sequence[Site], listings: Sequence[Listing], chance: Random, report: Report) -> None:
    questions = [question for listing in listings for question in questions_about(listing, chance)]
    searches = [search_like(chance.choice(listings), chance) for _ in range(_COUNTED_SEARCHES)]
    small, large = (steps_of(site.agency, questions, searches) for site in sites)
    for name in small:
        holds = large[name] <= small[name] * _MOST_GROWTH_IN_STEPS
        report.check(
            f"SQLite's steps for {name} do not follow the size", holds, f"{small[name]:,}, then {large[name]:,}"
        )


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms"
