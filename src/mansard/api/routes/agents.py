"""What each agent is told, what it can do and what it has cost."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from mansard.agents import all_agents
from mansard.api.auth import Staff, TheAgency
from mansard.runtime.spec import Skill
from mansard.runtime.tools import ToolDescription
from mansard.runtime.usage import ConversationSpending, Spending, spending_by_conversation, total_spending

router = APIRouter(tags=["agents"])

_NOTE = "The prompt and its skills steer hosted models only. The built-in planner follows code and data files."


class AgentDescription(BaseModel):
    name: str
    model: str
    hosted: bool
    note: str
    skills: list[Skill]
    prompt: str = Field(description="The system prompt, exactly as a hosted model receives it")
    tools: list[ToolDescription]
    total: Spending
    conversations: list[ConversationSpending] = Field(description="The latest first")


@router.get("/api/agents")
def list_agents(
    agency: TheAgency, caller: Staff, conversations: Annotated[int, Query(ge=0, le=1000)] = 50
) -> list[AgentDescription]:
    settings = agency.settings
    return [
        AgentDescription(
            name=spec.name,
            model=settings.model_for(spec.name),
            hosted=settings.model_for(spec.name) != "builtin",
            note=_NOTE,
            skills=spec.skills(settings),
            prompt=spec.prompt(settings),
            tools=[tool.described for tool in spec.tools],
            total=total_spending(agency, spec.name),
            conversations=spending_by_conversation(agency, spec.name, conversations),
        )
        for spec in all_agents()
    ]
