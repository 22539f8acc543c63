"""Checks a report against its case. Each failure begins with the name of its check."""

from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

from mansard.agents.market.analyst import Answer
from mansard.agents.market.guard import check_report
from mansard.domain.offers.questions import URL
from mansard.domain.offers.selection import Selection
from mansard.domain.offers.summary import FEWEST_EXAMPLES, MOST_EXAMPLES
from mansard.evals.market.cases import Expect, MarketCase
from mansard.language.data import load_yaml
from mansard.language.detect import detect_language
from mansard.language.money import find_money
from mansard.language.numbers import find_numbers
from mansard.language.text import fold

CHECKS = ("tools", "filter", "arithmetic", "wording", "bad URLs", "links", "language", "grounding")


def score(case: MarketCase, answer: Answer, selection: Selection) -> Iterator[str]:
    expect, report = case.expect, answer.output
    pages = [page.url for page in selection.basis.pages]
    yield from _tools(expect, answer.tools_used)
    yield from _offers(expect, answer, selection)
    yield from _figures(expect, report, selection)
    yield from _wording(expect, report)
    left = {offer.url for offer in selection.offers}
    links = set(URL.findall(report)) - set(pages)
    if not links <= left or not min(FEWEST_EXAMPLES, len(left)) <= len(links) <= MOST_EXAMPLES:
        yield f"links: {len(links)} given for {len(left)} offers, {len(links - left)} not among them"
    prose = " ".join(line for line in URL.sub("", report).splitlines() if not line.startswith("- "))
    if (language := detect_language(prose, ("en", "de", "ru"))) != case.language:
        yield f"language: {language}, not {case.language}"
    for fault in check_report(report, answer.steps, question=case.question, pages=pages):
        yield f"grounding: {fault}"


def _tools(expect: Expect, used: list[str]) -> Iterator[str]:
    remaining = iter(used)
    if not all(name in remaining for name in expect.tools) or set(expect.not_tools) & set(used):
        yield f"tools: called {used}"


def _offers(expect: Expect, answer: Answer, selection: Selection) -> Iterator[str]:
    left = {offer.url for offer in selection.offers}
    if expect.no_data and (left or not _says(answer.output, "no_data")):
        yield f"filter: expected a plain statement of no data, with {len(left)} offers left"
    if expect.offers is None or set(expect.offers) == left:
        return
    # "The 3 cheapest" leaves those three, though it is a ranking and no filter.
    last = answer.steps[-1] if answer.steps else None
    top = last.result.get("examples", [])[: last.arguments.get("top") or 0] if last and last.result else []
    if not top or {offer["url"] for offer in top} != set(expect.offers):
        yield f"filter: lacks {sorted(set(expect.offers) - left)}, has also {sorted(left - set(expect.offers))}"


def _figures(expect: Expect, report: str, selection: Selection) -> Iterator[str]:
    text = URL.sub("", report)
    stated = [number.value for number in find_numbers(text)]
    for figure in expect.figures:
        slack = Decimal(1) if figure >= 100 else Decimal("0.051")
        if not any(abs(figure - value) <= slack for value in stated):
            yield f"arithmetic: {figure} is not stated"
    if expect.currency:
        held = {offer.currency for offer in selection.offers if offer.price is not None}
        named = {money.currency for money in find_money(text, currency=expect.currency)}
        if held - {expect.currency} or expect.currency not in named:
            yield f"arithmetic: the prices are in {held}, not {expect.currency}"


def _wording(expect: Expect, report: str) -> Iterator[str]:
    for alternatives in expect.says:
        if not any(fold(phrase) in fold(report) for phrase in alternatives):
            yield f"wording: says none of {alternatives}"
    for phrase in expect.not_says:
        if fold(phrase) in fold(report):
            yield f"wording: says {phrase!r}"
    if expect.unapplied is not None and _says(report, "unapplied") != expect.unapplied:
        yield f"wording: {'names no' if expect.unapplied else 'names a'} part as not applied"
    for url in expect.bad_urls:
        if not any(url in line and _says(line, "failed") for line in report.splitlines()):
            yield f"bad URLs: {url} is not named as failed"


def _says(text: str, meaning: str) -> bool:
    return any(fold(phrase) in fold(text) for phrase in load_yaml(Path(__file__).with_name("phrases.yaml"))[meaning])
