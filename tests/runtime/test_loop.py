import asyncio
from pathlib import Path

from pydantic import BaseModel

from mansard.domain.access import Role
from mansard.runtime.loop import run_agent
from mansard.runtime.planner import Call, Planner
from mansard.runtime.spec import AgentSpec
from mansard.runtime.tools import Arguments, ToolContext, tool
from tests.support.scripted import script


class Number(Arguments):
    value: int


class Doubled(BaseModel):
    value: int


@tool(role=Role.VISITOR)
def double(context: ToolContext, arguments: Number) -> Doubled:
    """Double a number."""
    return Doubled(value=2 * arguments.value)


class Doubler(Planner):
    def decide(self, transcript):
        if done := transcript.results("double"):
            return done[0].error or str(done[0].result["value"])
        return [Call("double", {"value": transcript.message})]


SPEC = AgentSpec("doubler", "You double numbers.", Path(__file__).parent, (double,), lambda agency: Doubler())


def run(context, message="21", **options):
    def guard(reply, steps):
        return ["That is a lie."] if "lie" in reply else []

    return asyncio.run(run_agent(SPEC, context, message, guard=guard, **options))


def test_a_planner_runs_tools_through_the_loop(context):
    outcome = run(context, earlier=[("1", "2")])
    assert (outcome.reply, outcome.tools_used, outcome.usage.model_calls) == ("42", ["double"], 2)


def test_prefetched_evidence_saves_a_model_call(context):
    outcome = run(context, prefetch=[Call("double", {"value": 4})])
    assert (outcome.reply, outcome.usage.model_calls) == ("8", 1)


def test_bad_arguments_and_unknown_tools_are_results_for_the_model(context):
    assert "Bad arguments for double" in run(context, "many").reply
    script(context.agency, "doubler", Call("triple"), "Sorry")
    assert run(context).steps[0].error == "There is no tool named triple"


def test_a_rejected_draft_gets_one_repair(context):
    model = script(context.agency, "doubler", "a lie", "the truth")
    assert run(context).reply == "the truth"
    assert "That is a lie." in model.received[1][-1].text

    script(context.agency, "doubler", "a lie", "another lie", "the truth")
    outcome = run(context)
    assert (outcome.reply, outcome.failure.kind) == (None, "guard")


def test_a_runaway_model_stops_at_the_limit(context):
    script(context.agency, "doubler", *[Call("double", {"value": 1})] * 50)
    outcome = run(context)
    assert outcome.failure.kind == "turn_limit"
    assert outcome.usage.model_calls == context.agency.settings.turn_model_calls


def test_the_tools_of_one_reply_run_in_order_whichever_thread_is_first(context, monkeypatch):
    script(context.agency, "doubler", [Call("double", {"value": value}) for value in (1, 2, 3)], "Done")
    in_thread, waiting = asyncio.BaseEventLoop.run_in_executor, []

    async def last_in_first_out(loop, executor, work, *args):
        waiting.append(mine := object())
        for _ in range(20):
            await asyncio.sleep(0)
        while waiting[-1] is not mine:
            await asyncio.sleep(0)
        try:
            return await in_thread(loop, executor, work, *args)
        finally:
            waiting.remove(mine)

    monkeypatch.setattr(asyncio.BaseEventLoop, "run_in_executor", last_in_first_out)
    assert [step.result["value"] for step in run(context).steps] == [2, 4, 6]
