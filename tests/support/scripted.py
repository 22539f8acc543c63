from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from mansard.runtime.planner import Call
from mansard.runtime.providers import Model, Models


class ScriptedModel(BaseChatModel):
    """Stands in for a hosted model. Each step is a reply, a Call or list of them, an error to raise,
    or a function of the messages that gives one of these."""

    script: list
    received: list = []  # noqa: RUF012 - pydantic copies defaults

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        self.received.append(messages)
        step = self.script.pop(0)
        if callable(step):
            step = step(messages)
        if isinstance(step, Exception):
            raise step
        if isinstance(step, str):
            step = AIMessage(step)
        elif not isinstance(step, AIMessage):
            step = AIMessage("", tool_calls=[c.as_tool_call() for c in ([step] if isinstance(step, Call) else step)])
        return ChatResult(generations=[ChatGeneration(message=step)])

    def bind_tools(self, tools, **kwargs):
        return self

    @property
    def _llm_type(self):
        return "scripted"


def script(agency, agent, *steps):
    model = ScriptedModel(script=list(steps))
    agency.service(Models).use(agent, Model("scripted:test", model))
    return model
