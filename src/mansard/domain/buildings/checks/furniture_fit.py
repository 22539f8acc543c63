"""Whether a piece of furniture can be carried to a room."""

from typing import Any

from pydantic import Field, model_validator

from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import Inputs, check
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.moving.fit import Move
from mansard.domain.buildings.moving.items import Item, rules
from mansard.domain.buildings.moving.report import Report
from mansard.domain.buildings.moving.scope import scope_of
from mansard.domain.buildings.plan import Room
from mansard.domain.buildings.results import CheckResult
from mansard.domain.buildings.rooms import find_room
from mansard.domain.buildings.sheet import Sheet
from mansard.errors import BadInputError

_SMALLEST_M = 0.005
_LARGEST_M = 12
_LONGEST_NAME = 200


class FitInputs(Inputs):
    item: str | None = Field(
        None,
        title="Item",
        description="A usual piece of furniture. It fills in every size that is not given",
        json_schema_extra={"enum": [*rules()["items"], None], "presets": rules()["items"]},
    )
    length_m: float = Field(ge=_SMALLEST_M, le=_LARGEST_M, title="Length", description="From end to end, as it stands")
    width_m: float = Field(ge=_SMALLEST_M, le=_LARGEST_M, title="Width", description="From front to back, as it stands")
    height_m: float = Field(ge=_SMALLEST_M, le=_LARGEST_M, title="Height", description="From the floor, as it stands")
    to_room: str | None = Field(
        None,
        max_length=_LONGEST_NAME,
        title="To the room",
        description="Its name, number or kind. Otherwise the item's usual room, such as the living room",
    )
    from_room: str | None = Field(
        None, max_length=_LONGEST_NAME, title="From the room", description="Otherwise the item comes from outside"
    )
    keep_upright: bool = Field(False, title="Keep upright", description="It may not lie on its side or stand on end")

    @model_validator(mode="before")
    @classmethod
    def _fill_from_the_preset(cls, given: Any) -> Any:
        if not isinstance(given, dict) or not isinstance(given.get("item"), str):
            return given
        name = "_".join(given["item"].lower().replace("-", " ").split())
        name = rules()["other_names"].get(name, name)
        if name not in rules()["items"]:
            raise ValueError(f"item: Choose one of {', '.join(rules()['items'])}, or leave it out and give the sizes")
        stated = {key: value for key, value in given.items() if value is not None}
        return {**rules()["items"][name], **stated, "item": name}


@check
def furniture_fit(building: Building, inputs: FitInputs, sheet: Sheet) -> CheckResult:
    """Whether a piano, sofa, bed, stretcher or any box can be carried to a room: doors, corners, stairs and lifts.

    Give an `item`, or its three sizes. The result has the route and its tightest spot, or the place where it jams.
    """
    layout = Layout(building.plan)
    target = find_room(building.plan, inputs.to_room) if inputs.to_room else _usual_room(layout, inputs.item)
    origin = find_room(building.plan, inputs.from_room) if inputs.from_room else None
    if origin is target:
        raise BadInputError(f"from_room and to_room are both {target.label}. Name two different rooms")
    if not inputs.to_room:
        sheet.assume("usual_room", room=target.label)
    item = Item(inputs.length_m, inputs.width_m, inputs.height_m, inputs.keep_upright)
    sheet.assume("rigid_box", length_m=item.length_m, width_m=item.width_m, height_m=item.height_m)
    if inputs.item:
        sheet.assume(f"preset.{inputs.item}" if inputs.item in ("grand_piano", "stretcher") else "preset.usual")
    sheet.metric("to_room", target.label, "room", "high")

    scope = scope_of(layout, target, origin)
    if scope is None:
        sheet.metric("fits", None, "search", "low")
        sheet.find("no_way", "unknown", "room", "low", target.id, room=target.label)
        sheet.measure_on_site("way", room=target.label)
        return sheet.conclude("no_way", the_room=sheet.the_room(target))
    return Report(Move(scope, item), sheet, sheet.say(f"items.{inputs.item or 'box'}")).write()


def _usual_room(layout: Layout, item: str | None) -> Room:
    rooms = [room for room in layout.occupied if room.outlines]
    if not rooms:
        raise BadInputError("The plan has no room to carry anything to")
    kinds = [*rules()["room_for"].get(item, []), *rules()["usual_rooms"]]

    def rank(room: Room) -> tuple[int, bool, float, float]:
        place = kinds.index(room.kind) if room.kind in kinds else len(kinds)
        # A gallery is a living room too, but the sofa goes to the one nearest the ground.
        storeys_up = abs(round(layout.storeys[room.storey_id].elevation_m))
        return place, not layout.links_from(room.id), storeys_up, -round(room.shape.area, 2)

    return min(rooms, key=rank)
