"""A self-contained HTML page: no script, and nothing to load."""

from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from babel.dates import format_date

from mansard.domain.buildings.building import Building
from mansard.domain.buildings.figures import Figures
from mansard.domain.buildings.printing.drawing import Mark, draw_storey, rooms_on
from mansard.domain.buildings.printing.markup import Markup, tag
from mansard.domain.buildings.results import CheckResult, Verdict
from mansard.domain.buildings.sheet import unit_of, without_unit, wording_of

_WORDING = wording_of("report")
_LONG_LIST = 16
_STYLE = Path(__file__).with_name("report.css")


def printable(result: CheckResult, building: Building | None, language: str, day: date) -> str:
    """A rollup has no building, and so no drawing."""
    page = _Page(result, building, language)
    title = f"{result.title}: {building.name}" if building else result.title
    head = tag(
        "head",
        Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'),
        tag("title", title),
        tag("style", Markup(_STYLE.read_text(encoding="utf-8"))),
    )
    body = tag(
        "body",
        tag("header", tag("h1", title), tag("p", " · ".join(page.particulars(day)))),
        tag("main", *page.blocks()),
        tag("footer", page.say("footer")),
    )
    return f"<!doctype html>\n{tag('html', head, body, lang=language)}\n"


class _Page:
    def __init__(self, result: CheckResult, building: Building | None, language: str) -> None:
        self._result = result
        self._building = building
        self._language = language
        self._figures = Figures(language, building.country if building else None)

    def say(self, key: str, **values: object) -> str:
        return _WORDING.say(self._language, key, **values)

    def particulars(self, day: date) -> Iterator[str]:
        if building := self._building:
            yield from filter(None, (building.city, building.listing_id))
            yield self.say(f"sources.{building.plan.source}")
            yield self.say("what_if" if self._result.branch else "revision", revision=self._result.revision)
        yield format_date(day, "long", locale="en_GB" if self._language == "en" else self._language)

    def blocks(self) -> Iterator[Markup]:
        result = self._result
        yield tag("p", self._badge(result.verdict), " ", result.summary, class_=f"summary {result.verdict}")
        yield from self._part("findings", "table", [*self._findings()])
        yield from self._part("plans", "div", [*self._storeys()])
        yield from self._part("metrics", "table", [*self._metrics()])
        for section in result.sections:
            yield tag("h2", section.title)
            yield tag("ul", *_items(section.lines), class_="columns" if len(section.lines) > _LONG_LIST else "")
        yield from self._part("to_measure", "ul", _items(result.to_measure), class_="checklist")
        yield from self._part("assumptions", "ul", _items(result.assumptions))
        yield from self._part("inputs", "ul", _items([*self._inputs()]))
        yield from self._part("notes", "ul", _items(self._building.plan.notes if self._building else []))

    def _part(self, key: str, container: str, children: Sequence[Markup], **attributes: str) -> Iterator[Markup]:
        if children:
            yield tag("h2", self.say(f"headings.{key}"))
            yield tag(container, *children, **attributes)

    def _findings(self) -> Iterator[Markup]:
        for number, finding in enumerate(self._result.findings, start=1):
            yield tag(
                "tr",
                tag("td", str(number) if self._building else "", class_="short"),
                tag("td", self._badge(finding.verdict), class_="short"),
                tag("td", finding.text, self._how(finding.method, finding.reliability)),
            )

    def _metrics(self) -> Iterator[Markup]:
        for metric in self._result.metrics.values():
            how = tag("td", self._how(metric.method, metric.reliability))
            yield tag("tr", tag("th", metric.label, scope="row"), tag("td", metric.shown, class_="value"), how)

    def _storeys(self) -> Iterator[Markup]:
        if self._building is None:
            return
        plan, marks = self._building.plan, [Mark(shape) for shape in self._result.shapes]
        for number, finding in enumerate(self._result.findings, start=1):
            for shape in finding.shapes:
                marks.append(Mark(shape.model_copy(update={"verdict": shape.verdict or finding.verdict}), number))
        for storey in plan.storeys:
            if rooms_on(plan, storey):
                yield tag("figure", tag("figcaption", storey.name), draw_storey(plan, storey, marks, self._figures))

    def _inputs(self) -> Iterator[str]:
        for name, value in self._result.inputs.items():
            if isinstance(value, float | int) and (unit := unit_of(name)):
                yield f"{without_unit(name).replace('_', ' ')}: {self._figures.show(value, unit)}"
            elif value not in ([], {}):
                yield f"{name.replace('_', ' ')}: {self._plain(value)}"

    def _plain(self, value: object) -> str:
        if isinstance(value, bool):
            return wording_of("shared").say(self._language, f"values.is_{str(value).lower()}")
        if isinstance(value, dict):
            return ", ".join(f"{name} = {self._plain(part)}" for name, part in value.items())
        return ", ".join(map(self._plain, value)) if isinstance(value, list) else str(value)

    def _how(self, method: str, reliability: str) -> Markup:
        return tag("small", f"{method.rstrip('.')} · {self.say(f'reliability.{reliability}')}")

    def _badge(self, verdict: Verdict) -> Markup:
        return tag("span", self.say(f"verdicts.{verdict}"), class_=f"verdict {verdict}")


def _items(lines: Sequence[str]) -> list[Markup]:
    return [tag("li", line) for line in lines]
