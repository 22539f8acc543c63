"""Any building tool, run from the command line on a plan file or a stored building."""

import os
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from rich.progress import track
from rich.text import Text

from mansard.cli.console import err, open_agency
from mansard.domain.access import OPERATOR
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import Inputs, check_names, find_check
from mansard.domain.buildings.editing.edit import Edit
from mansard.domain.buildings.editing.service import Edits, try_edit
from mansard.domain.buildings.forms import form_of
from mansard.domain.buildings.panoramas.reading import PanoramaInputs, read_panoramas
from mansard.domain.buildings.printing.report import printable
from mansard.domain.buildings.readers import MAX_BYTES, read_plan_file_apart
from mansard.domain.buildings.results import CheckResult
from mansard.domain.buildings.rollup import Rollup, RollupInputs
from mansard.domain.buildings.store import Buildings
from mansard.domain.buildings.store.records import Target
from mansard.domain.buildings.typed_inputs import typed_inputs
from mansard.domain.imports.files import read_file
from mansard.errors import BadInputError, NotFoundError, describe_invalid
from mansard.language.phrases import phrase_key
from mansard.language.places import city_key
from mansard.runtime.tools import ToolContext
from mansard.runtime.tracing import tool_run
from mansard.settings import Settings, load_settings

Given = TypeVar("Given", bound=Inputs)


@dataclass(frozen=True)
class Subject:
    file_or_id: str
    building: str | None
    branch: str | None
    revision: int | None
    as_built: bool


def read_plan_at(path: Path, settings: Settings) -> list[Building]:
    content = read_file(path, MAX_BYTES)
    with err.status(Text(f"Reading {path.name}")):
        return read_plan_file_apart(content, path.name, settings.plan_timeout)


def run_tool(tool: str, subject: Subject, typed: dict[str, str], language: str) -> tuple[CheckResult, Building | None]:
    """The result, and the building that it is about."""
    # A check or an edit of a file needs no database, and so leaves no run.
    if os.path.exists(subject.file_or_id) and (tool in check_names() or form_of(tool).kind == "edit"):  # noqa: PTH110
        return _run_tool(tool, subject, typed, language)
    with open_agency() as agency, tool_run(ToolContext(agency, OPERATOR, ""), "investigator", tool, typed) as traced:
        traced.output, building = _run_tool(tool, subject, typed, language)
        return traced.output, building


def _run_tool(tool: str, subject: Subject, typed: dict[str, str], language: str) -> tuple[CheckResult, Building | None]:
    kind, inputs = form_of(tool).kind, typed_inputs(tool, typed)
    if subject.as_built and kind != "edit":
        raise BadInputError("--as-built is for plan_edit")
    is_file = os.path.exists(subject.file_or_id)  # noqa: PTH110 (Path.exists raises for a name that is too long)
    if is_file and (subject.branch or subject.revision or subject.as_built):
        raise BadInputError(
            "--branch, --revision and --as-built need a stored building. Run `mansard import plan` first"
        )
    if tool in check_names():
        find_check(tool).parse(inputs)
    found = read_plan_at(Path(subject.file_or_id), load_settings()) if is_file else [_stored(subject)]
    if kind == "rollup":
        return _roll_up(found, inputs, language), None
    building = _chosen(found, subject.building)
    if kind == "edit":
        return _edit(building, subject, _parsed(Edit, tool, inputs), language)
    with err.status(form_of(tool, language).title):
        if tool in check_names():
            return find_check(tool).run(building, inputs, language), building
        return _read_panoramas(building, _parsed(PanoramaInputs, tool, inputs), language), building


def write_report(path: Path, result: CheckResult, building: Building | None, language: str) -> None:
    try:
        path.write_text(printable(result, building, language, date.today()), encoding="utf-8", errors="replace")
    except OSError as error:
        raise BadInputError(f"Cannot write {path}: {error.strerror}") from error
    err.print(f"The report is in {path}", soft_wrap=True)


def _stored(subject: Subject) -> Building:
    with open_agency() as agency:
        store = agency.service(Buildings)
        try:
            store.get(OPERATOR, subject.file_or_id)
        except NotFoundError:
            raise BadInputError(f"There is no file and no stored building {subject.file_or_id}") from None
        return store.get(OPERATOR, subject.file_or_id, branch=subject.branch, revision=subject.revision)


def _chosen(found: list[Building], wanted: str | None) -> Building:
    names = ", ".join(f"{number} ({building.name})" for number, building in enumerate(found, start=1))
    if wanted is None:
        if len(found) > 1:
            err.print(
                f"The file has several buildings: {names}. This is the first; --building picks another", soft_wrap=True
            )
        return found[0]
    for number, building in enumerate(found, start=1):
        if phrase_key(wanted) in (str(number), phrase_key(building.name)):
            return building
    raise BadInputError(f'The file has no building "{wanted}". It has {names}')


def _edit(building: Building, subject: Subject, edit: Edit, language: str) -> tuple[CheckResult, Building]:
    """Typing the command is the person's own act, so nothing more is asked."""
    if not building.id:
        return try_edit(building, edit, language)
    with open_agency() as agency:
        target = Target(building.id, subject.branch, subject.as_built, subject.revision)
        result = agency.service(Edits).apply(OPERATOR, target, edit, language)
        return result, agency.service(Buildings).get(
            OPERATOR, building.id, branch=result.branch, revision=result.revision
        )


def _roll_up(found: list[Building], inputs: dict[str, Any], language: str) -> CheckResult:
    """Over the stored buildings of the plan's city, and those of the file."""
    city = inputs.get("city") or found[0].city
    if not city:
        raise BadInputError("The plan names no city. Give one with --set city=NAME")
    given = _parsed(RollupInputs, "city_rollup", inputs | {"city": city})
    unstored = [one for one in found if not one.id and city_key(one.city or city) == city_key(city)]
    with open_agency() as agency:
        rollup = Rollup.of_city(agency, OPERATOR, given, language, also=unstored)
        for _ in track(rollup, "Checking", total=rollup.total, console=err, transient=True):
            pass
        return rollup.result()


def _read_panoramas(building: Building, inputs: PanoramaInputs, language: str) -> CheckResult:
    from mansard.agents.investigator.tools.panoramas import vision_for

    with open_agency() as agency:
        return read_panoramas(
            agency, OPERATOR, building, inputs, vision_for(ToolContext(agency, OPERATOR, "")), language
        )


def _parsed(kind: type[Given], tool: str, inputs: dict[str, Any]) -> Given:
    try:
        return kind.model_validate(inputs)
    except ValidationError as error:
        raise BadInputError(f"Bad inputs for {tool}. {describe_invalid(error)}") from error
