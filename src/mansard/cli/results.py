"""Building results, forms and lists as the terminal shows them."""

from collections.abc import Iterable, Sequence
from typing import Any

from rich.table import Table
from rich.text import Text

from mansard.cli.console import out
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.forms import CheckForm
from mansard.domain.buildings.results import CheckResult, Verdict
from mansard.domain.buildings.sheet import wording_of
from mansard.domain.buildings.store.records import BuildingSummary

_WORDING = wording_of("report")
_COLOURS: dict[Verdict, str] = {"pass": "green", "warn": "yellow", "fail": "red", "unknown": "blue"}


def show_result(result: CheckResult, building: Building | None, language: str) -> None:
    def say(key: str, **values: object) -> str:
        return _WORDING.say(language, key, **values)

    def badge(verdict: Verdict) -> Text:
        return Text(say(f"verdicts.{verdict}"), f"bold {_COLOURS[verdict]}")

    def dim(reliability: str) -> Text:
        return Text("" if reliability == "high" else f"({say(f'reliability.{reliability}')})", "dim")

    title = Text(f"{result.title}: {building.name}" if building else result.title, "bold")
    if result.building_id:
        title.append(f"  {say('what_if' if result.branch else 'revision', revision=result.revision)}", "not bold dim")
    out.print(title)
    _rows([(badge(result.verdict), result.summary)])
    findings = [(badge(one.verdict), Text.assemble(one.text, " ", dim(one.reliability))) for one in result.findings]
    _rows(findings, say("headings.findings"))
    _rows(
        [(one.label, Text(one.shown, "bold"), dim(one.reliability)) for one in result.metrics.values()],
        say("headings.metrics"),
    )
    for section in result.sections:
        _rows([("-", line) for line in section.lines], section.title)
    _rows([("[ ]", line) for line in result.to_measure], say("headings.to_measure"))
    _rows([("-", line) for line in result.assumptions], say("headings.assumptions"))
    if result.branch:
        out.print(f"\n--branch {result.branch}", style="dim")


def show_buildings(found: Sequence[BuildingSummary]) -> None:
    if not found:
        out.print("No buildings. Add one with: mansard import plan FILE")
    _rows([(one.id, one.name, one.city or "", one.listing_id or "") for one in found], ids_first=True)


def show_forms(forms: Iterable[CheckForm]) -> None:
    _rows([(Text(form.name, "bold"), " ".join(form.description.partition("\n\n")[0].split())) for form in forms])


def show_form(form: CheckForm) -> None:
    out.print(Text(form.title, "bold"))
    for paragraph in form.description.split("\n\n"):
        out.print(" ".join(paragraph.split()))
    schema = form.input_schema
    _rows([(Text(name, "bold"), _about(schema, name)) for name in schema["properties"]], "Inputs, as --set NAME=VALUE")


def _about(schema: dict[str, Any], name: str) -> str:
    field = schema["properties"][name]
    options = [field, *field.get("anyOf", [])]
    options += [schema["$defs"][option["$ref"].rpartition("/")[2]] for option in options if "$ref" in option]
    choices = [str(choice) for option in options for choice in option.get("enum", [])]
    sentences = [
        field.get("title"),
        field.get("description"),
        f"One of {', '.join(choices)}" if choices else None,
        "Required" if name in schema.get("required", []) else None,
        None if field.get("default") in (None, [], {}) else f"Default: {field['default']}",
    ]
    return " ".join(f"{sentence.rstrip('.')}." for sentence in sentences if sentence)


def _rows(rows: Sequence[Sequence[str | Text]], heading: str | None = None, ids_first: bool = False) -> None:
    if not rows:
        return
    if heading:
        out.print(Text(f"\n{heading}", "bold underline"))
    table = Table.grid(padding=(0, 2))
    for _ in rows[0]:
        table.add_column(overflow="fold")
    table.columns[0].no_wrap = ids_first
    for row in rows:
        table.add_row(*(Text(cell) if isinstance(cell, str) else cell for cell in row))
    out.print(table)
