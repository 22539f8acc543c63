"""What a move comes to, in words and shapes."""

from math import hypot

from mansard.domain.buildings.crossings import Way
from mansard.domain.buildings.doors import clear_width
from mansard.domain.buildings.moving.fit import PLENTY_M, Move, Passage
from mansard.domain.buildings.moving.items import Pose
from mansard.domain.buildings.moving.jam import Jam
from mansard.domain.buildings.moving.reading import WORST
from mansard.domain.buildings.moving.rides import headroom_needed_m, is_drawn
from mansard.domain.buildings.moving.route import Route
from mansard.domain.buildings.moving.shapes import outline_of, shapes_of
from mansard.domain.buildings.plan import UNENCLOSED, Door, Gap, Lift, Stair
from mansard.domain.buildings.results import CheckResult, Reliability, Section, Shape, Verdict
from mansard.domain.buildings.sheet import Sheet

_RELIABILITY: dict[Verdict, Reliability] = {"pass": "high", "fail": "medium", "warn": "medium", "unknown": "low"}
_DOUBTS: dict[Verdict, str] = {"fail": "jams", "warn": "hangs_on_estimate", "unknown": "hangs_on_unknown"}


class Report:
    def __init__(self, move: Move, sheet: Sheet, item_name: str) -> None:
        self.move = move
        self.sheet = sheet
        self.layout = move.scope.layout
        self.reliability = _RELIABILITY[move.verdict]
        target = move.scope.target
        self.names = {"item": item_name, "room": target.label, "the_room": sheet.the_room(target)}

    def write(self) -> CheckResult:
        move, sheet = self.move, self.sheet
        sheet.assume("kept_upright" if move.item.keep_upright else "three_sides")
        sheet.assume("empty_rooms")
        unscanned = move.scope.origin == UNENCLOSED
        fits = {"pass": None if unscanned else True, "fail": False}.get(move.verdict)
        sheet.metric("fits", fits, "search", self.reliability)
        reason = self._write_jam(move.jam) if move.jam else ""
        if move.passage is None:
            if move.way_to_jam:
                sheet.shapes += shapes_of(move.way_to_jam, "warn")
            return sheet.conclude("jams", "fail", **self.names, reason=reason)

        route = move.passage.route
        sheet.shapes += shapes_of(route, move.verdict)
        tightest = self._write_tightest(move.passage)
        self._write_route(route)
        self._write_open_sizes(route)
        stays_down = self._write_standing_up(route.places[-1].pose)
        if unscanned:
            sheet.find("unscanned", "unknown", "search", "low")
            sheet.measure_on_site("way", room=self.names["room"])
        if move.verdict != "pass":
            return sheet.conclude(_DOUBTS[move.verdict], **self.names, reason=reason)
        summary = "unscanned" if unscanned else "stays_down" if stays_down else "fits"
        return sheet.conclude(summary, **self.names, how=self._how(route), tightest=tightest)

    def _write_jam(self, jam: Jam) -> str:
        verdict, sheet = self.move.verdict, self.sheet
        reason = self._doubt(jam) if verdict != "fail" else self._reason(jam)
        subject_id = jam.way.id if jam.way else jam.room.id
        shapes = self._mark(jam, verdict, with_outline=verdict == "fail")
        sheet.find(_DOUBTS[verdict], verdict, "search", self.reliability, subject_id, shapes, reason=reason)
        if jam.cause == "stair":
            sheet.assume("between_rails")
        if verdict == "fail":
            sheet.metric("jams_at", self._spot(jam), "search", self.reliability)
        else:
            sheet.measure_on_site("spot", spot=self._spot(jam))
        return reason

    def _reason(self, jam: Jam) -> str:
        poses, reading = self.move.item.poses, self.move.reading
        figures = {"needed_m": min(pose.width_m for pose in poses)}
        key: str = jam.cause
        if isinstance(jam.way, Gap) and jam.cause in ("narrow", "low", "ceiling"):
            figures["clear_m"] = reading.width_of(jam.way)
            if jam.cause != "narrow":
                figures["needed_m"] = min(pose.height_m for pose in poses if pose.width_m <= figures["clear_m"])
                figures["clear_m"] = reading.height_of(jam.way) if key == "low" else reading.ceiling_of(jam.room)
            elif clear_width(jam.way).exact:
                key = "narrow_as_stated"
        return self.sheet.say(f"reasons.{key}", spot=self._spot(jam), **figures)

    def _doubt(self, jam: Jam) -> str:
        """What the result hangs on."""
        way, unknown = jam.way, self.move.verdict == "unknown"
        if isinstance(way, Gap) and not unknown and jam.cause in ("narrow", "doorway") and not clear_width(way).exact:
            width = clear_width(way)
            return self.sheet.say("doubts.width", spot=self._spot(jam), least_m=width.least_m, most_m=width.most_m)
        if isinstance(way, Lift):
            key = "car"
        elif jam.cause in ("low", "ceiling"):
            key = "height"
        elif way and not isinstance(way, Gap):
            key = "stair" if unknown else "banister"
        else:
            key = "headroom" if unknown else "room"
        return self.sheet.say(f"doubts.{key}", spot=self._spot(jam))

    def _write_tightest(self, passage: Passage) -> str:
        sheet, jam = self.sheet, passage.tightest
        gap = jam.way if jam and jam.cause == "narrow" and isinstance(jam.way, Gap) else None
        verdict: Verdict = "pass" if self.move.verdict == "pass" else "warn"
        sheet.metric("spare_m", passage.spare_m, "growing", self.reliability)
        if jam is None or (passage.spare_m >= PLENTY_M and not gap):
            text = sheet.say("spare.plenty", spare_m=PLENTY_M)
            sheet.find("tightest", verdict, "growing", self.reliability, text=text, spare_m=PLENTY_M)
            return text
        key = "plenty_and_door" if passage.spare_m >= PLENTY_M else "exact"
        if key == "exact" and (self.move.verdict != "pass" or (gap and not clear_width(gap).exact)):
            key = "at_least" if self.move.verdict == "pass" else "at_best"
        if not passage.spare_m:
            key = "next_to_none"
        text = sheet.say(f"spare.{key}", spot=self._spot(jam), spare_m=passage.spare_m)
        subject_id = jam.way.id if jam.way else jam.room.id
        shapes = self._mark(jam, verdict, with_outline=True)
        sheet.metric("tightest_spot", self._spot(jam), "growing", self.reliability)
        sheet.find(
            "tightest", verdict, "growing", self.reliability, subject_id, shapes, text=text, spare_m=passage.spare_m
        )
        return text

    def _write_route(self, route: Route) -> None:
        sheet = self.sheet
        steps = [sheet.say("steps.start", side=self._side(route.places[0].pose))]
        events = route.events(self.move.scope.gaps)
        steps += [self._step(way, place.pose) for way, place in events]
        steps.append(sheet.say("steps.arrive", room=self.names["room"]))
        sheet.sections.append(Section(title=sheet.say("steps.title"), lines=steps))
        sheet.metric("route_length_m", route.level_length_m, "level_length", "medium")
        sheet.metric("carried", self._how(route), "search", self.reliability)
        for place in (place for way, place in events if way is None):
            shapes = [outline_of(place, "pass")]
            sheet.find("tip", "pass", "search", self.reliability, shapes=shapes, side=self._side(place.pose))

    def _step(self, way: Way | None, pose: Pose) -> str:
        if way is None:
            return self.sheet.say("steps.tip", side=self._side(pose))
        return self.sheet.say("steps.way", spot=self._name(way), side=self._side(pose))

    def _write_open_sizes(self, route: Route) -> None:
        """What this route needs of each size that the plan leaves open."""
        sheet, doubtful = self.sheet, self.move.verdict != "pass"
        for way, place in route.events(self.move.scope.gaps):
            pose = place.pose
            if isinstance(way, Door):
                if not clear_width(way).exact:
                    sheet.assume("door_frames")
                    if doubtful and WORST.width_of(way) < pose.width_m + PLENTY_M / 2:
                        sheet.measure_on_site("clear_width", spot=self._name(way), needed_m=pose.width_m)
                if pose.height_m > WORST.height_of(way):
                    sheet.measure_on_site("clear_height", spot=self._name(way), needed_m=pose.height_m)
                elif way.height_m is None:
                    sheet.assume("door_heights", least_m=WORST.height_of(way))
            elif isinstance(way, Lift):
                sheet.assume("lift_load")
                if None in (way.car_width_m, way.car_depth_m, way.car_height_m, way.door_width_m):
                    sheet.measure_on_site("car", spot=self._name(way))
            elif way and not isinstance(way, Gap):
                sheet.assume("stairs", least_m=WORST.known_or(None, "stair_headroom_m"))
                sheet.measure_on_site("headroom", spot=self._name(way), needed_m=headroom_needed_m(way, pose))
                if way.width_m is None or not is_drawn(way):
                    sheet.measure_on_site("stair", spot=self._name(way))
        if any(self.layout.rooms[area.place].height_m is None for area in self.move.scope.areas):
            sheet.assume("ceilings", least_m=WORST.known_or(None, "ceiling_m"))

    def _write_standing_up(self, arrives: Pose) -> bool:
        """A wardrobe that comes in lying down needs its diagonal to be raised."""
        ceiling_m, height_m = self.move.scope.target.height_m, self.move.item.height_m
        needed_m = hypot(height_m, min(self.move.item.length_m, self.move.item.width_m))
        if arrives.side == "upright" or ceiling_m is None or needed_m <= ceiling_m:
            return False
        subject_id = self.move.scope.target.id
        self.sheet.find("stays_down", "warn", "diagonal", "high", subject_id, needed_m=needed_m, ceiling_m=ceiling_m)
        return True

    def _how(self, route: Route) -> str:
        return self.sheet.join(self._side(pose) for pose in route.poses)

    def _side(self, pose: Pose) -> str:
        return self.sheet.say(f"sides.{pose.side}")

    def _spot(self, jam: Jam) -> str:
        if jam.way and jam.cause != "ceiling":
            return self._name(jam.way)
        return self.sheet.say("spots.corner" if jam.cause == "corner" else "spots.room", room=jam.room.label)

    def _name(self, way: Way) -> str:
        if isinstance(way, Lift):
            return self.sheet.say("spots.lift")
        rooms = [self.layout.rooms[place].label for place in way.joins if place in self.layout.rooms]
        if isinstance(way, Gap):
            kind = "door" if isinstance(way, Door) else "opening"
            return self.sheet.say(
                f"spots.{kind}" if len(rooms) > 1 else f"spots.outer_{kind}", one=rooms[0], other=rooms[-1]
            )
        kind = "ramp" if not isinstance(way, Stair) else "spiral" if way.form == "spiral" else "stair"
        return self.sheet.say(f"spots.{kind}", room=rooms[0])

    def _mark(self, jam: Jam, verdict: Verdict, with_outline: bool) -> list[Shape]:
        shapes = [Shape(kind="pin", storey_id=jam.storey_id, points=[jam.at], verdict=verdict)]
        if with_outline and jam.place:
            shapes.append(outline_of(jam.place, verdict))
        return shapes
