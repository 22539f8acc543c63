"""The loop that every agent runs, with a built-in planner or a hosted model alike."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextvars import Context
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any, cast

from langchain.agents import create_agent
from langchain.agents.middleware import (
    AgentMiddleware,
    AgentState,
    ModelRequest,
    ModelResponse,
    ToolCallRequest,
)
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, SystemMessage, ToolMessage
from langsmith import set_runtime_overrides

from mansard.domain.agency import Agency
from mansard.errors import OutageError
from mansard.runtime.failure import RunFailedError
from mansard.runtime.offering import offered_tool
from mansard.runtime.planner import GUARD, Call, Planner
from mansard.runtime.providers import Model
from mansard.runtime.replies import provider_failure, usable_reply
from mansard.runtime.run import Emit, Run, Step, discard
from mansard.runtime.spec import AgentSpec
from mansard.runtime.spending import model_for
from mansard.runtime.tools import ToolContext
from mansard.runtime.tracing import agent_run, model_call, span
from mansard.runtime.usage import Usage

log = logging.getLogger(__name__)

# Gives what is wrong with a draft reply, in words that the model can act on. Empty means that it may be sent.
Guard = Callable[[str, Sequence[Step]], list[str]]


async def _in_place(_: object, context: Context, work: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    return context.run(work, *args, **kwargs)


# LangChain has LangSmith note each model call and tool call from a thread, even with its tracing off. The calls of one
# reply would come back from their threads in any order, and a tool could run before the one whose result it needs.
set_runtime_overrides(aio_to_thread=_in_place)


@dataclass
class Outcome:
    """`reply` is set once the guard has passed it; otherwise `failure` says why there is none."""

    steps: list[Step]
    usage: Usage
    reply: str | None = None
    failure: RunFailedError | None = None
    rejected: list[list[str]] = field(default_factory=list)

    @property
    def tools_used(self) -> list[str]:
        return [step.tool for step in self.steps]


async def run_agent(
    spec: AgentSpec,
    context: ToolContext,
    message: str,
    *,
    guard: Guard,
    hosted_guard: Guard | None = None,
    earlier: Sequence[tuple[str, str]] = (),
    prefetch: Sequence[Call] = (),
    emit: Emit = discard,
) -> Outcome:
    """Answer one message. `prefetch` runs before the first model call, as if the model had asked for it.

    A hosted model's draft must pass `hosted_guard` too."""
    async with agent_run(context, spec.name, message) as traced:
        outcome = await _outcome(spec, context, message, guard, hosted_guard, earlier, prefetch, emit)
        traced.output = outcome.reply
        if outcome.failure:
            traced.fail(outcome.failure)
    return outcome


async def _outcome(
    spec: AgentSpec,
    context: ToolContext,
    message: str,
    guard: Guard,
    hosted_guard: Guard | None,
    earlier: Sequence[tuple[str, str]],
    prefetch: Sequence[Call],
    emit: Emit,
) -> Outcome:
    started = perf_counter()
    model = await asyncio.to_thread(model_for, context, spec)
    guards = [guard, hosted_guard] if hosted_guard and model.hosted else [guard]
    run = Run(spec, context, Usage(model=model.name), emit)
    outcome = Outcome(run.steps, run.usage)
    messages: list[AnyMessage] = []
    for said, replied in earlier:
        messages += [HumanMessage(said), AIMessage(replied)]
    messages.append(HumanMessage(message))
    limit = context.agency.settings.turn_timeout
    try:
        async with asyncio.timeout(limit):
            if calls := [call.as_tool_call() for call in prefetch]:
                messages += [AIMessage("", tool_calls=calls), *[await run.call_tool(call) for call in calls]]
            outcome.reply = await _guarded_reply(run, model, messages, guards, outcome.rejected)
    except RunFailedError as failure:
        outcome.failure = failure
        if failure.kind != "guard":
            log.warning("The %s agent gave no reply: %s", spec.name, failure.detail)
    except TimeoutError:
        outcome.failure = RunFailedError("timeout", f"No reply within {limit:g} seconds")
    except OutageError:
        raise
    except Exception as error:
        log.exception("The %s agent failed", spec.name)
        outcome.failure = RunFailedError("internal_error", type(error).__name__)
    run.usage.latency_ms = round((perf_counter() - started) * 1000, 1)
    return outcome


async def _guarded_reply(
    run: Run, model: Model, messages: list[AnyMessage], guards: Sequence[Guard], rejected: list[list[str]]
) -> str:
    graph = await run.context.agency.service(_Graphs).of(run.spec, model)
    while True:
        messages = (await graph.ainvoke({"messages": messages}, context=run))["messages"]
        draft: str = messages[-1].text.strip()
        with span("guard", "guard", draft) as guarding:
            faults = await asyncio.to_thread(_faults, guards, draft, run.steps)
            guarding.judge(faults)
        await run.emit("guard", {"passed": not faults, "faults": faults})
        if not faults:
            return draft
        rejected.append(faults)
        if len(rejected) > 1:
            raise RunFailedError("guard", " ".join(faults), "Its drafts were not borne out by the record")
        repair = "\n".join(["Your reply was not sent. Write it again without these faults:", *faults])
        messages = [*(messages if draft else messages[:-1]), HumanMessage(repair, name=GUARD)]


def _faults(guards: Sequence[Guard], draft: str, steps: Sequence[Step]) -> list[str]:
    if not draft or draft.endswith(":"):
        return ["The reply breaks off." if draft else "The reply is empty."]
    return [fault for guard in guards for fault in guard(draft, steps)]


class _Supervisor(AgentMiddleware[AgentState[Any], Run]):
    """Puts every model call and tool call through the run that it belongs to."""

    async def awrap_model_call(
        self,
        request: ModelRequest[Run],
        handler: Callable[[ModelRequest[Run]], Awaitable[ModelResponse[Any]]],
    ) -> ModelResponse[Any]:
        run = request.runtime.context
        run.admit_model_call()
        if isinstance(request.model, Planner):
            with model_call("builtin", request.messages) as (call, _):
                response = await handler(request)
                call.output = response.result[0]
            return response
        settings = run.context.agency.settings
        prompt = SystemMessage(await asyncio.to_thread(run.spec.prompt, settings))
        with model_call(run.usage.model, [prompt, *request.messages]) as (call, spent):
            try:
                response = await handler(request.override(system_message=prompt))
            except Exception as error:
                raise provider_failure(error, run.usage.model, settings) from None
            call.output = reply = cast(AIMessage, response.result[0])
            # The first call loads the price list.
            await asyncio.to_thread(spent.add, reply, getattr(request.model, "model", None))
            run.usage.include(spent)
            return ModelResponse([usable_reply(reply, run.usage.model)])

    async def awrap_tool_call(self, request: ToolCallRequest, handler: object) -> ToolMessage:
        run: Any = request.runtime.context
        message: ToolMessage = await run.call_tool(request.tool_call)
        return message


class _Graphs:
    def __init__(self, agency: Agency) -> None:
        self._graphs: dict[tuple[str, bool], tuple[Model, Any]] = {}

    async def of(self, spec: AgentSpec, model: Model) -> Any:
        return self._built(spec, model) or await asyncio.to_thread(self._build, spec, model)

    def _built(self, spec: AgentSpec, model: Model) -> Any:
        built_for, graph = self._graphs.get((spec.name, model.hosted), (None, None))
        return graph if built_for is model else None

    def _build(self, spec: AgentSpec, model: Model) -> Any:
        if graph := self._built(spec, model):  # By a turn that stood before this one in the queue.
            return graph
        tools = [offered_tool(tool.name, tool.description, tool.described.input_schema) for tool in spec.tools]
        middleware = [_Supervisor(), *prompt_caching(model)]
        graph = create_agent(model.chat, tools, middleware=middleware, context_schema=Run, name=spec.name)
        self._graphs[spec.name, model.hosted] = (model, graph)
        return graph


def prompt_caching(model: Model) -> list[AgentMiddleware[Any, Any]]:
    """Claude caches only up to marks: the tools, the prompt and the conversation so far. OpenAI needs none."""
    if not model.name.startswith(("anthropic:", "bedrock:")):
        return []
    from langchain_anthropic.middleware import AnthropicPromptCachingMiddleware

    return [AnthropicPromptCachingMiddleware(unsupported_model_behavior="ignore")]
