"""What a person sends to the investigator, and how a turn ends."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from mansard.domain.buildings.forms import Language
from mansard.domain.buildings.store.records import Name
from mansard.domain.values import storable
from mansard.domain.workspaces.workspace import Question

LONGEST_MESSAGE = 2000
MAX_BUILDINGS = 100
_MOST_ENTRIES = 500

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_MESSAGE), AfterValidator(storable)]


class TurnRequest(BaseModel):
    """With only `workspace_id`, the turn continues what a budget, a failure or a restart left unchecked."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    message: Words | None = Field(None, description="A need or a follow-up, in English or German")
    workspace_id: Name | None = Field(None, description="Left out, a new workspace begins")
    building_ids: list[Name] | None = Field(
        None, max_length=MAX_BUILDINGS, description="Left out, those named in the message or chosen before"
    )
    answers: dict[Name, bool | int | float | Words] | None = Field(
        None, max_length=_MOST_ENTRIES, description="By question id"
    )
    tools: dict[Name, bool] | None = Field(None, max_length=_MOST_ENTRIES, description="Switches tools on or off")
    language: Language | None = Field(None, description="Left out, that of the message")


class TurnEnd(BaseModel):
    status: Literal["done", "questions", "needs_scope"]
    questions: list[Question]
    message: str
