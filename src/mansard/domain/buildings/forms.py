"""Every building tool as a form shows it: its title, its description and its inputs with their units."""

from functools import cache
from typing import Any, Literal

from pydantic import BaseModel, Field

from mansard.domain.buildings import rollup
from mansard.domain.buildings.check import Inputs, check_names, find_check
from mansard.domain.buildings.editing import service as editing
from mansard.domain.buildings.editing.edit import Edit
from mansard.domain.buildings.panoramas import reading
from mansard.domain.buildings.sheet import unit_of, wording_of
from mansard.errors import NotFoundError

Language = Literal["en", "de"]
Kind = Literal["check", "edit", "rollup"]

_BESIDE_THE_CHECKS: dict[str, tuple[Kind, str, type[Inputs]]] = {
    reading.TOOL: ("check", reading.DESCRIPTION, reading.PanoramaInputs),
    editing.TOOL: ("edit", editing.DESCRIPTION, Edit),
    rollup.TOOL: ("rollup", rollup.DESCRIPTION, rollup.RollupInputs),
}


class CheckForm(BaseModel):
    name: str
    kind: Kind = Field(description="A check runs on one building; edits and rollups have their own routes")
    title: str
    description: str
    input_schema: dict[str, Any] = Field(description="JSON Schema. An input with a unit has `unit`, such as `m`")


def tool_names() -> tuple[str, ...]:
    return (*check_names(), *_BESIDE_THE_CHECKS)


@cache
def form_of(name: str, language: str = "en") -> CheckForm:
    if name in _BESIDE_THE_CHECKS:
        kind, description, inputs = _BESIDE_THE_CHECKS[name]
    elif name in check_names():
        kind, description, inputs = "check", find_check(name).description, find_check(name).inputs
    else:
        raise NotFoundError(f"There is no check named {name}. The checks are {', '.join(tool_names())}")
    schema = inputs.model_json_schema()
    for field, shape in schema["properties"].items():
        if unit := unit_of(field):
            shape["unit"] = unit
    title = wording_of(name).say(language, "title")
    return CheckForm(name=name, kind=kind, title=title, description=description, input_schema=schema)
