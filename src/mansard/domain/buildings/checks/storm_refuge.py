"""Where to shelter from a storm, how many fit, and which glazing to protect."""

from math import floor
from typing import Literal

from pydantic import Field

from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import Inputs, check
from mansard.domain.buildings.escape.marks import areas
from mansard.domain.buildings.ground import find_ground
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import Window
from mansard.domain.buildings.results import CheckResult, Section, Shape, Verdict
from mansard.domain.buildings.sheet import Sheet
from mansard.domain.buildings.shelter import Shelter, rules, shelters

_ROOMS_SHOWN = 3
_EXAMPLE_M2 = 10


class StormInputs(Inputs):
    storm: Literal["tornado", "hurricane"] = Field(
        "tornado", title="Storm", description="A hurricane lasts longer, so people need more room, and it brings floods"
    )
    people: int | None = Field(None, ge=1, le=100_000, title="People", description="How many need shelter, in all")
    wheelchairs: int = Field(0, ge=0, le=10_000, title="In wheelchairs", description="How many of them use one")
    beds: int = Field(0, ge=0, le=10_000, title="In beds", description="How many of them must lie in a bed")
    flood_risk: bool = Field(False, title="Flooding threatens", description="Rules out every room below ground")
    water_level_m: float | None = Field(
        None, ge=0, le=30, title="Water level", description="Expected above the ground; rules out the rooms it reaches"
    )

    @property
    def flooding(self) -> bool:
        return self.flood_risk or self.storm == "hurricane" or self.water_level_m is not None

    @property
    def places(self) -> list[float]:
        """The floor area that each person needs, the largest first."""
        area = rules()["area_m2"][self.storm]
        others = max(0, (self.people or 0) - self.beds - self.wheelchairs)
        return [area["bed"]] * self.beds + [area["wheelchair"]] * self.wheelchairs + [area["person"]] * others


@check
def storm_refuge(building: Building, inputs: StormInputs, sheet: Sheet) -> CheckResult:
    """Candidate rooms to shelter in from a tornado or hurricane, how many people they hold, and the glazing to protect.

    Where flooding threatens, no basement is suggested. Only an engineer can name a room a refuge.
    """
    layout = Layout(building.plan)
    person_m2 = rules()["area_m2"][inputs.storm]["person"]
    candidates = [shelter for shelter in _dry(layout, inputs, sheet) if shelter.usable_m2 >= person_m2]
    chosen, left_out = _enough_for(candidates, inputs.places)
    sheet.assume("candidates_only")
    sheet.assume("area", places=floor(_EXAMPLE_M2 / person_m2), area_m2=_EXAMPLE_M2)
    sheet.measure_on_site("construction")
    # A plan with no window at all has left them out.
    has_windows = bool(building.plan.windows)

    capacities = [floor(shelter.usable_m2 / person_m2) for shelter in chosen]
    for shelter, capacity in zip(chosen[:_ROOMS_SHOWN], capacities, strict=False):
        _write_candidate(shelter, capacity, has_windows, layout, sheet)
    if len(chosen) > _ROOMS_SHOWN:
        lines = [
            sheet.say("room_holds", room=shelter.room.label, capacity=capacity)
            for shelter, capacity in zip(chosen, capacities, strict=True)
        ]
        sheet.sections.append(Section(title=sheet.say("all_rooms"), lines=lines))
        shapes = [
            shape
            for shelter in chosen[_ROOMS_SHOWN:]
            for shape in areas([shelter.room], "warn" if shelter.faults else "pass")
        ]
        sheet.shapes += shapes
    sheet.metric("candidate_rooms", len(chosen), "ranking", "medium")
    sheet.metric("capacity", sum(capacities), "capacity", "medium")
    _write_glazing(layout, sheet)
    if not chosen:
        return sheet.conclude("none", "fail")

    best = chosen[0]
    sheet.metric("best_room", best.room.label, "ranking", "medium")
    above = next((shelter for shelter in candidates if not shelter.below_ground), None)
    if best.below_ground and above:
        shapes = areas([above.room], "warn")
        sheet.find("if_flooding", "warn", "ranking", "medium", above.room.id, shapes, room=above.room.label)
    windowless = next((shelter for shelter in candidates if not shelter.openings), None)
    if best.openings and windowless:
        room, storey = windowless.room, layout.storeys[windowless.room.storey_id]
        sheet.find(
            "upstairs", "warn", "ranking", "medium", room.id, areas([room], "warn"), room=room.label, storey=storey.name
        )
    if inputs.wheelchairs + inputs.beds and any(shelter.below_ground or shelter.upstairs for shelter in chosen):
        sheet.find("stairs", "warn", "ranking", "medium")
    values = {"room": best.room.label, "storey": layout.storeys[best.room.storey_id].name}
    if left_out:
        return sheet.conclude("too_small", "fail", people=len(inputs.places), left_out=left_out)
    if not has_windows:
        return sheet.conclude("windows_unknown", "unknown", **values)
    if best.faults:
        return sheet.conclude("compromise", "warn", **values, capacity=capacities[0], faults=_faults(best, sheet))
    if any(shelter.faults for shelter in chosen):
        return sheet.conclude("overflow", "warn", **values, capacity=capacities[0])
    if len(inputs.places) > capacities[0]:
        return sheet.conclude("spread", "pass", **values, capacity=capacities[0], people=len(inputs.places))
    return sheet.conclude(
        "good_below_ground" if best.below_ground else "good", "pass", **values, capacity=capacities[0]
    )


def _dry(layout: Layout, inputs: StormInputs, sheet: Sheet) -> list[Shelter]:
    found = shelters(layout)
    if not inputs.flooding:
        return found
    dry = [shelter for shelter in found if not shelter.below_ground]
    if inputs.water_level_m is not None:
        water_m = find_ground(layout).level_m + inputs.water_level_m
        dry = [shelter for shelter in dry if shelter.room.floor_m >= water_m]
    if len(dry) < len(found):
        sheet.find("flooding", "warn", "ranking", "high", rooms=len(found) - len(dry))
    return dry


def _enough_for(candidates: list[Shelter], places: list[float]) -> tuple[list[Shelter], int]:
    """The best room, windowless ones as good, and as many more as are needed; and how many people find no place."""
    chosen: list[Shelter] = []
    for shelter in candidates:
        as_good = not shelter.openings and shelter.faults == candidates[0].faults
        if chosen and not places and not as_good:
            break
        chosen.append(shelter)
        free_m2, waiting = shelter.usable_m2, []
        for place_m2 in places:
            if place_m2 <= free_m2:
                free_m2 -= place_m2
            else:
                waiting.append(place_m2)
        places = waiting
    return chosen, len(places)


def _write_candidate(shelter: Shelter, capacity: int, has_windows: bool, layout: Layout, sheet: Sheet) -> None:
    verdict: Verdict = "warn" if shelter.faults else "pass" if has_windows else "unknown"
    code = "second_best" if shelter.faults else "below_ground" if shelter.below_ground else "interior"
    sheet.find(
        code,
        verdict,
        "ranking",
        "medium",
        shelter.room.id,
        areas([shelter.room], verdict),
        room=shelter.room.label,
        storey=layout.storeys[shelter.room.storey_id].name,
        capacity=capacity,
        walls=shelter.walls,
        faults=_faults(shelter, sheet),
    )


def _write_glazing(layout: Layout, sheet: Sheet) -> None:
    if not layout.plan.windows:
        sheet.measure_on_site("windows")
        sheet.metric("windows", None, "glazing", "low")
        sheet.metric("glazing_m2", None, "glazing", "low")
        return
    windows = [window for window in layout.plan.windows if window.exterior]
    complete = all(window.height_m is not None for window in windows)
    if not complete:
        sheet.measure_on_site("window_heights")
    sheet.assume("glazed_doors")
    sheet.metric("windows", len(windows), "glazing", "high")
    sheet.metric("glazing_m2", _glass_m2(windows) if complete else None, "glazing", "high" if complete else "low")
    for storey in layout.plan.storeys:
        if here := [window for window in windows if window.storey_id == storey.id]:
            sheet.find(
                "glazing" if all(window.height_m is not None for window in here) else "glazing_unsized",
                "warn",
                "glazing",
                "high",
                storey.id,
                [Shape(kind="route", storey_id=storey.id, points=[*window.line], verdict="warn") for window in here],
                storey=storey.name,
                windows=len(here),
                area_m2=_glass_m2(here),
                widest_m=max(window.width_m for window in here),
            )


def _glass_m2(windows: list[Window]) -> float:
    return float(sum(window.width_m * (window.height_m or 0) for window in windows))


def _faults(shelter: Shelter, sheet: Sheet) -> str:
    return sheet.join(sheet.say(f"faults.{fault}", span_m=shelter.span_m) for fault in shelter.faults)
