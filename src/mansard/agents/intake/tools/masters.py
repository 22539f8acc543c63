"""Looking things up in the master data."""

from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from mansard.domain.access import Role
from mansard.domain.catalogue.listing import Family
from mansard.domain.masters import Location, Masters, Project, Tower, Unit
from mansard.domain.values import Size, Text, Whole
from mansard.runtime.tools import Arguments, ToolContext, tool

Short = Annotated[Text, StringConstraints(max_length=300)]
_UNIT_TYPE = Field(default=None, description="A family such as office, or a type such as duplex")


class Search(Arguments):
    query: Short


class ProjectSearch(Search):
    city: Short | None = None


class OfProject(Arguments):
    project_id: Short


class TowerSearch(OfProject):
    unit_type: Short | None = _UNIT_TYPE


class UnitSearch(TowerSearch):
    tower_id: Short | None = None
    query: Short = Field(default="", description="Part of a unit's number")
    bedrooms: Size | None = None
    floor: Whole | None = None


class OfUnit(Arguments):
    unit_id: Short


class OfFamily(Arguments):
    family: Family = "home"


class Projects(BaseModel):
    projects: list[Project]


class Towers(BaseModel):
    towers: list[Tower]


class ProjectDetails(Towers):
    project: Project


class Units(BaseModel):
    units: list[Unit]


class Locations(BaseModel):
    locations: list[Location]


class ReferenceLists(BaseModel):
    lists: dict[str, list[str]]


@tool(role=Role.BROKER)
def search_projects(context: ToolContext, arguments: ProjectSearch) -> Projects:
    """Find projects by name or place, best first. Typos and abbreviations are fine."""
    return Projects(projects=context.agency.service(Masters).search_projects(arguments.query, arguments.city))


@tool(role=Role.BROKER)
def get_project(context: ToolContext, arguments: OfProject) -> ProjectDetails:
    """A project's address, status, amenities, sale and rent ranges, and towers."""
    masters = context.agency.service(Masters)
    return ProjectDetails(
        project=masters.project(arguments.project_id), towers=masters.search_towers(arguments.project_id)
    )


@tool(role=Role.BROKER)
def search_towers(context: ToolContext, arguments: TowerSearch) -> Towers:
    """A project's towers, or those that have units of a type."""
    return Towers(towers=context.agency.service(Masters).search_towers(**arguments.model_dump()))


@tool(role=Role.BROKER)
def search_units(context: ToolContext, arguments: UnitSearch) -> Units:
    """Up to 20 of a project's units, in order of number."""
    return Units(units=context.agency.service(Masters).search_units(**arguments.model_dump()))


@tool(role=Role.BROKER)
def get_unit_details(context: ToolContext, arguments: OfUnit) -> Unit:
    """All that the master data knows of a unit. Areas are in m²."""
    return context.agency.service(Masters).unit(arguments.unit_id)


@tool(role=Role.BROKER)
def reference_data(context: ToolContext, arguments: OfFamily) -> ReferenceLists:
    """The agency's lists of BHK, furnishing, flooring, availability, key features and amenities."""
    return ReferenceLists(lists=context.agency.service(Masters).reference_lists(arguments.family))


@tool(role=Role.BROKER)
def search_locations(context: ToolContext, arguments: Search) -> Locations:
    """Find regions, sub-regions and localities by name."""
    return Locations(locations=context.agency.service(Masters).search_locations(arguments.query))
