"""A tool for each declared check, and one that runs a check over a city."""

from dataclasses import replace
from typing import Any

from pydantic import create_model

from mansard.agents.investigator.tools.arguments import InLanguage, OnBuilding
from mansard.domain.access import Role
from mansard.domain.buildings.check import Check, check_names, find_check, run_check
from mansard.domain.buildings.results import CheckResult
from mansard.domain.buildings.rollup import DESCRIPTION, Rollup, RollupInputs
from mansard.runtime.tools import AnyTool, ToolContext, tool


def _as_tool(check: Check[Any]) -> AnyTool:
    @tool(role=Role.GUEST, heavy=True)
    def run(context: ToolContext, arguments: OnBuilding) -> CheckResult:
        inputs = arguments.model_dump(include=set(check.inputs.model_fields), exclude_unset=True)
        return run_check(context.agency, check.name, arguments.building(context), inputs, arguments.language)

    arguments = create_model(check.name.title().replace("_", ""), __base__=(check.inputs, OnBuilding))
    declared: AnyTool = run
    return replace(declared, name=check.name, description=check.description, arguments=arguments)


CHECK_TOOLS = tuple(_as_tool(find_check(name)) for name in check_names())


class OverCity(InLanguage, RollupInputs):
    pass


@tool(role=Role.GUEST, description=DESCRIPTION, heavy=True)
def city_rollup(context: ToolContext, arguments: OverCity) -> CheckResult:
    return Rollup.of_city(context.agency, context.caller, arguments, arguments.language).result()
