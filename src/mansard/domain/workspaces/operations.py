"""A workspace changes only through two operations, so a client in any language can replay it."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel, Field, TypeAdapter
from pydantic_core import to_jsonable_python

from mansard.domain.workspaces.workspace import Workspace


class Operation(BaseModel):
    op: Literal["set", "put"] = Field(
        description="`set` replaces the field. `put` replaces the list's item of the same `id`, or else appends it"
    )
    field: str = Field(description="Of the workspace", json_schema_extra={"enum": [*Workspace.model_fields]})
    value: Any


def assign(**fields: Any) -> list[Operation]:
    return [Operation(op="set", field=name, value=to_jsonable_python(value)) for name, value in fields.items()]


def put(field: str, item: BaseModel, **changes: Any) -> Operation:
    return Operation(op="put", field=field, value=item.model_copy(update=changes).model_dump(mode="json"))


def differences(before: Workspace, after: Workspace) -> list[Operation]:
    changed = (name for name in Workspace.model_fields if getattr(before, name) != getattr(after, name))
    return assign(**{name: getattr(after, name) for name in changed})


def apply(workspace: Workspace, operation: Operation) -> Workspace:
    """The workspace after an operation. The one given is left as it was."""
    reader = _reader(operation.field)
    if operation.op == "set":
        return workspace.model_copy(update={operation.field: reader.validate_python(operation.value)})
    (item,) = reader.validate_python([operation.value])
    items = {earlier.id: earlier for earlier in getattr(workspace, operation.field)} | {item.id: item}
    return workspace.model_copy(update={operation.field: [*items.values()]})


def replay(workspace_id: str, operations: Iterable[Operation]) -> Workspace:
    workspace = Workspace(id=workspace_id)
    for operation in operations:
        workspace = apply(workspace, operation)
    return workspace


@cache
def _reader(field: str) -> TypeAdapter[Any]:
    annotation: Any = Workspace.model_fields[field].annotation
    return TypeAdapter(annotation)
