"""One storey of the design as IFC: its spaces, walls, doors, windows and slabs."""

from mansard.demo.ifc import design
from mansard.demo.ifc.design import Floor, Hole, Rectangle, Room
from mansard.demo.ifc.step import Step, Token, enum

_WALL_HEIGHT = design.STOREY_HEIGHT - design.SLAB - design.SCREED
_INSIDE = Rectangle(0, 0, design.WIDTH, design.DEPTH).grown(-design.INNER_WALL / 2)
_OUTSIDE = _INSIDE.grown(design.OUTER_WALL)
_LEAF = 0.04
_THRESHOLD = 0.015


class StoreyWriter:
    def __init__(self, step: Step, floor: Floor, building: int, within: Token) -> None:
        self.step, self.floor, self.habits = step, floor, step.habits
        self._building = building
        self._placement = step.placement(within, (0, 0, floor.level))
        self._spaces: dict[str, Token] = {}
        self.contents: list[Token] = []

    def write(self) -> None:
        self._spaces = {room.key: self._space(room) for room in self.habits.rooms_on(self.floor)}
        for wall in self.floor.walls():
            self._wall(wall)
        self._slabs()
        if self.floor.under_roof:
            self._roof()

    def finish(self) -> Token:
        step, floor = self.step, self.floor
        values = (None, self._placement, None, None, enum("ELEMENT"), step.length(floor.level))
        storey = step.rooted("BuildingStorey", floor.name, *values, key=key_of(self._building, floor, "storey"))
        step.rooted("RelAggregates", None, storey, list(self._spaces.values()))
        step.rooted("RelContainedInSpatialStructure", None, self.contents, storey)
        return storey

    def element(self, ifc_class: str, name: str, solids: list[Token], *values: object, keyed: bool = False) -> Token:
        step = self.step
        key = key_of(self._building, self.floor, name) if keyed else None
        body = step.body(*solids) if solids else None
        return step.rooted(ifc_class, name, None, step.placement(self._placement), body, None, *values, key=key)

    def _space(self, room: Room) -> Token:
        step, outline = self.step, self.habits.outline(self.floor, room)
        low = -design.SCREED if room.key == "stair" and self.habits.stairwells_from_slab else 0
        if self.habits.spaces == "curves":
            shape = step.curve(outline)
        elif self.habits.spaces == "boxes":
            shape = step.body(step.box(outline, low, design.CEILING))
        else:
            shape = step.body(self._block(outline, low, design.CEILING))
        values = (None, step.placement(self._placement), shape, room.name, enum("ELEMENT"), enum("INTERNAL"), None)
        key = key_of(self._building, self.floor, room.key)
        space = step.rooted("Space", self.floor.number(room.key), *values, key=key)
        area = step.add("QuantityArea", "NetFloorArea", None, None, outline.area, *step.by_schema([None]))
        quantities = step.rooted("ElementQuantity", "Qto_SpaceBaseQuantities", None, [area])
        step.rooted("RelDefinesByProperties", None, [space], quantities)
        return space

    def _block(self, plan: Rectangle, low: float, high: float) -> Token:
        """A box, cut off where the roof is in its way."""
        eaves = _INSIDE.east - (high - design.KNEE_WALL) / design.ROOF_PITCH
        if not self.floor.under_roof or plan.east <= eaves or _roof_at(plan.east) <= low:
            return self.step.box(plan, low, high)
        top = [(eaves, high), (plan.west, high)] if plan.west < eaves else [(plan.west, _roof_at(plan.west))]
        profile = [(plan.west, low), (plan.east, low), (plan.east, _roof_at(plan.east)), *top]
        return self.step.prism(profile, "y", plan.south, plan.north)

    def _wall(self, plan: Rectangle) -> None:
        step = self.step
        reach = plan.grown(design.INNER_WALL / 2 + 0.001)
        holes = [
            hole for hole in self.floor.holes if reach.west < hole.x < reach.east and reach.south < hole.y < reach.north
        ]
        solids = [self._block(plan, 0, _WALL_HEIGHT)] if self.habits.openings else self._pieces(plan, holes)
        wall = self.element("Wall", "Wand", solids, *step.by_schema([None]))
        self.contents.append(wall)
        for hole in holes:
            filling = self._filling(hole, plan) if hole.kind != "opening" else None
            if self.habits.openings:
                # Deeper than the wall, as many tools draw it.
                opening = self._cut(wall, step.box(_stretch(plan, hole, thicker=0.3), *_heights(hole)))
                if filling:
                    step.rooted("RelFillsElement", None, opening, filling)

    def _pieces(self, plan: Rectangle, holes: list[Hole]) -> list[Token]:
        pieces, rest = [], plan
        for hole in sorted(holes, key=lambda hole: (hole.x, hole.y)):
            gap, (low, high) = _stretch(plan, hole), _heights(hole)
            before = rest._replace(east=gap.west) if _runs_east(plan) else rest._replace(north=gap.south)
            rest = rest._replace(west=gap.east) if _runs_east(plan) else rest._replace(south=gap.north)
            pieces += [self._block(before, 0, _WALL_HEIGHT), self._block(gap, high, _WALL_HEIGHT)]
            if low:
                pieces.append(self.step.box(gap, 0, low))
        return [*pieces, self._block(rest, 0, _WALL_HEIGHT)]

    def _filling(self, hole: Hole, wall: Rectangle) -> Token:
        step, (low, high) = self.step, _heights(hole)
        thickness = min(wall.east - wall.west, wall.north - wall.south)
        leaf = step.box(_stretch(wall, hole, thicker=_LEAF - thickness), low, high)
        height, width = step.length(high - low), step.length(hole.width)
        sizes = {"stated": (height, width), "swapped": (width, height), "none": (None, None)}[self.habits.door_sizes]
        ifc_class = hole.kind.title()
        filling = self.element(ifc_class, hole.name, [leaf], *sizes, *step.by_schema([None] * 3), keyed=True)
        self.contents.append(filling)
        if hole.kind == "door":
            threshold = _THRESHOLD if len(hole.rooms) == 1 else 0.0
            step.describe(filling, "Access", ClearWidth=hole.width - design.DOOR_FRAME, ThresholdHeight=threshold)
        if self.habits.claims != "none":
            self._claim(filling, hole)
        return filling

    def _claim(self, filling: Token, hole: Hole) -> None:
        right = self.habits.claims == "right"
        external = (len(hole.rooms) == 1) == right
        self.step.describe(filling, f"Pset_{hole.kind.title()}Common", IsExternal=external)
        side = enum("EXTERNAL" if external else "INTERNAL")
        for key, space in self._spaces.items():
            if (key in hole.rooms) == right:
                self.step.rooted("RelSpaceBoundary", None, space, filling, None, enum("PHYSICAL"), side)

    def _slabs(self) -> None:
        step = self.step
        well = self.floor.inside(design.STAIRWELL)._replace(south=design.STAIR_BEGINS)
        layers = (
            ("Decke", _OUTSIDE, -design.SCREED - design.SLAB, -design.SCREED),
            ("Estrich", _INSIDE, -design.SCREED, 0),
        )
        for name, plan, low, high in layers:
            slab = self.element("Slab", name, [step.box(plan, low, high)], enum("FLOOR"))
            self.contents.append(slab)
            if self.floor is not design.FLOORS[0]:
                self._cut(slab, step.box(well, low - design.SLAB, high + design.SLAB))

    def _roof(self) -> None:
        eaves = _INSIDE.east - (_WALL_HEIGHT - design.KNEE_WALL) / design.ROOF_PITCH
        under = [(_OUTSIDE.west, _WALL_HEIGHT), (eaves, _WALL_HEIGHT), (_OUTSIDE.east, _roof_at(_OUTSIDE.east))]
        profile = [*under, *((x, z + design.SLAB) for x, z in reversed(under))]
        solid = self.step.prism(profile, "y", _OUTSIDE.south, _OUTSIDE.north)
        self.contents.append(self.element("Slab", "Dach", [solid], enum("ROOF")))

    def _cut(self, host: Token, solid: Token) -> Token:
        opening = self.element("OpeningElement", "Öffnung", [solid], *self.step.by_schema([None]))
        self.step.rooted("RelVoidsElement", None, host, opening)
        return opening


def key_of(building: int, floor: Floor, name: str) -> str:
    return f"{building}/{floor.name}/{name}"


def _roof_at(x: float) -> float:
    return design.KNEE_WALL + (_INSIDE.east - x) * design.ROOF_PITCH


def _heights(hole: Hole) -> tuple[float, float]:
    return (design.SILL, design.SILL + design.WINDOW_HEIGHT) if hole.kind == "window" else (0, design.DOOR_HEIGHT)


def _runs_east(wall: Rectangle) -> bool:
    return wall.east - wall.west > wall.north - wall.south


def _stretch(wall: Rectangle, hole: Hole, thicker: float = 0) -> Rectangle:
    """The part of the wall that the hole takes."""
    grown, half = wall.grown(thicker / 2), hole.width / 2
    if _runs_east(wall):
        return grown._replace(west=hole.x - half, east=hole.x + half)
    return grown._replace(south=hole.y - half, north=hole.y + half)
