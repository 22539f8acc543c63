"""One budget for a turn, across its lanes, its pauses and the processes that carry it on."""

import asyncio
from collections.abc import Awaitable
from typing import Any, TypeVar

from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from pydantic import BaseModel

from mansard.agents.investigator.journal import Journal
from mansard.domain.workspaces.operations import Operation, assign
from mansard.domain.workspaces.workspace import Budget, Workspace
from mansard.runtime.providers import Model
from mansard.runtime.replies import provider_failure, usable_reply
from mansard.runtime.run import RunFailedError
from mansard.runtime.usage import Usage
from mansard.settings import Settings

Reply = TypeVar("Reply")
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
        self.usage = Usage(model=model.name)
        self._journal = journal
        self._model = model
        self._settings = settings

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
        self.usage.model_calls += 1

    async def charge_tool_run(self) -> None:
        def charge(workspace: Workspace) -> list[Operation]:
            budget = workspace.budget
            if budget.tool_runs >= budget.max_tool_runs:
                raise OutOfBudgetError
            return assign(budget=budget.model_copy(update={"tool_runs": budget.tool_runs + 1}))

        await self._journal.write(charge)

    async def answered(self, call: Awaitable[Reply]) -> Reply:
        """A provider's error, in words that hold no secret."""
        try:
            return await call
        except Exception as error:
            if not self._model.hosted:
                raise
            raise provider_failure(error, self._model.name, self._settings) from None

    async def counted(self, reply: AIMessage) -> AIMessage:
        if self._model.hosted:
            # The first call loads the price list. In a thread, two lanes would add to the sums at once.
            spent = Usage(model=self._model.name)
            await asyncio.to_thread(spent.add, reply, getattr(self._model.chat, "model", None))
            self.usage.include(spent)
        return usable_reply(reply, self._model.name)

    async def ask_for(self, shape: type[Shape], instructions: str, text: str) -> Shape:
        """One structured-output call to a hosted model."""
        await self.charge_model_call()
        # The newest models reject a forced tool, which is how the default method asks for a schema.
        asking = self._model.chat.with_structured_output(shape, method="json_schema", include_raw=True)
        reply: Any = await self.answered(asking.ainvoke([SystemMessage(instructions), HumanMessage(text)]))
        await self.counted(reply["raw"])
        if not isinstance(reply["parsed"], shape):
            raise RunFailedError("provider_error", f"{self._model.name} did not answer in the form asked for")
        return reply["parsed"]


def _for_lanes(budget: Budget) -> int:
    return budget.max_model_calls - min(_CLOSING_CALLS, budget.max_model_calls // _CLOSING_SHARE)
