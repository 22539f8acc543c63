"""Hurdles as findings: named for people, and gathered where many are alike."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from mansard.domain.buildings.access.hurdles import Hurdle
from mansard.domain.buildings.doors import ClearWidth
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import OUTSIDE, Door, Gap, Lift, Ramp, Stair
from mansard.domain.buildings.results import worst_first
from mansard.domain.buildings.sheet import FEW, Sheet

_TO_MEASURE = {
    "door_doubtful": "clear_width",
    "lift_door_doubtful": "clear_width",
    "lift_door_unknown": "clear_width",
    "ramp_width_unknown": "clear_width",
    "slope_unknown": "slope",
    "threshold_unknown": "threshold",
    "step_unknown": "entrance_step",
    "car_unknown": "car",
    "car_doubtful": "car",
    "car_narrow_estimated": "car",
}


class Report:
    def __init__(self, layout: Layout, sheet: Sheet) -> None:
        self.layout = layout
        self.sheet = sheet
        plan = layout.plan
        ways: list[Gap | Stair | Ramp | Lift] = [*plan.doors, *plan.passages, *plan.stairs, *plan.ramps, *plan.lifts]
        self._ways = {way.id: way for way in ways}

    def name(self, subject_id: str) -> str:
        way, rooms = self._ways.get(subject_id), self.layout.rooms
        if way is None:
            return rooms[subject_id].label if subject_id in rooms else self.sheet.say("access.stair")
        if isinstance(way, Lift):
            return way.name or self.sheet.say("access.lift")
        kind = {Door: "door", Stair: "stair", Ramp: "ramp"}.get(type(way), "opening")
        labels = list(dict.fromkeys(rooms[place].label for place in way.joins if place in rooms))
        thing = self.sheet.say(f"access.{kind}")
        if len(labels) > 1:
            return self.sheet.say("access.between", thing=thing, one=labels[0], other=labels[1])
        key = "access.from_outside" if OUTSIDE in way.joins else "access.at"
        return self.sheet.say(key, thing=thing, room=labels[0]) if labels else thing

    def names(self, subject_ids: list[str]) -> str:
        """Several doors are named by the rooms that they serve, and several stairs by their number."""
        ways = [self._ways.get(subject_id) for subject_id in subject_ids]
        doors = [way for way in ways if isinstance(way, Door)]
        if len(ways) > 1 and len(doors) == len(ways):
            return self.sheet.say("access.doors", count=len(doors), rooms=self.sheet.some(map(self._served, doors)))
        if len(ways) > 1 and all(isinstance(way, Stair) for way in ways):
            return self.sheet.say("access.stairs", count=len(ways))
        return self.sheet.some(map(self.name, subject_ids))

    def _served(self, door: Door) -> str:
        rooms = [self.layout.rooms[place] for place in door.joins if place in self.layout.rooms]
        least_joined = min(rooms, key=lambda room: len(self.layout.links_from(room.id)), default=None)
        return least_joined.label if least_joined else door.name or door.id

    def width(self, width: ClearWidth) -> str:
        if width.exact:
            return self.sheet.show("width_m", width.least_m)
        return self.sheet.say("access.range", least_m=width.least_m, most_m=width.most_m)

    def write(self, hurdles: Iterable[Hurdle], beyond: Mapping[Hurdle, list[str]] | None = None) -> None:
        """The worst first, each with the rooms that lie `beyond` it."""
        for group in sorted(_gathered(hurdles), key=lambda group: worst_first(group[0].verdict)):
            first, subjects = group[0], list(dict.fromkeys(hurdle.subject_id for hurdle in group))
            named = self.names(subjects)
            rooms = [room for hurdle in group for room in (beyond or {}).get(hurdle, [])]
            alone = len(subjects) == 1
            what = (
                self.sheet.say("access.on_the_way", what=named, rooms=self.sheet.some(rooms))
                if rooms and alone
                else named
            )
            self.sheet.find(
                first.code,
                first.verdict,
                _method(first),
                first.reliability,
                subject_id=first.subject_id if alone else None,
                shapes=[hurdle.pin(self.name(hurdle.subject_id)) for hurdle in group],
                what=what,
                count=len(subjects),
                **first.values,
            )
            if key := _TO_MEASURE.get(first.code):
                self.sheet.measure_on_site(key, what=named)


def _gathered(hurdles: Iterable[Hurdle]) -> list[list[Hurdle]]:
    alike: dict[object, list[Hurdle]] = defaultdict(list)
    for hurdle in dict.fromkeys(hurdles):
        figures = tuple(round(value, 3) if isinstance(value, float) else value for value in hurdle.values.values())
        alike[hurdle.code, figures].append(hurdle)
    groups: list[list[Hurdle]] = []
    for group in alike.values():
        by_subject: dict[str, list[Hurdle]] = defaultdict(list)
        for hurdle in group:
            by_subject[hurdle.subject_id].append(hurdle)
        groups += [group] if len(by_subject) > FEW or group[0].verdict == "unknown" else by_subject.values()
    return groups


def _method(hurdle: Hurdle) -> str:
    if hurdle.verdict == "unknown":
        return "not_in_plan"
    if hurdle.code.startswith("corridor"):
        return "widest_disc"
    if hurdle.code == "turn_tight":
        return "corner_formula"
    if hurdle.reliability == "high":
        return "stated_in_plan"
    if hurdle.code == "step":
        return "floor_levels"
    return "from_shaft" if hurdle.code.startswith("car") else "from_nominal"
