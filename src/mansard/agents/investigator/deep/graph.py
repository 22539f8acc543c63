"""Assembles the deep agent, once for each model."""

from typing import Any

from deepagents import CompiledSubAgent, create_deep_agent
from deepagents.middleware.filesystem import FilesystemMiddleware
from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware, TodoListMiddleware

from mansard.agents.investigator.deep.checkpoints import Saver
from mansard.agents.investigator.deep.lane import LaneSupervisor
from mansard.agents.investigator.deep.lead import LANE_AGENT, LeadSupervisor
from mansard.agents.investigator.deep.supervision import Investigation
from mansard.domain.agency import Agency
from mansard.runtime.loop import prompt_caching
from mansard.runtime.providers import Model


class _NoSummaries(AgentMiddleware[Any, Any]):
    """Takes the place of deepagents' summariser, whose model calls no ledger would see."""

    @property
    def name(self) -> str:
        return "SummarizationMiddleware"


class Graphs:
    def __init__(self, agency: Agency) -> None:
        self._built: tuple[Model, Any] | None = None

    def of(self, model: Model, saver: Saver) -> Any:
        if self._built is None or self._built[0] is not model:
            self._built = (model, _build(model))
        return self._built[1].copy({"checkpointer": saver})


def _build(model: Model) -> Any:
    lane = create_agent(model.chat, middleware=[LaneSupervisor(), *prompt_caching(model)], context_schema=Investigation)
    middleware: list[Any] = [
        # deepagents insists on a file system. No model is offered it, so nothing may be moved there.
        FilesystemMiddleware(
            tools=["read_file"], tool_token_limit_before_evict=None, human_message_token_limit_before_evict=None
        ),
        _NoSummaries(),
        LeadSupervisor(),
        TodoListMiddleware(system_prompt="The person watches your todo list, so write it in their language."),
    ]
    return create_deep_agent(
        model.chat,
        middleware=middleware,
        subagents=[CompiledSubAgent(name=LANE_AGENT, description="Checks one lane's buildings", runnable=lane)],
        context_schema=Investigation,
        name="investigator",
    )
