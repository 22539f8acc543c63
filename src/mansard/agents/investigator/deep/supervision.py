"""What the lead and the lanes share: the turn that they belong to, and the gate on each of their calls."""

import asyncio
import json
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse, ToolCallRequest
from langchain_core.messages import AIMessage, SystemMessage, ToolMessage
from langchain_core.tools import BaseTool
from langgraph.errors import GraphBubbleUp
from langgraph.types import Command
from pydantic import BaseModel, ValidationError

from mansard.agents.investigator.actions import Actions
from mansard.agents.investigator.deep.right_of_way import RightOfWay
from mansard.agents.investigator.journal import Journal
from mansard.agents.investigator.ledger import Ledger
from mansard.domain.workspaces.citing import faults_of
from mansard.domain.workspaces.digest import digest_result
from mansard.domain.workspaces.jobs import result_before
from mansard.domain.workspaces.workspace import Result, Unchecked, Workspace
from mansard.errors import BadInputError, describe_invalid
from mansard.runtime.offering import offered_tool
from mansard.runtime.tools import ToolContext
from mansard.runtime.tracing import tool_call

Given = TypeVar("Given", bound=BaseModel)
ToolReply = ToolMessage | Command[Any]
RunTool = Callable[[ToolCallRequest], Awaitable[ToolReply]]


@dataclass
class Investigation:
    context: ToolContext
    journal: Journal
    ledger: Ledger
    actions: Actions
    lead_prompt: str
    lane_prompt: str
    free_lanes: asyncio.Semaphore
    right_of_way: RightOfWay
    locks: dict[str, asyncio.Lock] = field(default_factory=lambda: defaultdict(asyncio.Lock))

    @property
    def workspace(self) -> Workspace:
        return self.journal.workspace


class Supervisor(AgentMiddleware[AgentState[Any], Investigation]):
    """Charges each model call, offers only the tools of the turn, and makes a bad call a result the model reads."""

    in_lane = False

    @abstractmethod
    def offered(self, workspace: Workspace) -> list[BaseTool]: ...

    @abstractmethod
    async def call(self, turn: Investigation, request: ToolCallRequest, run: RunTool) -> ToolReply | Mapping[str, Any]:
        """The tool's result, as JSON unless the library made the message."""

    async def awrap_model_call(
        self,
        request: ModelRequest[Investigation],
        handler: Callable[[ModelRequest[Investigation]], Awaitable[ModelResponse[Any]]],
    ) -> ModelResponse[Any]:
        turn = request.runtime.context
        await turn.ledger.charge_model_call(in_lane=self.in_lane)
        prompt = SystemMessage(turn.lane_prompt if self.in_lane else turn.lead_prompt)
        request = request.override(system_message=prompt, tools=[*self.offered(turn.workspace)])

        async def ask() -> AIMessage:
            return cast(AIMessage, (await handler(request)).result[0])

        return ModelResponse([await turn.ledger.reply_to([prompt, *request.messages], ask)])

    async def awrap_tool_call(self, request: ToolCallRequest, handler: RunTool) -> ToolReply:
        call = request.tool_call
        try:
            reply = await self._traced(request, handler)
        except BadInputError as error:
            text = json.dumps({"error": str(error)}, ensure_ascii=False)
            return ToolMessage(text, tool_call_id=call["id"], name=call["name"], status="error")
        if isinstance(reply, Mapping):
            return ToolMessage(json.dumps(reply, ensure_ascii=False), tool_call_id=call["id"], name=call["name"])
        return reply

    async def _traced(self, request: ToolCallRequest, handler: RunTool) -> ToolReply | Mapping[str, Any]:
        turn = cast(Investigation, request.runtime.context)
        with tool_call(request.tool_call, [tool.name for tool in self.offered(turn.workspace)]) as traced:
            try:
                reply = await self.call(turn, request, handler)
            except GraphBubbleUp:
                traced.outcome = "asked"
                raise
            traced.output = dict(reply) if isinstance(reply, Mapping) else None
        return reply


def described(name: str, description: str, arguments: type[BaseModel]) -> BaseTool:
    return offered_tool(name, description, arguments.model_json_schema())


def parsed(arguments: type[Given], request: ToolCallRequest) -> Given:
    try:
        return arguments.model_validate(request.tool_call["args"])
    except ValidationError as error:
        raise BadInputError(f"Bad arguments. {describe_invalid(error)}") from error


def require_sound(workspace: Workspace, text: str) -> None:
    """For a model's words that a person will read."""
    if faults := faults_of(workspace, text):
        raise BadInputError(" ".join(faults))


def told(workspace: Workspace, outcome: Result | Unchecked) -> dict[str, Any]:
    """What a model learns of a job. An error's own words may hold figures, so it gets only the kind."""
    if isinstance(outcome, Unchecked):
        return {"tool": outcome.tool, "not_run": outcome.reason, "advice": "This is final. The person will be told why"}
    before = None
    if outcome.before_id:
        before = result_before(workspace, workspace.subject(outcome.building_id), outcome.tool)
    return digest_result(outcome, before).model_dump(exclude_none=True)
