"""A tool is declared once; the agents, MCP and HTTP are adapters over that declaration."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, TypeVar, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError

from mansard.concurrency.places import Places
from mansard.domain.access import Caller, Role
from mansard.domain.agency import Agency
from mansard.domain.capacity import Capacity
from mansard.errors import BadInputError, ForbiddenError, NotFoundError, describe_invalid
from mansard.runtime.tracing import tool_run
from mansard.storage.attempts import stable_id


class Arguments(BaseModel):
    """Base of every tool's arguments: a misspelt name is an error, not a dropped criterion."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


# What a client may call its conversation in a header.
CONVERSATION_ID = r"^[!-~]{0,128}$"

Args = TypeVar("Args", bound=Arguments)
Result = TypeVar("Result", bound=BaseModel)


@dataclass(frozen=True)
class ToolContext:
    """What a tool knows that no model can choose."""

    agency: Agency
    caller: Caller
    conversation_id: str
    # The name that an inquirer gave, which goes on their tickets without a model reading it.
    inquirer_name: str | None = field(default=None, kw_only=True)


def default_conversation(caller: Caller) -> str:
    """For a call that names no conversation. Strangers share visitor and guest keys, so theirs share nothing."""
    return "" if caller.may(Role.BROKER) else stable_id("conversation")


@dataclass(frozen=True)
class Approval(Generic[Args]):
    """How an adapter obtains a person's approval. The tool itself refuses to act until it is granted."""

    describe: Callable[[ToolContext, Args], str]
    grant: Callable[[ToolContext, Args], None]
    link: Callable[[ToolContext, Args], str]


@dataclass(frozen=True)
class Pause(Generic[Result]):
    """For a tool that learns only as it runs what needs approving. It returns, and an adapter may then resume it."""

    # A handle to resume with, and the text of each open approval by its id.
    waits_for: Callable[[Result], tuple[str, dict[str, str]]]
    resume: Callable[[ToolContext, str, Mapping[str, bool]], Result]


class ToolDescription(BaseModel):
    name: str
    description: str
    role: Role
    writes: bool
    needs_approval: bool
    input_schema: dict[str, Any]
    output_schema: dict[str, Any]


@dataclass(frozen=True)
class Tool(Generic[Args, Result]):
    name: str
    description: str
    arguments: type[Args]
    result: type[Result]
    function: Callable[[ToolContext, Args], Result]
    role: Role
    writes: bool
    always_on_mcp: bool
    approval: Approval[Args] | None
    shared_as: str | None = None
    pause: Pause[Result] | None = None
    heavy: bool = False
    resumable: bool = False

    @property
    def shared(self) -> "Tool[Args, Result]":
        """As MCP and HTTP offer it, beside the tools of every other agent."""
        return replace(self, name=self.shared_as) if self.shared_as else self

    @property
    def agent(self) -> str:
        """The agent in whose package it is declared, and which bears the cost of a direct call."""
        return self.function.__module__.removeprefix("mansard.agents.").partition(".")[0]

    @cached_property
    def described(self) -> ToolDescription:
        return ToolDescription(
            name=self.name,
            description=self.description,
            role=self.role,
            writes=self.writes,
            needs_approval=self.approval is not None,
            input_schema=self.arguments.model_json_schema(),
            output_schema=self.result.model_json_schema(mode="serialization", by_alias=False),
        )

    def places(self, agency: Agency) -> Places:
        """Where a call over MCP or HTTP counts. An agent's own calls are part of its turn."""
        capacity = agency.service(Capacity)
        return capacity.heavy if self.heavy else capacity.turns

    def parse(self, arguments: Mapping[str, Any]) -> Args:
        try:
            return self.arguments.model_validate(arguments)
        except ValidationError as error:
            raise BadInputError(f"Bad arguments for {self.name}. {describe_invalid(error)}") from error

    def admit(self, context: ToolContext) -> None:
        context.caller.require(self.role)
        if self.writes and context.agency.settings.read_only:
            raise ForbiddenError("Mansard is read-only (MANSARD_READ_ONLY), so nothing was saved")

    def call(self, context: ToolContext, arguments: Mapping[str, Any]) -> Result:
        with tool_run(context, self.agent, self.name, arguments) as traced:
            self.admit(context)
            traced.output = result = self.function(context, self.parse(arguments))
        return result


def tool(
    *,
    role: Role,
    writes: bool = False,
    always_on_mcp: bool = False,
    approval: Approval[Any] | None = None,
    shared_as: str | None = None,
    description: str | None = None,
    pause: Pause[Any] | None = None,
    heavy: bool = False,
    resumable: bool = False,
) -> Callable[[Callable[[ToolContext, Args], Result]], Tool[Args, Result]]:
    """Declare `function(context, arguments)` as a tool. Its docstring, or `description`, is what a model reads.

    `shared_as` is its name outside its own agent, where another agent's tool has the function's name.
    A `heavy` tool may compute or wait for seconds. A `resumable` one may run again after a crash: each of its writes
    is an `Effect`, or harmless to repeat.
    """

    def declare(function: Callable[[ToolContext, Args], Result]) -> Tool[Args, Result]:
        _, arguments, result = get_type_hints(function).values()
        told = description or inspect.cleandoc(function.__doc__ or "")
        name = function.__name__
        return Tool(
            name,
            told,
            arguments,
            result,
            function,
            role,
            writes,
            always_on_mcp,
            approval,
            shared_as,
            pause,
            heavy,
            resumable,
        )

    return declare


AnyTool = Tool[Any, Any]


class Registry:
    def __init__(self, tools: Iterable[AnyTool]) -> None:
        self._tools: dict[str, AnyTool] = {}
        for declared in tools:
            if self._tools.setdefault(declared.name, declared) is not declared:
                raise ValueError(f"Two tools are named {declared.name}")

    def __iter__(self) -> Iterator[AnyTool]:
        return iter(self._tools.values())

    def __getitem__(self, name: str) -> AnyTool:
        if name not in self._tools:
            raise NotFoundError(f"There is no tool named {name}")
        return self._tools[name]
