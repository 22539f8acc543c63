"""What each edit does to a plan. Each change is written on the sheet as a finding."""

from collections.abc import Callable
from math import dist
from pathlib import Path

from mansard.domain.buildings.building import Building
from mansard.domain.buildings.doors import clear_width
from mansard.domain.buildings.editing.edit import Edit
from mansard.domain.buildings.editing.naming import find_doors, listed
from mansard.domain.buildings.editing.ramps import ramp_before, step_at
from mansard.domain.buildings.editing.walls import Wall
from mansard.domain.buildings.layout import Layout, middle
from mansard.domain.buildings.plan import Door, Gap, Plan, RoomKind
from mansard.domain.buildings.results import Shape, Verdict
from mansard.domain.buildings.room_kinds import kind_of
from mansard.domain.buildings.rooms import find_rooms
from mansard.domain.buildings.sheet import Sheet, Value
from mansard.errors import BadInputError
from mansard.language.data import load_yaml

_MILLIMETRE = 0.001
_RAMPS = Path(__file__).parents[1] / "standards" / "new_ramps.yaml"


def apply_edit(building: Building, edit: Edit, sheet: Sheet, *, as_built: bool = False) -> Plan:
    """The changed plan. An edit that would change nothing is an error that says why."""
    editor = _Editor(building.plan, edit, sheet)
    if edit.action == "undo":
        raise BadInputError("There is no edit to undo")
    if edit.action == "relabel_room":
        editor.relabel()
        return editor.plan
    meant = find_doors(building.plan, edit.door or "")
    # Trying something out on every door that matches is harmless. A statement of fact must be about the right one.
    if len(meant.gaps) > 1 and not meant.every and (as_built or edit.action == "measure"):
        raise BadInputError(f'"{edit.door}" fits several doors. Name one: {listed(building.plan, meant.gaps)}')
    change: Callable[[Gap], None] = getattr(editor, edit.action)
    for gap in meant.gaps:
        change(gap)
    if editor.plan == building.plan:
        raise BadInputError(" ".join([sheet.say("unchanged"), *editor.refusals[:3]]))
    return editor.plan


class _Editor:
    def __init__(self, plan: Plan, edit: Edit, sheet: Sheet) -> None:
        self.plan = plan
        self.refusals: list[str] = []
        self._edit = edit
        self._sheet = sheet
        self._layout = Layout(plan)

    def widen_door(self, gap: Gap) -> None:
        wanted_m, clear, wall = self._edit.width_m or 0, clear_width(gap), Wall(Layout(self.plan), gap)
        frame_m = max((gap.width_m if isinstance(gap, Door) else dist(*gap.line)) - clear.least_m, 0)
        start, end = wall.free_stretch()
        if clear.least_m >= wanted_m - _MILLIMETRE:
            self._refuse("wide_already", "pass", gap, before_m=clear.least_m)
        elif wanted_m + frame_m > end - start + _MILLIMETRE:
            self._refuse("wall_too_short", "fail", gap, most_m=end - start - frame_m)
        else:
            self._replace(gap, **_sized(gap, wall, wanted_m, wanted_m + frame_m))
            code = "widened" if clear.exact else "widened_from_estimate"
            self._note(code, "pass", gap, before_m=clear.least_m, before_most_m=clear.most_m, width_m=wanted_m)
            self._sheet.assume("wall_may_be_cut")

    def measure(self, gap: Gap) -> None:
        values: dict[str, object] = {}
        for name in ("threshold_m", "step_m", "width_m"):
            if (value := getattr(self._edit, name)) is None:
                continue
            self._note(f"measured_{name.removesuffix('_m')}", "pass", gap, **{name: value})
            if name != "width_m":
                values[name] = value
            elif isinstance(gap, Door) and value <= gap.width_m:
                values["clear_width_m"] = value
            else:
                values |= _sized(gap, Wall(self._layout, gap), value, value)
        self._replace(gap, **values)

    def add_ramp(self, gap: Gap) -> None:
        """It lies in front of the door on its lower side, and climbs the step and the threshold together."""
        limits, step_m = load_yaml(_RAMPS), self._edit.step_m
        if step_m is None and (step_m := step_at(self._layout, gap)) is None:
            self._refuse("step_unknown", "unknown", gap)
            return
        rise_m = step_m + (gap.threshold_m or 0)
        length_m = self._edit.length_m or rise_m / limits["gentlest"]
        if rise_m < _MILLIMETRE:
            self._refuse("level_already", "pass", gap)
            return
        if rise_m / length_m > limits["steepest"]:
            self._refuse("too_steep", "fail", gap, rise_m=rise_m, least_m=rise_m / limits["steepest"])
            return
        ramp = ramp_before(self._layout, gap, rise_m, length_m, self._edit.width_m or limits["width_m"])
        if ramp is None:
            self._refuse("no_room_for_ramp", "fail", gap, length_m=length_m)
            return
        # A threshold that nobody measured stays unknown.
        self._replace(gap, step_m=rise_m, threshold_m=None if gap.threshold_m is None else 0.0)
        ramps = [*(kept for kept in self.plan.ramps if kept.id != ramp.id), ramp]
        self.plan = self.plan.model_copy(update={"ramps": ramps})
        is_gentle = rise_m <= length_m * limits["gentlest"] + _MILLIMETRE
        verdict: Verdict = "pass" if is_gentle else "warn"
        code = "ramp_added" if is_gentle else "ramp_added_steep"
        self._note(code, verdict, gap, rise_m=rise_m, length_m=length_m, slope_percent=100 * rise_m / length_m)
        self._sheet.shapes.append(Shape(kind="area", storey_id=gap.storey_id, points=ramp.outlines[0].shell))
        self._sheet.assume("ramp_reaches_threshold")
        self._sheet.measure_on_site("ramp_space", door=self._name(gap), length_m=length_m, width_m=ramp.width_m)

    def relabel(self) -> None:
        room, *others = find_rooms(self.plan, self._edit.room or "")
        if others:
            choices = ", ".join(f"{found.id} ({found.label})" for found in (room, *others[:11]))
            raise BadInputError(f'"{self._edit.room}" fits several rooms. Name one: {choices}')
        name = self._edit.name or room.name
        named = kind_of(name) if self._edit.name else RoomKind.OTHER
        changed = room.model_copy(
            update={"name": name, "kind": self._edit.kind or (room.kind if named is RoomKind.OTHER else named)}
        )
        if changed == room:
            raise BadInputError(self._sheet.say("unchanged"))
        self.plan = self.plan.model_copy(update={"rooms": [changed if old is room else old for old in self.plan.rooms]})
        shapes = [
            Shape(kind="area", storey_id=room.storey_id, points=one.shell, verdict="pass") for one in room.outlines
        ]
        words = {"before": room.label, "room": changed.label, "kind": self._sheet.say(f"kinds.{changed.kind}")}
        self._sheet.find("relabelled", "pass", "entered", "high", room.id, shapes, **words)

    def _replace(self, gap: Gap, **values: object) -> None:
        group = "doors" if isinstance(gap, Door) else "passages"
        gaps = [old.model_copy(update=values) if old.id == gap.id else old for old in getattr(self.plan, group)]
        self.plan = self.plan.model_copy(update={group: gaps})

    def _refuse(self, code: str, verdict: Verdict, gap: Gap, **values: Value) -> None:
        self._note(code, verdict, gap, **values)
        self.refusals.append(self._sheet.findings[-1].text)

    def _note(self, code: str, verdict: Verdict, gap: Gap, **values: Value) -> None:
        pin = Shape(kind="pin", storey_id=gap.storey_id, points=[middle(gap)], verdict=verdict)
        self._sheet.find(code, verdict, "entered", "high", gap.id, [pin], door=self._name(gap), **values)

    def _name(self, gap: Gap) -> str:
        rooms = self._layout.rooms
        one, other = (
            rooms[place].label if place in rooms else self._sheet.say(f"places.{place}") for place in gap.joins
        )
        return self._sheet.say("door" if isinstance(gap, Door) else "opening", one=one, other=other)


def _sized(gap: Gap, wall: Wall, clear_m: float, nominal_m: float) -> dict[str, object]:
    if not isinstance(gap, Door):
        return {"line": wall.opening(clear_m)}
    return {"line": wall.opening(nominal_m), "width_m": round(nominal_m, 4), "clear_width_m": clear_m}
