"""Errors that say where in the file the fault is, and what was probably meant."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, ValidationError

from mansard.domain.buildings.readers.measured import schema
from mansard.errors import BadInputError

_FAULTS_SHOWN = 5
_LONGEST_QUOTE = 60
_MODELS: dict[str | int, type[BaseModel]] = {
    "storeys": schema.StoreyEntry,
    "rooms": schema.RoomEntry,
    "slopes": schema.CeilingSlope,
    "doors": schema.DoorEntry,
    "openings": schema.OpeningEntry,
    "windows": schema.WindowEntry,
    "stairs": schema.StairEntry,
    "ramps": schema.RampEntry,
    "lifts": schema.LiftEntry,
    "record": schema.RecordEntry,
}
_PLAINER = {
    "model_type": "Write it as an object, in { }",
    "list_type": "Write it as a list, in [ ]",
    "tuple_type": "Write it as a pair, in [ ]",
    "missing": "It is missing",
}


@contextmanager
def about(thing: str, number: int, name: str | None = None) -> Iterator[None]:
    """Begins the message of any fault inside with the entry that it concerns."""
    try:
        yield
    except BadInputError as error:
        raise BadInputError(f"{_label(thing, number, name)}: {error}") from None


def suggestion(written: str, known: Iterable[str]) -> str:
    close = get_close_matches(written[:_LONGEST_QUOTE], list(known), n=1)
    return f' Did you mean "{close[0]}"?' if close else ""


def describe(error: ValidationError, data: Any) -> str:
    lines = []
    for fault in error.errors()[:_FAULTS_SHOWN]:
        place = fault["loc"]
        message = _PLAINER.get(fault["type"], fault["msg"].removeprefix("Value error, "))
        if fault["type"] == "extra_forbidden":
            place, message = place[:-1], _unknown_key(place)
        line = ": ".join([*_steps(place, data), message])
        lines.append(line if line.endswith((".", "?")) else f"{line}.")
    if (more := error.error_count() - _FAULTS_SHOWN) > 0:
        lines.append(f"And {more} more.")
    return " ".join(lines)


def _unknown_key(place: tuple[str | int, ...]) -> str:
    key = str(place[-1])[:_LONGEST_QUOTE]
    model = next((_MODELS[step] for step in reversed(place[:-1]) if step in _MODELS), schema.BuildingEntry)
    known = [field.alias or name for name, field in model.model_fields.items()]
    if key == "unit" or key in known:
        return f'"{key}" does not belong at this level of the file'
    return f'"{key}" is not a key here.' + (suggestion(key, known) or f" The keys are {', '.join(known)}")


def _steps(place: tuple[str | int, ...], data: Any) -> list[str]:
    steps: list[str] = []
    for step in place:
        try:
            data = data[step]
        except (LookupError, TypeError):
            data = None
        if isinstance(step, str):
            steps.append(step)
        elif isinstance(data, dict):
            steps[-1] = _label(steps[-1].removesuffix("s"), step + 1, data.get("name"))
        else:
            steps.append(f"item {step + 1}")
    return steps


def _label(thing: str, number: int, name: object) -> str:
    return f'{thing.capitalize()} {number} "{str(name)[:_LONGEST_QUOTE]}"' if name else f"{thing.capitalize()} {number}"
