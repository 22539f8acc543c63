"""Finding a building, and the names of its parts."""

from pydantic import BaseModel, Field

from mansard.agents.investigator.tools.arguments import OfBuilding
from mansard.domain.access import Role
from mansard.domain.buildings.building import Record
from mansard.domain.buildings.plan import RoomKind
from mansard.domain.buildings.store import Buildings
from mansard.domain.buildings.store.records import BuildingSummary, Name
from mansard.language.phrases import phrase_key
from mansard.runtime.tools import Arguments, ToolContext, tool


class Filter(Arguments):
    city: Name | None = Field(None, description="Under any of its names")
    listing_id: Name | None = None
    name: Name | None = Field(None, description="Part of the building's or its property's name")
    limit: int = Field(50, ge=1, le=200)
    offset: int = Field(0, ge=0)


class Found(BaseModel):
    total: int
    buildings: list[BuildingSummary]


class RoomName(BaseModel):
    id: str
    label: str
    kind: RoomKind
    storey: str


class DoorName(BaseModel):
    id: str
    joins: tuple[str, str] = Field(description="Room ids, or `outside`")


class Overview(BaseModel):
    id: str
    name: str
    city: str | None
    listing_id: str | None
    revision: int
    branch: str | None
    source: str
    record: Record = Field(description="What is advertised, not what was measured")
    storeys: list[str]
    rooms: list[RoomName]
    doors: list[DoorName]
    stairs: int
    lifts: int
    ramps: int
    panoramas: int
    notes: list[str]


@tool(role=Role.GUEST)
def list_buildings(context: ToolContext, arguments: Filter) -> Found:
    """The buildings with a floor plan that the caller may see, by name. Every check takes one's id."""
    found = context.agency.service(Buildings).list(context.caller, city=arguments.city, listing_id=arguments.listing_id)
    wanted = phrase_key(arguments.name or "")
    named = [building for building in found if wanted in phrase_key(f"{building.name} {building.property_name}")]
    return Found(total=len(named), buildings=named[arguments.offset : arguments.offset + arguments.limit])


@tool(role=Role.GUEST)
def get_building(context: ToolContext, arguments: OfBuilding) -> Overview:
    """A building's storeys, rooms and doors by name and id, to name them in a check or an edit. It measures nothing."""
    building = arguments.building(context)
    plan = building.plan
    storeys = {storey.id: storey.name for storey in plan.storeys}
    return Overview(
        **building.model_dump(include={"id", "name", "city", "listing_id", "revision", "branch", "record"}),
        source=plan.source,
        storeys=[*storeys.values()],
        rooms=[
            RoomName(id=room.id, label=room.label, kind=room.kind, storey=storeys[room.storey_id])
            for room in plan.rooms
        ],
        doors=[DoorName(id=door.id, joins=door.joins) for door in plan.doors],
        stairs=len(plan.stairs),
        lifts=len(plan.lifts),
        ramps=len(plan.ramps),
        panoramas=len(building.panoramas),
        notes=plan.notes,
    )
