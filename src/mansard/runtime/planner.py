"""The base of the built-in planners: chat models that decide from the messages alone."""

import json
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from langchain_core.language_models import BaseChatModel, LangSmithParams
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolCall, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from mansard.storage.schema import new_id

# Marks a message that the guard wrote, so that it is never taken for the person's words.
GUARD = "guard"


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: dict[str, Any] = field(default_factory=dict)

    def as_tool_call(self) -> ToolCall:
        return ToolCall(name=self.tool, args=self.arguments, id=new_id("call"), type="tool_call")


@dataclass(frozen=True)
class Answered:
    """A tool call of this turn with its JSON result, or with its error."""

    tool: str
    arguments: dict[str, Any]
    result: dict[str, Any]
    error: str | None


@dataclass(frozen=True)
class Transcript:
    message: str
    earlier: list[tuple[str, str]]
    answered: list[Answered]
    repairing: bool

    @classmethod
    def of(cls, messages: Sequence[BaseMessage]) -> Self:
        exchanges: list[tuple[str, str]] = []
        calls: dict[str | None, ToolCall] = {}
        answered: list[Answered] = []
        repairing = False
        for message in messages:
            if isinstance(message, HumanMessage):
                repairing = message.name == GUARD
                if not repairing:
                    exchanges.append((message.text, ""))
                    answered = []
            elif isinstance(message, AIMessage):
                calls |= {call["id"]: call for call in message.tool_calls}
                if exchanges and not message.tool_calls:
                    exchanges[-1] = (exchanges[-1][0], message.text)
            elif isinstance(message, ToolMessage):
                # A library's own tool, such as the todo list, answers in prose.
                result = json.loads(message.text) if message.text.startswith("{") else {"text": message.text}
                call = calls[message.tool_call_id]
                error = result.get("error", message.text) if message.status == "error" else None
                answered.append(Answered(call["name"], call["args"], {} if error else result, error))
        return cls(exchanges[-1][0], exchanges[:-1], answered, repairing)

    def results(self, tool: str) -> list[Answered]:
        return [step for step in self.answered if step.tool == tool]


class Planner(BaseChatModel):
    @abstractmethod
    def decide(self, transcript: Transcript) -> str | list[Call]:
        """The reply, or the tools to call next."""

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: Any = None,
        **kwargs: Any,
    ) -> ChatResult:
        decision = self.decide(Transcript.of(messages))
        if isinstance(decision, str):
            message = AIMessage(decision)
        else:
            message = AIMessage("", tool_calls=[call.as_tool_call() for call in decision])
        return ChatResult(generations=[ChatGeneration(message=message)])

    def bind_tools(self, tools: Sequence[Any], **kwargs: Any) -> Self:
        return self

    @property
    def _llm_type(self) -> str:
        return "builtin"

    def _get_ls_params(self, stop: list[str] | None = None, **kwargs: Any) -> LangSmithParams:
        return LangSmithParams(ls_provider="builtin", ls_model_name="builtin", ls_model_type="chat")
