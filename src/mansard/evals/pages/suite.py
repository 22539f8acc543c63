"""Precision and recall on address, price and currency together: as served, and with each disguise."""

from collections import defaultdict
from collections.abc import Callable

from mansard.domain.pages import Page, read_page
from mansard.evals.harness import Options, run_cases
from mansard.evals.pages.disguises import scramble_classes, strip_scripts
from mansard.evals.pages.labelled import Comparison, LabelledPage, Labels, compare, load_folder
from mansard.evals.pages.samples import load_samples
from mansard.evals.report import CaseResult, Metric, Report, share
from mansard.settings import Settings

TARGET = 0.97

_ALL_OFFERS = 100_000
_VARIANTS: dict[str, Callable[[bytes], bytes]] = {
    "": bytes,
    ", class names scrambled": scramble_classes,
    ", scripts stripped": strip_scripts,
}


def run(settings: Settings, options: Options) -> Report:
    pages = load_folder(options.data) if options.data else [sample.build() for sample in load_samples()]
    comparisons: dict[str, list[Comparison]] = defaultdict(list)
    crashed: set[str] = set()

    def attempt(case: LabelledPage) -> CaseResult:
        crashed.add(case.id)
        result = CaseResult(id=case.id)
        for variant, disguise in _VARIANTS.items():
            if disguise is strip_scripts and case.labels.needs_scripts:
                continue
            page = read_page(disguise(case.content), case.labels.base_url, max_items=_ALL_OFFERS)
            comparison = compare(page.offers, case.labels)
            comparisons[variant].append(comparison)
            result.failures += [fault + variant for fault in comparison.faults]
            if not variant:
                result.failures += _other_faults(page, case.labels)
                result.trace = page.model_dump()
        crashed.remove(case.id)
        return result

    results = run_cases(pages, options, attempt)
    metrics = []
    for variant, found in comparisons.items():
        right = sum(comparison.right for comparison in found)
        metrics += [
            Metric(
                name=f"precision{variant}", value=share(right, sum(each.returned for each in found)), at_least=TARGET
            ),
            Metric(name=f"recall{variant}", value=share(right, sum(each.expected for each in found)), at_least=TARGET),
        ]
    invented = sum(comparison.returned for comparison in comparisons[""] if not comparison.expected)
    metrics += [
        Metric(name="offers from pages without any", value=invented, unit="count", at_most=0),
        Metric(name="pages that crashed", value=len(crashed), unit="count", at_most=0),
    ]
    return Report(suite="pages", model="no model", metrics=metrics, cases=results)


def _other_faults(page: Page, labels: Labels) -> list[str]:
    faults = (
        [f"The outcome is {labels.outcome}, not {page.outcome}"] if labels.outcome not in (None, page.outcome) else []
    )
    first = page.offers[0].model_dump() if page.offers else {}
    return faults + [
        f"The first offer's {name} is {value}, not {first.get(name)}"
        for name, value in labels.first.items()
        if first.get(name) != value
    ]
