"""What a plan file is known to hold, as `expected.json` states it. Rooms are referred to by their number."""

import json
from collections.abc import Callable
from pathlib import Path

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from mansard.errors import BadInputError, describe_invalid
from mansard.evals.harness import Case


class Entry(BaseModel):
    """Reference files also hold remarks and figures that are not scored."""

    model_config = ConfigDict(coerce_numbers_to_str=True)


class Totals(Entry):
    storeys: int
    rooms: int
    doors: int
    room_area_m2: float
    exterior_doors: int | None = None
    windows: int | None = None
    stairs: int | None = None


class KnownRoom(Entry):
    guid: str | None = None
    number: str | None = None
    name: str | None = None
    area_m2: float | None


class KnownDoor(Entry):
    guid: str = Field(validation_alias=AliasChoices("guid", "identifier"))
    joins: list[str]


class KnownStair(Entry):
    from_room: str | None
    to_room: str | None


class Reference(Entry):
    file: str
    totals: Totals
    rooms: list[KnownRoom] = []
    doors: list[KnownDoor] = []
    stairs: list[KnownStair] = []
    open_connections: list[tuple[str, str]] | None = None
    rooms_not_reachable_from_outside: list[str] | None = None


class PlanCase(Case):
    reference: Reference
    content: Callable[[], bytes]


def load_folder(data: Path) -> list[PlanCase]:
    path = data / "expected.json" if data.is_dir() else data
    try:
        references = TypeAdapter(dict[str, Reference]).validate_python(json.loads(path.read_bytes()))
    except OSError as error:
        raise BadInputError(f"{path} cannot be read: {error.strerror}") from error
    except ValidationError as error:
        raise BadInputError(f"{path}: {describe_invalid(error)}") from error
    except ValueError as error:
        raise BadInputError(f"{path} is not JSON: {error}") from error
    return [
        PlanCase(id=name, reference=reference, content=(path.parent / reference.file).read_bytes)
        for name, reference in references.items()
    ]
