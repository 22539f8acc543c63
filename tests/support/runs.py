from mansard.runtime.tracing import agent_run, model_call


def spend(context, agent="inquiry", *, cost_usd, input_tokens=0):
    """Records a run of one model call."""
    with agent_run(context, agent), model_call("scripted:test", []) as (_, spent):
        spent.cost_usd, spent.input_tokens = cost_usd, input_tokens
