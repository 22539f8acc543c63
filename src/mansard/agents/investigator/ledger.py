"""One budget for a turn, across its lanes, its pauses and the processes that carry it on."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar, cast

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from pydantic import BaseModel

from mansard.agents.investigator.journal import Journal
from mansard.domain.workspaces.operations import Operation, assign
from mansard.domain.workspaces.workspace import Budget, Workspace
from mansard.runtime.failure import RunFailedError
from mansard.runtime.providers import Model
from mansard.runtime.replies import provider_failure, usable_reply
from mansard.runtime.tracing import model_call
from mansard.settings import Settings

Shape = TypeVar("Shape", bound=BaseModel)

# To compare, to write, to grade and to revise. A small budget keeps back only its share.
_CLOSING_CALLS = 4
_CLOSING_SHARE = 8


class OutOfBudgetError(RunFailedError):
    def __init__(self) -> None:
        super().__init__("turn_limit", "The turn's budget has run out")


def fresh_budget(settings: Settings) -> Budget:
    return Budget(
        max_model_calls=settings.investigation_model_calls,
        max_tool_runs=settings.investigation_tool_runs,
        max_lanes=settings.investigation_lanes,
    )


class Ledger:
    """A call is stored as spent before it is made, so a crash cannot win it back."""

    def __init__(self, journal: Journal, model: Model, settings: Settings) -> None:
        self._journal = journal
        self._model = model
        self._settings = settings

    @property
    def is_hosted(self) -> bool:
        return self._model.hosted

    @property
    def is_spent(self) -> bool:
        """For lanes, which leave the closing calls to the lead."""
        budget = self._journal.workspace.budget
        return budget.model_calls >= _for_lanes(budget) or budget.tool_runs >= budget.max_tool_runs

    async def charge_model_call(self, *, in_lane: bool = False) -> None:
        def charge(workspace: Workspace) -> list[Operation]:
            budget = workspace.budget
            if budget.model_calls >= (_for_lanes(budget) if in_lane else budget.max_model_calls):
                raise OutOfBudgetError
            return assign(budget=budget.model_copy(update={"model_calls": budget.model_calls + 1}))

        await self._journal.write(charge)

    async def charge_tool_run(self) -> None:
        def charge(workspace: Workspace) -> list[Operation]:
            budget = workspace.budget
            if budget.tool_runs >= budget.max_tool_runs:
                raise OutOfBudgetError
            return assign(budget=budget.model_copy(update={"tool_runs": budget.tool_runs + 1}))

        await self._journal.write(charge)

    async def reply_to(self, messages: Sequence[BaseMessage], ask: Callable[[], Awaitable[AIMessage]]) -> AIMessage:
        """One call that has been charged. A provider's error is put in words that hold no secret."""
        with model_call(self._model.name, messages) as (call, spent):
            try:
                call.output = reply = await ask()
            except Exception as error:
                if not self._model.hosted:
                    raise
                raise provider_failure(error, self._model.name, self._settings) from None
            if self._model.hosted:
                # The first call loads the price list.
                await asyncio.to_thread(spent.add, reply, getattr(self._model.chat, "model", None))
            return usable_reply(reply, self._model.name)

    async def ask_for(self, shape: type[Shape], instructions: str, text: str) -> Shape:
        """One structured-output call to a hosted model."""
        await self.charge_model_call()
        # The newest models reject a forced tool, which is how the default method asks for a schema.
        asking = self._model.chat.with_structured_output(shape, method="json_schema", include_raw=True)
        messages = [SystemMessage(instructions), HumanMessage(text)]
        reply: dict[str, Any] = {}

        async def ask() -> AIMessage:
            reply.update(await asking.ainvoke(messages))
            return cast(AIMessage, reply["raw"])

        await self.reply_to(messages, ask)
        if not isinstance(reply["parsed"], shape):
            raise RunFailedError("provider_error", f"{self._model.name} did not answer in the form asked for")
        return reply["parsed"]


def _for_lanes(budget: Budget) -> int:
    return budget.max_model_calls - min(_CLOSING_CALLS, budget.max_model_calls // _CLOSING_SHARE)
