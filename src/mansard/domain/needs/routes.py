"""What the router decides. A hosted model fills in the same schema."""

from typing import Literal

from pydantic import BaseModel, Field, field_validator

ToolId = Literal[
    "room_census",
    "door_widths",
    "turning_space",
    "step_free_route",
    "furniture_fit",
    "egress_routes",
    "escape_windows",
    "fire_preplan",
    "smoke_simulation",
    "storm_refuge",
    "flood_exposure",
    "record_check",
    "panorama_read",
    "plan_edit",
    "city_rollup",
]
PersonaId = Literal[
    "fire_officer",
    "emergency_manager",
    "underwriter",
    "property_manager",
    "carer",
    "wheelchair_user",
    "older_adult",
    "parent",
    "homeowner",
    "buyer",
    "renter",
    "mover",
]


class ChosenTool(BaseModel):
    id: ToolId
    reason: str = Field(description="One plain sentence that quotes the need which this tool meets")


class Route(BaseModel):
    """The tools that meet a person's needs, and the needs that no tool meets."""

    persona: PersonaId | None = Field(None, description="Who is asking, if the sentence shows it")
    tools: list[ChosenTool] = Field([], description="Only those that meet a need. Never a stand-in for a missing one")
    cannot: list[str] = Field([], description="One plain sentence for each need that no tool meets, quoting it")

    @field_validator("tools")
    @classmethod
    def _each_once(cls, tools: list[ChosenTool]) -> list[ChosenTool]:
        first: dict[ToolId, ChosenTool] = {}
        for tool in tools:
            first.setdefault(tool.id, tool)
        return list(first.values())

    @property
    def tool_ids(self) -> list[ToolId]:
        return [tool.id for tool in self.tools]
