"""What a person may ask to change."""

from typing import Literal, Self

from pydantic import Field, model_validator

from mansard.domain.buildings.check import Inputs
from mansard.domain.buildings.plan import RoomKind
from mansard.domain.buildings.store.records import Name

Action = Literal["widen_door", "add_ramp", "relabel_room", "measure", "undo"]

# For each action: the inputs that it needs, those of which it needs one, and those that it may have.
_TAKES: dict[Action, tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]] = {
    "widen_door": (("door", "width_m"), (), ()),
    "add_ramp": (("door",), (), ("step_m", "length_m", "width_m")),
    "relabel_room": (("room",), ("name", "kind"), ()),
    "measure": (("door",), ("threshold_m", "step_m", "width_m"), ()),
    "undo": ((), (), ()),
}


class Edit(Inputs):
    action: Action = Field(
        title="Change",
        description="widen_door takes door and width_m. add_ramp takes door, and step_m unless the plan holds it. "
        "relabel_room takes room, and name or kind. measure takes door, and threshold_m, step_m or width_m. "
        "undo takes back the last edit.",
    )
    door: Name | None = Field(
        None,
        title="Door",
        description='Its id or its rooms: "the bathroom door", "the entrance", "between hall and kitchen", "all doors"',
    )
    room: Name | None = Field(None, title="Room", description="Its id, number or name")
    width_m: float | None = Field(None, ge=0.3, le=6, title="Clear width", description="Of the door or the ramp")
    threshold_m: float | None = Field(None, ge=0, le=0.5, title="Threshold", description="Its height; 0 for none")
    step_m: float | None = Field(None, ge=0, le=2, title="Step", description="The change of level across the door")
    length_m: float | None = Field(
        None, gt=0, le=40, title="Ramp length", description="Left out, as long as every standard asks"
    )
    name: Name | None = Field(None, title="New name", description="Of the room")
    kind: RoomKind | None = Field(None, title="New kind", description="Left out, it follows from the new name")

    @model_validator(mode="after")
    def _fits_its_action(self) -> Self:
        needed, one_of, optional = _TAKES[self.action]
        given = {name for name in Edit.model_fields if getattr(self, name) is not None} - {"action"}
        if missing := [name for name in needed if name not in given]:
            raise ValueError(f"{self.action} needs {' and '.join(missing)}")
        if one_of and given.isdisjoint(one_of):
            raise ValueError(f"{self.action} needs {' or '.join(one_of)}")
        if unused := given - {*needed, *one_of, *optional}:
            raise ValueError(f"{self.action} does not take {' or '.join(sorted(unused))}")
        return self
