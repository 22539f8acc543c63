"""The stairs, the lift and the ramp of the design as IFC."""

from mansard.demo.ifc import design
from mansard.demo.ifc.design import Rectangle
from mansard.demo.ifc.step import Token, enum
from mansard.demo.ifc.storey import StoreyWriter

_RISER = design.STOREY_HEIGHT / design.RISERS
_TREADS = design.RISERS // 2 - 1
_RAIL, _RAIL_HEIGHT = 0.04, 0.9


def write_stair(storey: StoreyWriter) -> None:
    """Two flights and a half landing, up to the next storey."""
    step, well = storey.step, storey.floor.inside(design.STAIRWELL)
    turn, half = design.STAIR_BEGINS + _TREADS * design.GOING, design.STOREY_HEIGHT / 2
    flights = [
        step.prism(_flight(design.STAIR_BEGINS, 0, design.GOING), "x", well.east - design.FLIGHT_WIDTH, well.east),
        step.prism(_flight(turn, half, -design.GOING), "x", well.west, well.west + design.FLIGHT_WIDTH),
    ]
    landing = step.box(well._replace(south=turn), half - design.SLAB, half)
    shape = enum("HALF_TURN_STAIR")
    if storey.habits.stairs == "solid":
        middle = (well.west + well.east) / 2
        rail = step.box(Rectangle(middle, design.STAIR_BEGINS, middle + _RAIL, turn), 0, half + _RAIL_HEIGHT)
        storey.contents.append(storey.element("Stair", "Treppe", [*flights, landing, rail], shape, keyed=True))
        return
    unstated = step.by_schema([None] * 5, [None] * 4)
    loose = storey.habits.stairs == "loose"
    parts = [
        storey.element("StairFlight", "Treppe" if loose else "Lauf 1", flights[:1], *unstated, keyed=True),
        storey.element("StairFlight", "Lauf 2", flights[1:], *unstated),
        storey.element("Slab", "Podest", [landing], enum("LANDING")),
    ]
    storey.contents += parts if loose else [_whole(storey, "Stair", "Treppe", parts, shape)]


def write_lift(storey: StoreyWriter) -> None:
    """Its car, standing on this storey."""
    step, shaft = storey.step, storey.floor.inside(design.LIFT)
    width, depth, height = design.CAR
    west = (shaft.west + shaft.east - width) / 2
    car = step.box(Rectangle(west, shaft.north - depth, west + width, shaft.north), 0, height)
    lift = storey.element("TransportElement", "Aufzug", [car], enum("ELEVATOR"), *step.by_schema([], [None, None]))
    step.describe(lift, "Pset_TransportElementElevator", ClearWidth=width, ClearDepth=depth, ClearHeight=height)
    storey.contents.append(lift)


def write_ramp(storey: StoreyWriter) -> None:
    """Along the wall, up to a landing at the front door."""
    step, face = storey.step, design.INNER_WALL / 2 - design.OUTER_WALL
    south = design.ENTRANCE.y - design.DOORSTEP / 2
    doorstep = Rectangle(face - design.DOORSTEP, south, face, south + design.DOORSTEP)
    profile = [
        (doorstep.north, design.GROUND),
        (doorstep.north + design.RAMP_LENGTH, design.GROUND),
        (doorstep.north, 0),
    ]
    run = step.prism(profile, "x", face - design.RAMP_WIDTH, face)
    parts = [
        storey.element("RampFlight", "Lauf", [run], *step.by_schema([None])),
        storey.element("Slab", "Podest", [step.box(doorstep, design.GROUND, 0)], enum("LANDING")),
    ]
    storey.contents.append(_whole(storey, "Ramp", "Rampe", parts, enum("STRAIGHT_RUN_RAMP")))


def _whole(storey: StoreyWriter, ifc_class: str, name: str, parts: list[Token], shape: Token) -> Token:
    whole = storey.element(ifc_class, name, [], shape, keyed=True)
    storey.step.rooted("RelAggregates", None, whole, parts)
    return whole


def _flight(start: float, level: float, going: float) -> list[tuple[float, float]]:
    """Seen from the side. Its last riser is the edge of the landing or the floor above."""
    profile = [(start, level)]
    for tread in range(_TREADS):
        height = level + (tread + 1) * _RISER
        profile += [(start + tread * going, height), (start + (tread + 1) * going, height)]
    return [*profile, (start + _TREADS * going, level + (_TREADS - 1) * _RISER), (start + going, level)]
