from contextlib import suppress

from mansard.runtime.failure import RunFailedError
from mansard.runtime.tracing import agent_run, model_call, span


def spend(context, agent="inquiry", *, cost_usd, input_tokens=0):
    """Records a run of one model call."""
    with agent_run(context, agent), model_call("scripted:test", []) as (_, spent):
        spent.cost_usd, spent.input_tokens = cost_usd, input_tokens


def record_a_failed_turn(context):
    """With a step of each kind. It costs $0.0125."""
    with suppress(RunFailedError), agent_run(context, "market"):
        with model_call("openai:gpt-4o-mini", []) as (_, spent):
            spent.input_tokens, spent.output_tokens, spent.cost_usd = 2100, 50, 0.0125
        with span("tool", "extract_offers"), span("step", "read_page"):
            pass
        with span("guard", "guard") as guarding:
            guarding.judge(["A figure is not in the record."])
        with model_call("openai:gpt-4o-mini", []):
            raise RunFailedError("provider_error", "openai:gpt-4o-mini is overloaded (HTTP 529)")
