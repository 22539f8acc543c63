from langchain_core.messages import AIMessage, HumanMessage

from mansard.domain.access import OPERATOR
from mansard.runtime.tools import ToolContext
from mansard.runtime.tracing import agent_run, model_call, span

QUESTION, REPLY = "What is the rent of HH-1001?", "It is 1,450 euros."


def take_a_turn(agency):
    """The spans of a turn, without the cost of running one."""
    with agent_run(ToolContext(agency, OPERATOR, "conversation"), "inquiry", QUESTION) as turn:
        with model_call("anthropic:claude", [HumanMessage(QUESTION)]) as (call, spent):
            spent.input_tokens, spent.cache_read_tokens, spent.cache_write_tokens = 2500, 2000, 400
            call.output, spent.output_tokens, spent.cost_usd = AIMessage(REPLY), 50, 0.25
        with span("tool", "get_listing", {"listing_id": "HH-1001"}) as tool:
            tool.output = {"price": 1450}
        with span("guard", "guard", REPLY) as guard:
            guard.judge([])
        turn.output = REPLY
