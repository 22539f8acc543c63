"""The arguments that the building tools share."""

from pydantic import Field

from mansard.domain.buildings.forms import Language
from mansard.domain.buildings.store import Buildings
from mansard.domain.buildings.store.records import Name, RevisionNumber, StoredBuilding
from mansard.runtime.tools import Arguments, ToolContext


class InLanguage(Arguments):
    language: Language = Field("en", description="Of the result's sentences")


class OfBuilding(Arguments):
    building_id: Name = Field(description="From list_buildings")
    branch: Name | None = Field(None, description="A what-if from plan_edit; left out, the as-built plan")
    revision: RevisionNumber | None = Field(None, description="Left out, the one in force")

    def building(self, context: ToolContext) -> StoredBuilding:
        store = context.agency.service(Buildings)
        return store.get(context.caller, self.building_id, branch=self.branch, revision=self.revision)


class OnBuilding(InLanguage, OfBuilding):
    pass
