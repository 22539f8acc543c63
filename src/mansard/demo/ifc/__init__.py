"""Writes the demo's block of flats as IFC, with the habits of one authoring tool or another."""

from mansard.demo.ifc import design
from mansard.demo.ifc.circulation import write_lift, write_ramp, write_stair
from mansard.demo.ifc.design import Rectangle
from mansard.demo.ifc.habits import Habits
from mansard.demo.ifc.step import Step, Token, enum
from mansard.demo.ifc.storey import StoreyWriter

__all__ = ["Habits", "write_ifc"]

_PLOT_M = 24
_GARDEN_M = 6


def write_ifc(habits: Habits) -> bytes:
    step = Step(habits)
    project = step.rooted("Project", design.NAME, None, None, None, [step.context], step.units())
    placement = step.placement(None, habits.moved_m, habits.turned_degrees)
    plot = Rectangle(0, 0, _PLOT_M * (habits.buildings - 1) + design.WIDTH, design.DEPTH).grown(_GARDEN_M)
    terrain = step.body(step.box(plot, design.GROUND - 1, design.GROUND))
    position = (design.LATITUDE, design.LONGITUDE, None)
    site = step.rooted("Site", "Grundstück", None, placement, terrain, None, enum("ELEMENT"), *position, None, None)
    step.rooted("RelAggregates", None, project, [site])
    step.rooted("RelAggregates", None, site, [_building(step, index, placement) for index in range(habits.buildings)])
    return step.text().encode("ascii")


def _building(step: Step, index: int, site: Token) -> Token:
    placement = step.placement(site, (_PLOT_M * index, 0, 0))
    address = step.add("PostalAddress", *[None] * 4, [design.STREET], None, design.CITY, None, None, None)
    name = f"{design.NAME} {index + 1}" if step.habits.buildings > 1 else design.NAME
    building = step.rooted("Building", name, None, placement, None, None, enum("ELEMENT"), None, None, address)
    storeys = []
    for floor in design.FLOORS:
        storey = StoreyWriter(step, floor, index, placement)
        storey.write()
        if floor is not design.FLOORS[-1]:
            write_stair(storey)
        if floor.index == 0:
            write_ramp(storey)
            if step.habits.lift != "spaces":
                write_lift(storey)
        storeys.append(storey.finish())
    step.rooted("RelAggregates", None, building, storeys)
    return building
