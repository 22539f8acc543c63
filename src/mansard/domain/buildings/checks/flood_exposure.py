"""Which rooms a flood of a given height reaches, how deep, and where to move things."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from pydantic import Field

from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import Inputs, check
from mansard.domain.buildings.escape.marks import areas
from mansard.domain.buildings.ground import find_ground
from mansard.domain.buildings.layout import Layout, floor_area_m2, middle
from mansard.domain.buildings.plan import Lift, Room, RoomKind
from mansard.domain.buildings.results import CheckResult, Reliability, Section, Shape, Verdict
from mansard.domain.buildings.sheet import Sheet
from mansard.language.data import load_yaml

_RULES = Path(__file__).parents[1] / "standards" / "floods.yaml"
_PLACES_NAMED = 3
# Floor levels in files are no more exact than this.
_WET_FROM_M = 0.005


class FloodInputs(Inputs):
    water_level_m: float = Field(
        ge=0, le=30, title="Water level", description="How high the water stands above the ground at the entrance"
    )
    ground_floor_height_m: float | None = Field(
        None,
        ge=-5,
        le=300,
        title="Ground floor above the ground",
        description="For a raised house or an upper flat. Otherwise it follows from the step at the entrance",
    )


@check
def flood_exposure(building: Building, inputs: FloodInputs, sheet: Sheet) -> CheckResult:
    """For a water level above the ground: which rooms flood, how deep, where water gets in and where to move things."""
    layout = Layout(building.plan)
    if not layout.occupied:
        return sheet.conclude("no_rooms", "unknown")
    ground = find_ground(layout, inputs.ground_floor_height_m)
    flood = _Flood(layout, sheet, ground.level_m + inputs.water_level_m, "high" if ground.known else "medium")
    sheet.assume("still_water")
    if not ground.known:
        sheet.assume("level_entrance")
        sheet.measure_on_site("ground_floor_height")
    flood.write_metrics()
    if not flood.wet:
        margin_m = min(room.floor_m for room in layout.occupied) - flood.water_m
        verdict: Verdict = "pass" if margin_m >= flood.rules["margin_m"] else "warn"
        sheet.find("dry", verdict, "levels", flood.reliability, margin_m=margin_m)
        return sheet.conclude("dry", water_level_m=inputs.water_level_m, margin_m=margin_m)
    flood.write_storeys()
    flood.write_dangers()
    flood.write_inlets()
    storey = flood.write_dry_places()
    return sheet.conclude(
        "floods" if storey else "floods_with_no_dry_room",
        water_level_m=inputs.water_level_m,
        flooded=len(flood.wet),
        rooms=len(layout.occupied),
        depth_m=max(map(flood.depth_m, flood.wet)),
        storey=storey,
    )


class _Flood:
    def __init__(self, layout: Layout, sheet: Sheet, water_m: float, reliability: Reliability) -> None:
        self.layout = layout
        self.sheet = sheet
        self.water_m = water_m
        self.reliability = reliability
        self.rules: dict[str, Any] = load_yaml(_RULES)
        self.wet = [room for room in layout.occupied if water_m - room.floor_m >= _WET_FROM_M]

    def depth_m(self, room: Room) -> float:
        above_floor_m = self.water_m - room.floor_m
        return min(above_floor_m, room.height_m or above_floor_m)

    def write_metrics(self) -> None:
        dry = [room for room in self.layout.occupied if room not in self.wet]
        metrics = {
            "flooded_rooms": len(self.wet),
            "flooded_area_m2": floor_area_m2(self.wet),
            "max_depth_m": max(map(self.depth_m, self.wet), default=0.0),
            "dry_rooms": len(dry),
            "dry_area_m2": floor_area_m2(dry),
        }
        for name, value in metrics.items():
            self.sheet.metric(name, value, "levels", self.reliability)

    def write_storeys(self) -> None:
        by_storey: dict[str, list[Room]] = defaultdict(list)
        for room in sorted(self.wet, key=lambda room: room.floor_m):
            by_storey[room.storey_id].append(room)
        for storey_id, rooms in by_storey.items():
            name = self.layout.storeys[storey_id].name
            full = all(self.depth_m(room) == room.height_m for room in rooms)
            shapes = [
                shape
                for room in rooms
                for shape in areas([room], "fail", self.sheet.show("depth_m", self.depth_m(room)))
            ]
            self.sheet.find(
                "submerged" if full else "flooded",
                "fail",
                "levels",
                self.reliability,
                storey_id,
                shapes,
                storey=name,
                rooms=len(rooms),
                area_m2=floor_area_m2(rooms),
                depth_m=max(map(self.depth_m, rooms)),
            )
            lines = [self.sheet.say("room_depth", room=room.label, depth_m=self.depth_m(room)) for room in rooms]
            self.sheet.sections.append(Section(title=name, lines=lines))

    def write_dangers(self) -> None:
        bedrooms = [room for room in self.wet if room.kind == RoomKind.BEDROOM]
        traps = [room for room in bedrooms if self.depth_m(room) >= self.rules["traps_from_m"]]
        services = [room for room in self.wet if room.kind in self.rules["services_in"]]
        dangers: list[tuple[str, Verdict, list[Room]]] = [("bedrooms", "fail", traps), ("services", "warn", services)]
        for code, verdict, rooms in dangers:
            if rooms:
                pins = [self._pin(room, verdict) for room in rooms]
                names = self.sheet.some(room.label for room in rooms)
                self.sheet.find(code, verdict, "kinds", "medium", shapes=pins, rooms=names)
        wet_ids = {room.id for room in self.wet}
        stops = [stop for lift in self.layout.plan.lifts for stop in lift.stops if stop.room_id in wet_ids]
        if stops:
            pins = [Shape(kind="pin", storey_id=stop.storey_id, points=[stop.at], verdict="warn") for stop in stops]
            self.sheet.find("lift", "warn", "levels", self.reliability, shapes=pins)

    def write_inlets(self) -> None:
        wet = {room.id: room for room in self.wet}
        doors = [gap for gap in self.layout.exits if gap.joins[0] in wet]
        facing = [window for window in self.layout.plan.windows if window.exterior and not window.skylight]
        windows = []
        for window in facing:
            if room := wet.get(window.room_id or ""):
                if window.sill_m is None:
                    self.sheet.measure_on_site("sills")
                elif room.floor_m + window.sill_m < self.water_m:
                    windows.append(window)
        shapes = [Shape(kind="pin", storey_id=gap.storey_id, points=[middle(gap)], verdict="warn") for gap in doors]
        shapes += [
            Shape(kind="route", storey_id=each.storey_id, points=[*each.line], verdict="warn") for each in windows
        ]
        if shapes:
            self.sheet.find(
                "inlets", "warn", "openings", self.reliability, shapes=shapes, doors=len(doors), windows=len(windows)
            )

    def write_dry_places(self) -> str | None:
        """Names the lowest storey with safe rooms that can be reached without a lift."""
        reachable = self.layout.reachable([room.id for room in self.wet], lambda link: not isinstance(link.by, Lift))
        safe = [
            room
            for room in self.layout.occupied
            if room.id in reachable
            and room.floor_m >= self.water_m + self.rules["margin_m"]
            and room.kind not in self.rules["no_storage_in"]
        ]
        if not safe:
            self.sheet.find("no_dry_room", "fail", "levels", self.reliability, margin_m=self.rules["margin_m"])
            return None
        lowest = min(safe, key=lambda room: room.floor_m)
        rooms = [room for room in safe if room.storey_id == lowest.storey_id]
        # Halls stay clear for getting out.
        named = sorted(rooms, key=lambda room: (room.kind == RoomKind.HALL, -room.floor.area))[:_PLACES_NAMED]
        name = self.layout.storeys[lowest.storey_id].name
        self.sheet.find(
            "move_to",
            "pass",
            "levels",
            self.reliability,
            lowest.storey_id,
            [shape for room in named for shape in areas([room], "pass")],
            storey=name,
            rooms=self.sheet.join(room.label for room in named),
            area_m2=floor_area_m2(named),
            margin_m=lowest.floor_m - self.water_m,
        )
        return name

    def _pin(self, room: Room, verdict: Verdict) -> Shape:
        return Shape(kind="pin", storey_id=room.storey_id, points=[self.layout.inside(room.id)], verdict=verdict)
