"""Apple RoomPlan's JSON: a CapturedRoom, a CapturedStructure, or a list of rooms from one session."""

from collections import Counter
from typing import Any

from pydantic import ValidationError

from mansard.domain.buildings.building import Building
from mansard.domain.buildings.plan import UNENCLOSED, Plan, Storey
from mansard.domain.buildings.readers.conventions import USUAL_OUTER_WALL_M, storey_name
from mansard.domain.buildings.readers.roomplan.capture import Capture, Scan
from mansard.domain.buildings.readers.roomplan.rooms import rooms_on
from mansard.domain.buildings.readers.roomplan.storeys import levels_of
from mansard.domain.buildings.readers.roomplan.ways import Ways
from mansard.domain.buildings.readers.walls import footprint
from mansard.errors import BadInputError, describe_invalid

_NO_ROOMS = "The scan has no rooms: its walls enclose nothing. Scan each room all the way round"
_LONGEST_MESSAGE = 300


def is_roomplan(data: Any) -> bool:
    """The simple format has no "walls", but someone may think so. A scan's walls have a transform."""
    rooms = data.get("rooms") if isinstance(data, dict) else data
    for scan in (data, *(rooms[:1] if isinstance(rooms, list) else [])):
        walls = scan.get("walls") if isinstance(scan, dict) else None
        if walls == [] and "objects" in scan:
            return True
        if isinstance(walls, list) and any(isinstance(wall, dict) and "transform" in wall for wall in walls):
            return True
    return False


def read_roomplan(data: dict[str, Any] | list[Any], name: str = "Scan") -> Building:
    try:
        scan = Capture.model_validate({"rooms": data} if isinstance(data, list) else data).merged()
    except ValidationError as error:
        raise BadInputError(f"The RoomPlan scan is damaged. {describe_invalid(error)[:_LONGEST_MESSAGE]}") from None
    if not (scan.walls or scan.floors):
        raise BadInputError(_NO_ROOMS)
    plan = _plan(scan)
    if not plan.rooms:
        raise BadInputError(_NO_ROOMS)
    return Building(name=name, plan=plan)


def _plan(scan: Scan) -> Plan:
    levels = levels_of(scan)
    ground = min(levels, key=lambda level: abs(level.story))
    plan = Plan(source="roomplan", storeys=[], rooms=[])
    notes: list[str] = []
    names: Counter[str] = Counter()
    ways = []
    for number, level in enumerate(levels, 1):
        storey_id = f"storey-{number}"
        rooms = rooms_on(level, storey_id, ground.floor_y, names, notes)
        plan.rooms.extend(rooms)
        plan.storeys.append(
            Storey(
                id=storey_id,
                name=storey_name(level.story),
                elevation_m=round(level.floor_y - ground.floor_y, 3),
                below_ground=level.story < 0,
                footprint=footprint([room.shape for room in rooms], USUAL_OUTER_WALL_M),
            )
        )
        ways.append(Ways(storey_id, rooms, ground.floor_y, level.floor_y))
    for level, here, above in zip(levels, ways, [*ways[1:], None], strict=True):
        plan.doors.extend(here.doors(level.scan.doors))
        plan.passages.extend(here.passages(level.scan.openings))
        plan.windows.extend(here.windows(level.scan.windows))
        plan.stairs.extend(here.stairs(level.scan.objects, above))
    plan.notes.extend(dict.fromkeys(notes + _caveats(plan, scan)))
    return plan


def _caveats(plan: Plan, scan: Scan) -> list[str]:
    notes = [f"A scan's walls have no thickness. The outer ones are taken as {USUAL_OUTER_WALL_M} m thick."]
    if any(UNENCLOSED in gap.joins for gap in (*plan.doors, *plan.passages)):
        notes.append("A scan does not show whether a door at its edge leads outside, so none counts as an exit.")
    if any(room.headroom for room in plan.rooms):
        notes.append("Sloping ceilings are estimated from the tops of the gable walls.")
    if plan.stairs:
        notes.append("A scan gives only the box round a stair, so its width and form are not known.")
    if doubtful := sum(item.confidence == "low" for item in (*scan.walls, *scan.doors, *scan.windows)):
        notes.append(f"Walls, doors and windows that the scanner was unsure of: {doubtful}.")
    return notes
