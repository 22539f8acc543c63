"""One storey as SVG, with a result's shapes on it. report.css gives the classes their look."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import dist

from shapely import LineString, MultiPoint, Polygon, get_parts, maximum_inscribed_circle, union_all
from shapely import Point as Spot
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.figures import Figures
from mansard.domain.buildings.layout import floor_of
from mansard.domain.buildings.plan import Outline, Plan, Point, Room, Slope, Storey, shape_of
from mansard.domain.buildings.printing.markup import Markup, tag
from mansard.domain.buildings.results import Shape

_WIDTH, _MOST_HEIGHT, _MARGIN = 900, 720, 34
_WALL_M = 0.14
_LETTER_WIDTH = 0.56
_LABEL_SIZES = (13, 11, 9, 7)
_PIN_RADIUS = 9
_SCALE_BARS_M = (1, 2, 5, 10, 20, 50, 100)
_LEAST_BAR = 60
# A longer label would cover the plan, and says what its finding says.
_LONGEST_CAPTION = 16


@dataclass(frozen=True)
class Mark:
    """A shape, with the number under which the report lists its finding."""

    shape: Shape
    number: int | None = None


def rooms_on(plan: Plan, storey: Storey) -> list[Room]:
    return [room for room in plan.rooms if storey.id in (room.storey_id, *room.also_on) and room.outlines]


def draw_storey(plan: Plan, storey: Storey, marks: Sequence[Mark], figures: Figures) -> Markup:
    return _Drawing(plan, storey, [mark for mark in marks if mark.shape.storey_id == storey.id], figures).svg()


class _Drawing:
    def __init__(self, plan: Plan, storey: Storey, marks: list[Mark], figures: Figures) -> None:
        self._plan, self._storey, self._figures = plan, storey, figures
        self._marks = [mark for mark in marks if mark.shape.points]
        self._rooms = rooms_on(plan, storey)
        around_rooms = [room.shape.buffer(_WALL_M, join_style="mitre", mitre_limit=2) for room in self._rooms]
        self._walls = union_all([shape_of(storey.footprint).buffer(0), *around_rooms])
        self._slopes: list[Slope] = [one for one in (*plan.stairs, *plan.ramps) if one.storey_id == storey.id]
        points = [point for mark in self._marks for point in mark.shape.points]
        points += [point for slope in self._slopes for point in slope.path]
        self._west, south, east, self._north = union_all([self._walls.envelope, MultiPoint(points)]).bounds
        width_m, height_m = max(east - self._west, 1), max(self._north - south, 1)
        self._scale = min((_WIDTH - 2 * _MARGIN) / width_m, (_MOST_HEIGHT - 2 * _MARGIN) / height_m)
        self._left = (_WIDTH - width_m * self._scale) / 2
        self._height = height_m * self._scale + 2 * _MARGIN
        self._pinned: list[Point] = []

    def svg(self) -> Markup:
        # Pins are placed first, so that the names of the rooms can keep clear of them.
        pins = [self._pin(mark, mark.shape.points[0]) for mark in self._marks if mark.shape.kind == "pin"]
        pins += self._numbers_without_a_pin()
        layers = [self._area(self._walls, "wall"), *self._floors(), *self._openings(), *self._ways_up()]
        layers += [*self._areas_and_routes(), *map(self._label, self._rooms), *pins, self._scale_bar()]
        box = f"0 0 {_WIDTH} {self._height:.0f}"
        return tag(
            "svg", *layers, viewBox=box, role="img", aria_label=self._storey.name, xmlns="http://www.w3.org/2000/svg"
        )

    def _floors(self) -> Iterator[Markup]:
        for room in self._rooms:
            yield self._area(room.shape, f"room {room.kind}")
            if room.voids:
                yield self._area(shape_of(room.voids), "void")

    def _openings(self) -> Iterator[Markup]:
        plan, here = self._plan, self._storey.id
        for gap in (*plan.doors, *plan.passages):
            if gap.storey_id == here:
                through = gap.model_copy(update={"depth_m": max(gap.depth_m, 2 * _WALL_M)}) if gap.exterior else gap
                yield self._area(floor_of(through), "gap")
        yield from (self._line(door.line, "door") for door in plan.doors if door.storey_id == here)
        yield from (self._line(window.line, "window") for window in plan.windows if window.storey_id == here)

    def _ways_up(self) -> Iterator[Markup]:
        for slope in self._slopes:
            strip = LineString(slope.path).buffer((slope.width_m or 1) / 2, cap_style="flat")
            yield self._area(shape_of(slope.outlines) if slope.outlines else strip, "slope")
            yield self._line(slope.path, "climb")
            x, y = self._on_page(slope.path[0])
            yield tag("circle", cx=x, cy=y, r=2.5, class_="foot")
        for lift in self._plan.lifts:
            if any(stop.storey_id == self._storey.id for stop in lift.stops):
                yield self._area(shape_of(lift.outlines), "slope")

    def _areas_and_routes(self) -> Iterator[Markup]:
        for kind in ("area", "route"):
            for shape in (mark.shape for mark in self._marks if mark.shape.kind == kind):
                path = self._path(shape.points) + ("Z" if kind == "area" else "")
                yield tag("path", tag("title", shape.label), d=path, class_=f"{kind} {shape.verdict or 'plain'}")

    def _numbers_without_a_pin(self) -> list[Markup]:
        """So that every finding that is drawn can be looked up."""
        numbered = {mark.number for mark in self._marks if mark.shape.kind == "pin"} | {None}
        pins = []
        for mark in self._marks:
            if mark.number not in numbered:
                numbered.add(mark.number)
                points = mark.shape.points
                is_ring = mark.shape.kind == "area" and len(points) > 2
                inside = Polygon(points).buffer(0).point_on_surface() if is_ring else Spot()
                pins.append(self._pin(mark, points[0] if inside.is_empty else (inside.x, inside.y), labelled=False))
        return pins

    def _pin(self, mark: Mark, at: Point, labelled: bool = True) -> Markup:
        x, y = self._on_page(at)
        while any(dist((x, y), other) < _PIN_RADIUS * 1.5 for other in self._pinned):
            y += _PIN_RADIUS
        self._pinned.append((x, y))
        parts = [tag("circle", cx=x, cy=y, r=_PIN_RADIUS if mark.number else _PIN_RADIUS / 2)]
        if mark.number:
            parts.append(tag("text", str(mark.number), x=x, y=y + 3.5, class_="number"))
        if labelled and len(mark.shape.label) <= _LONGEST_CAPTION:
            parts.append(tag("text", mark.shape.label, x=x, y=y - _PIN_RADIUS - 3.0, class_="caption"))
        return tag("g", tag("title", mark.shape.label), *parts, class_=f"pin {mark.shape.verdict or 'plain'}")

    def _label(self, room: Room) -> Markup:
        """In the largest size that fits the room; failing that its number, or its name cut short."""
        outlines = Outline.all_of(room.floor) or room.outlines
        floor = max((Polygon(one.shell, one.holes) for one in outlines), key=lambda part: part.area)
        middle = floor.centroid
        widest = Spot(maximum_inscribed_circle(floor, 0.05).coords[0])
        if not floor.contains(middle) or floor.boundary.distance(middle) < floor.boundary.distance(widest) * 0.8:
            middle = widest
        west, _, east, _ = floor.bounds
        across = floor.intersection(LineString([(west, middle.y), (east, middle.y)]))
        room_for = min(get_parts(across), key=middle.distance, default=across).length * self._scale / _LETTER_WIDTH
        text = next(
            (
                name
                for name in (room.label, room.name, room.number)
                if name and len(name) * _LABEL_SIZES[-1] <= room_for
            ),
            None,
        )
        text = text or f"{room.label[: max(int(room_for / _LABEL_SIZES[-1]) - 1, 1)]}…"
        size = next((size for size in _LABEL_SIZES if len(text) * size <= room_for), _LABEL_SIZES[-1])
        x, y = self._on_page((middle.x, middle.y))
        reach = len(text) * size * _LETTER_WIDTH / 2 + _PIN_RADIUS
        if covering := [pin_y for pin_x, pin_y in self._pinned if abs(pin_x - x) < reach and abs(pin_y - y) < size + 4]:
            y = min(covering) - _PIN_RADIUS - size / 2 - 2
        return tag("text", text, x=x, y=y + size / 3, font_size=size, class_="label")

    def _scale_bar(self) -> Markup:
        metres = next((bar for bar in _SCALE_BARS_M if bar * self._scale >= _LEAST_BAR), _SCALE_BARS_M[-1])
        length, y = metres * self._scale, self._height - 10
        bar = tag("path", d=f"M{_MARGIN} {y - 4:.1f}v4h{length:.1f}v-4")
        return tag("g", bar, tag("text", self._figures.show(metres, "m"), x=_MARGIN + length + 6, y=y), class_="scale")

    def _area(self, shape: BaseGeometry, kind: str) -> Markup:
        rings = [ring for outline in Outline.all_of(shape) for ring in (outline.shell, *outline.holes)]
        return tag("path", d="".join(f"{self._path(ring)}Z" for ring in rings), class_=kind)

    def _line(self, points: Iterable[Point], kind: str) -> Markup:
        return tag("path", d=self._path(points), class_=kind)

    def _path(self, points: Iterable[Point]) -> str:
        return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in map(self._on_page, points))

    def _on_page(self, point: Point) -> Point:
        return self._left + (point[0] - self._west) * self._scale, _MARGIN + (self._north - point[1]) * self._scale
