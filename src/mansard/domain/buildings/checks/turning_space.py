"""Whether a wheelchair can turn round in each room."""

from collections import defaultdict
from dataclasses import dataclass

from pydantic import Field

from mansard.domain.buildings.access.hurdles import car_hurdles, car_of
from mansard.domain.buildings.access.needs import RULES, AccessInputs, Needs, needs_of, rooms_to_enter
from mansard.domain.buildings.access.report import Report
from mansard.domain.buildings.access.space import Fit, largest_circle, largest_square, open_floor
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import check
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import Lift, Room, RoomKind, shape_of
from mansard.domain.buildings.results import CheckResult, Section, Shape, Verdict, worst, worst_first
from mansard.domain.buildings.rooms import find_rooms
from mansard.domain.buildings.sheet import FEW, Sheet

_WASHROOMS = {RoomKind.BATHROOM, RoomKind.TOILET}
_FITTED = {*_WASHROOMS, RoomKind.KITCHEN}
# One can back out of these, or pass through them and turn elsewhere.
_MINOR = {RoomKind.HALL, RoomKind.STORAGE, RoomKind.UTILITY, RoomKind.PLANT, RoomKind.CELLAR, RoomKind.ATTIC}
_SEATED_HEADROOM_M = 1.5
_VERDICTS: dict[str, Verdict] = {
    "too_small": "fail",
    "small_minor_room": "warn",
    "tight": "warn",
    "only_if_bare": "warn",
    "fits": "pass",
}


class TurningInputs(AccessInputs):
    room: str | None = Field(None, max_length=200, title="Room", description="Only this room, or rooms of this kind")


@dataclass(frozen=True)
class _Turn:
    room: Room
    fit: Fit
    code: str

    def shape(self, sheet: Sheet) -> Shape:
        verdict, label = _VERDICTS[self.code], sheet.show("size_m", self.fit.size_m)
        return Shape(kind="area", storey_id=self.room.storey_id, points=self.fit.outline, verdict=verdict, label=label)


@check
def turning_space(building: Building, inputs: TurningInputs, sheet: Sheet) -> CheckResult:
    """Whether a wheelchair can turn round in each room, bathroom and lift car: the largest circle or square that fits.

    Fixtures and furniture are not in a plan, so it measures the bare floor.
    """
    layout, needs = Layout(building.plan), needs_of(inputs, sheet)
    report = Report(layout, sheet)
    rooms, lifts = _chosen(layout, inputs.room)
    turns = sorted((_turn(layout, room, needs) for room in rooms), key=lambda turn: round(turn.fit.size_m, 2))
    _write_rooms(turns, needs, report)
    for lift in lifts:
        _write_lift(lift, needs, report)
    sheet.findings.sort(key=lambda found: worst_first(found.verdict))
    sheet.assume("bare")
    if fitted := [turn.room.label for turn in turns if turn.room.kind in _FITTED and turn.code != "too_small"]:
        sheet.measure_on_site("between_fixtures", rooms=sheet.some(fitted))

    too_small = [turn.room.label for turn in turns if turn.code == "too_small"]
    washrooms = [turn.fit.size_m for turn in turns if turn.room.kind in _WASHROOMS]
    method = needs.turning_form
    sheet.metric("rooms_checked", len(turns), "counted", "high")
    sheet.metric("rooms_too_small", len(too_small), method, "high")
    sheet.metric("needed_m", needs.turning.wanted_m, "needed", "high")
    sheet.metric("smallest_space_m", turns[0].fit.size_m if turns else None, method, "medium")
    sheet.metric("best_bathroom_space_m", max(washrooms, default=None), method, "medium")
    if not sheet.findings:
        return sheet.conclude("nothing", "unknown")

    verdict = worst(found.verdict for found in sheet.findings)
    troubled = [turn.room.label for turn in turns if _VERDICTS[turn.code] == verdict]
    lift_names = {lift.id: report.name(lift.id) for lift in lifts}
    for found in sheet.findings:
        if found.verdict == verdict and found.code.startswith("car"):
            troubled += [lift_names[found.subject_id]] if found.subject_id else lift_names.values()
    space = _space(needs, needs.turning.wanted_m, sheet)
    return sheet.conclude(verdict, verdict, space=space, standard=needs.title, places=sheet.some(troubled))


def _chosen(layout: Layout, room_text: str | None) -> tuple[list[Room], list[Lift]]:
    lifts = [lift for lift in layout.plan.lifts if lift.stops]
    if not room_text:
        return rooms_to_enter(layout), lifts
    rooms = find_rooms(layout.plan, room_text)
    lifts = [lift for lift in lifts if any(room.id in lift.room_ids for room in rooms)]
    return [room for room in rooms if room.kind is not RoomKind.LIFT and room.floor.area], lifts


def _turn(layout: Layout, room: Room, needs: Needs) -> _Turn:
    floor = open_floor(layout, room.id)
    if bands := [band for band in room.headroom if band.at_least_m >= _SEATED_HEADROOM_M]:
        high_enough = floor - (room.shape - shape_of(min(bands, key=lambda band: band.at_least_m).outlines))
        if not high_enough.area:
            return _Turn(room, Fit(0, layout.inside(room.id), room.outlines[0].shell), _code(room, 0, needs))
        floor = high_enough
    fit = (largest_circle if needs.turning_form == "circle" else largest_square)(floor, room.floor)
    return _Turn(room, fit, _code(room, fit.size_m, needs))


def _code(room: Room, size_m: float, needs: Needs) -> str:
    verdict = needs.turning.judge(size_m)
    if verdict == "fail":
        return "small_minor_room" if room.kind in _MINOR else "too_small"
    if verdict == "warn":
        return "tight"
    if room.kind in _FITTED and needs.turning.judge(size_m - RULES["fixtures_depth_m"]) == "fail":
        return "only_if_bare"
    return "fits"


def _space(needs: Needs, size_m: float, sheet: Sheet) -> str:
    return sheet.say(f"forms.{needs.turning_form}", size_m=size_m)


def _write_rooms(turns: list[_Turn], needs: Needs, report: Report) -> None:
    """Bathrooms are always told apart from other rooms, since they are what people ask about."""
    sheet = report.sheet
    alike: dict[tuple[str, bool], list[_Turn]] = defaultdict(list)
    for turn in turns:
        alike[turn.code, turn.room.kind in _WASHROOMS].append(turn)
    for (code, washroom), found in alike.items():
        singly = len(found) <= FEW and (washroom or code != "fits")
        for group in [[turn] for turn in found] if singly else [found]:
            smallest, largest = group[0].fit.size_m, group[-1].fit.size_m
            one_size = round(smallest, 2) == round(largest, 2)
            size = (
                sheet.show("size_m", smallest)
                if one_size
                else sheet.say("access.range", least_m=smallest, most_m=largest)
            )
            sheet.find(
                code,
                _VERDICTS[code],
                needs.turning_form,
                "high" if code == "too_small" else "medium",
                subject_id=group[0].room.id if len(group) == 1 else None,
                shapes=[turn.shape(sheet) for turn in group],
                what=sheet.some(turn.room.label for turn in group),
                count=len(group),
                size=size,
                size_m=smallest,
                needed_m=needs.turning.wanted_m,
            )
    if turns:
        lines = [f"{turn.room.label}: {_space(needs, turn.fit.size_m, sheet)}" for turn in turns]
        sheet.sections.append(Section(title=sheet.say("every_room"), lines=lines))


def _write_lift(lift: Lift, needs: Needs, report: Report) -> None:
    stop, car = lift.stops[0], car_of(lift)
    hurdles = car_hurdles(lift, needs, stop.storey_id, stop.at)
    if hurdles or car is None:
        report.write(hurdles)
        return
    turns = needs.turning.judge(car.short.least_m) == "pass"
    verdict: Verdict = "pass" if turns else "warn"
    report.sheet.find(
        "car_turns" if turns else "car_no_turn",
        verdict,
        "stated_in_plan" if car.short.exact else "from_shaft",
        "high" if car.short.exact else "low",
        subject_id=lift.id,
        shapes=[Shape(kind="pin", storey_id=stop.storey_id, points=[stop.at], verdict=verdict)],
        what=report.name(lift.id),
        short_m=car.short.least_m,
        long_m=car.long.least_m,
    )
    if not car.short.exact:
        report.sheet.measure_on_site("car", what=report.name(lift.id))
