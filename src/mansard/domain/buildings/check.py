"""A check is declared once; the command line, the tools and the web app's forms follow from the declaration."""

import inspect
import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, Generic, TypeVar, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError

from mansard.domain.agency import Agency
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.results import CheckResult
from mansard.domain.buildings.sheet import Sheet
from mansard.domain.capacity import Helpers
from mansard.errors import BadInputError, NotFoundError, describe_invalid


class Inputs(BaseModel):
    """A field's name ends in its unit. One with no default is required; one that names a room ends in `room`."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


Given = TypeVar("Given", bound=Inputs)


@dataclass(frozen=True)
class Check(Generic[Given]):
    name: str
    description: str
    inputs: type[Given]
    function: Callable[[Building, Given, Sheet], CheckResult]

    def parse(self, inputs: Mapping[str, Any]) -> Given:
        try:
            return self.inputs.model_validate(inputs)
        except ValidationError as error:
            raise BadInputError(f"Bad inputs for {self.name}. {describe_invalid(error)}") from error

    def run(self, building: Building, inputs: Mapping[str, Any] | None = None, language: str = "en") -> CheckResult:
        given = self.parse(inputs or {})
        result = self.function(building, given, Sheet(self.name, building, language))
        return result.model_copy(update={"inputs": given.model_dump(mode="json", exclude_none=True)})


def check(function: Callable[[Building, Given, Sheet], CheckResult]) -> Check[Given]:
    """Declare `function(building, inputs, sheet)` in `checks/<its name>.py`. Its docstring is what a model reads."""
    _, inputs, *_ = get_type_hints(function).values()
    return Check(function.__name__, inspect.cleandoc(function.__doc__ or ""), inputs, function)


@cache
def check_names() -> tuple[str, ...]:
    return tuple(found.name for found in pkgutil.iter_modules(import_module(f"{__package__}.checks").__path__))


def find_check(name: str) -> Check[Any]:
    if name not in check_names():
        raise NotFoundError(f"There is no check named {name}. The checks are {', '.join(check_names())}")
    found: Check[Any] = getattr(import_module(f"{__package__}.checks.{name}"), name)
    return found


def run_check(
    agency: Agency, name: str, building: Building, inputs: Mapping[str, Any], language: str = "en"
) -> CheckResult:
    """In a server, it runs in a helper process."""
    return agency.service(Helpers).checks.run(run_named, name, building, inputs, language)


def run_named(name: str, building: Building, inputs: Mapping[str, Any], language: str) -> CheckResult:
    return find_check(name).run(building, inputs, language)
