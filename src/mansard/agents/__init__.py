"""The agents. Each is a package whose `agent` module holds its `SPEC`."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mansard.runtime.spec import AgentSpec
    from mansard.runtime.tools import Registry


@cache
def all_agents() -> "tuple[AgentSpec, ...]":
    return tuple(import_module(f"{__name__}.{found.name}.agent").SPEC for found in pkgutil.iter_modules(__path__))


@cache
def registry() -> "Registry":
    from mansard.runtime.tools import Registry

    return Registry(tool.shared for spec in all_agents() for tool in spec.tools)
