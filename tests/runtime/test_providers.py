"""Each provider's real client, against a fake on loopback."""

import asyncio
import json
from contextlib import ExitStack, closing

import genai_prices
import pytest

from mansard.agents import registry
from mansard.domain.access import OPERATOR
from mansard.domain.agency import Agency
from mansard.errors import BadInputError
from mansard.runtime.bedrock import bedrock_id
from mansard.runtime.loop import run_agent
from mansard.runtime.planner import Call
from mansard.runtime.providers import hosted_model
from mansard.runtime.spec import AgentSpec
from mansard.runtime.tools import ToolContext
from mansard.settings import Settings
from tests.runtime.test_loop import SPEC, run
from tests.support import providers as wire
from tests.support.providers import HANG_UP, KEY, SILENCE, WEB_PAGE, Fault, Reply, fake_provider

CLAUDES = ["anthropic:claude-opus-5-5", "bedrock:claude-opus-5-5"]
GPT = "openai:gpt-4o-mini"
DOUBLE = Reply(calls=[("double", '{"value": 21}')])
every_provider = pytest.mark.parametrize("model", [*CLAUDES, GPT])


@pytest.fixture
def hosted(settings):
    """A context whose model is a fake playing the given steps, and that fake."""
    with ExitStack() as stack:

        def start(model, *steps, **options):
            fake = stack.enter_context(fake_provider(model.partition(":")[0]))
            fake.script += steps
            chosen = Settings(home=settings.home, model=model, **{"model_retries": 0, **fake.settings, **options})
            return ToolContext(stack.enter_context(closing(Agency(chosen))), OPERATOR, "conversation"), fake

        yield start


@every_provider
def test_a_tool_loop_with_history_prefetch_and_a_repair(hosted, model):
    twice = Reply("Let me see.", [("double", '{"value": 21}'), ("double", '{"value": "many"}')])
    context, fake = hosted(model, twice, Reply("a lie"), Reply("42"))
    outcome = run(context, earlier=[("1", "2"), ("3", "")], prefetch=[Call("double", {"value": 4})])
    assert (outcome.failure, outcome.reply) == (None, "42")
    assert [step.result for step in outcome.steps] == [{"value": 8}, {"value": 42}, None]
    assert "You double numbers." in json.dumps(fake.received[0])
    assert "That is a lie." in json.dumps(fake.received[2]["messages"][-1])


@every_provider
def test_an_empty_reply_is_asked_for_again(hosted, model):
    context, _ = hosted(model, DOUBLE, Reply(""), Reply("42"))
    assert run(context).reply == "42"


@every_provider
def test_one_model_serves_turns_on_separate_event_loops(hosted, model):
    context, _ = hosted(model, Reply("one"), Reply("two"))
    assert [run(context).reply, run(context).reply] == ["one", "two"]


@every_provider
def test_the_provider_accepts_every_shipped_tool(hosted, model):
    context, fake = hosted(model, Reply("Hello"))
    spec = AgentSpec("all", "Help.", SPEC.skills_folder, tuple(registry()), SPEC.planner)
    outcome = asyncio.run(run_agent(spec, context, "Hi", guard=lambda *_: []))
    assert (outcome.failure, len(fake.received[0].get("tools", []))) == (None, len(spec.tools))


@pytest.mark.parametrize(
    ("model", "provider", "priced_as", "written"),
    [
        (CLAUDES[0], "anthropic", "claude-opus-5-5", wire.WRITTEN_TOKENS),
        (CLAUDES[1], "aws", "us.anthropic.claude-opus-5-5", wire.WRITTEN_TOKENS),
        (GPT, "openai", "gpt-4o-mini", 0),
    ],
)
def test_usage_and_cost_count_cached_tokens(hosted, model, provider, priced_as, written):
    context, _ = hosted(model, DOUBLE, Reply("42"))
    usage = run(context).usage
    tokens = {
        "input_tokens": 2 * (wire.FRESH_TOKENS + wire.CACHED_TOKENS + written),
        "output_tokens": 2 * wire.OUTPUT_TOKENS,
        "cache_read_tokens": 2 * wire.CACHED_TOKENS,
        "cache_write_tokens": 2 * written,
    }
    assert usage.model_dump(include=set(tokens)) == tokens
    price = genai_prices.calc_price(genai_prices.Usage(**tokens), priced_as, provider_id=provider).total_price
    assert 0 < usage.cost_usd == pytest.approx(float(price))


@pytest.mark.parametrize("model", CLAUDES)
def test_claude_gets_cache_marks_effort_and_its_thinking_back(hosted, model):
    context, fake = hosted(model, DOUBLE, Reply("42"), anthropic_effort="low")
    assert run(context).reply == "42"
    for body in fake.received:
        assert "cache_control" in body["system"][-1] and "cache_control" in body["tools"][-1]
        assert "cache_control" in body or "cache_control" in body["messages"][-1]["content"][-1]
        assert body["output_config"] == {"effort": "low"}
    assert fake.received[1]["messages"][1]["content"][0]["signature"] == "signed"


@pytest.mark.parametrize(
    ("model", "temperature"),
    [
        ("anthropic:claude-haiku-4-5", 0),
        ("bedrock:claude-haiku-4-5", 0),
        ("anthropic:claude-sonnet-5-5", None),
        ("bedrock:claude-sonnet-5-5", None),
        (GPT, 0),
        ("openai:o3", None),
    ],
)
def test_options_go_only_to_models_that_take_them(hosted, model, temperature):
    context, fake = hosted(model, Reply("42"), anthropic_effort="high")
    assert run(context).failure is None
    assert fake.received[0].get("temperature") == temperature


@pytest.mark.parametrize(
    ("name", "region", "expected"),
    [
        ("claude-opus-5-5", "eu-central-1", "eu.anthropic.claude-opus-5-5"),
        ("claude-opus-5-5", "ap-south-1", "global.anthropic.claude-opus-5-5"),
        ("claude-haiku-4-5", "us-west-2", "us.anthropic.claude-haiku-4-5-20251001-v1:0"),
        ("global.anthropic.claude-opus-5-5", "eu-west-1", "global.anthropic.claude-opus-5-5"),
    ],
)
def test_bedrock_ids(name, region, expected):
    assert bedrock_id(name, region) == expected


def test_a_compatible_server_needs_no_key_and_has_no_price(hosted):
    context, fake = hosted("openai:our-own-llama", DOUBLE, Reply("42"), openai_api_key=None)
    fake.key = None
    outcome = run(context)
    assert (outcome.reply, outcome.usage.cost_usd) == ("42", None)


@pytest.mark.parametrize("arguments", ['{"value": 2', "value=21"])
def test_malformed_arguments_are_an_error_that_the_model_can_mend(hosted, arguments):
    context, _ = hosted(GPT, Reply(calls=[("double", arguments)]), DOUBLE, Reply("42"))
    outcome = run(context)
    assert (outcome.failure, outcome.reply) == (None, "42")
    assert "not a valid JSON object" in outcome.steps[0].error


def test_arguments_that_are_json_but_no_object_end_the_run(hosted):
    context, _ = hosted(GPT, Reply(calls=[("double", "[21]")]))
    assert "no readable reply" in run(context).failure.detail


@every_provider
def test_a_passing_fault_is_retried(hosted, model):
    context, _ = hosted(model, Fault(429), Fault(503), Reply("42"), model_retries=2)
    assert run(context).reply == "42"


@every_provider
@pytest.mark.parametrize(
    ("step", "kind", "reason"),
    [
        (Fault(429), "provider_error", "rate limit or quota (HTTP 429)"),
        (Fault(500, f"Bad luck for {KEY}"), "provider_error", "failed (HTTP 500): Bad luck for [hidden]"),
        (HANG_UP, "provider_error", "could not be reached"),
        (WEB_PAGE, "provider_error", "no readable reply"),
        (Reply("The rent is 1", DOUBLE.calls, ending="cut"), "token_limit", "cut off"),
        (Reply(ending="refused"), "provider_error", "refused"),
    ],
    ids=["429", "500", "hang-up", "web-page", "cut", "refused"],
)
def test_a_failure_names_its_reason(hosted, caplog, model, step, kind, reason):
    context, _ = hosted(model, step)
    outcome = run(context)
    assert (outcome.reply, outcome.steps, outcome.failure.kind) == (None, [], kind)
    assert reason in outcome.failure.detail
    assert KEY not in outcome.failure.detail + caplog.text


def test_a_servers_error_that_quotes_its_model_is_kept_from_people(hosted):
    context, _ = hosted(GPT, Fault(500, "Failed to parse input at pos 22: The rent is 900"))
    assert run(context).failure.for_people == f"{GPT} failed (HTTP 500)"


@every_provider
def test_a_wrong_key_is_named_and_not_quoted(hosted, model):
    context, fake = hosted(model)
    fake.key = "another"
    assert run(context).failure.detail == f"{model} rejected the key (HTTP 401)"


@every_provider
@pytest.mark.parametrize("limit", ["model_timeout", "turn_timeout"])
def test_silence_is_a_timeout(hosted, model, limit):
    context, _ = hosted(model, SILENCE, **{limit: 0.1})
    assert run(context).failure.kind == "timeout"


@pytest.mark.parametrize(
    ("name", "options", "named"),
    [
        ("gpt-4o", {}, "Unknown model"),
        ("anthropic:", {}, "Unknown model"),
        (CLAUDES[0], {}, "ANTHROPIC_API_KEY"),
        (CLAUDES[1], {}, "AWS_BEARER_TOKEN_BEDROCK"),
        (GPT, {}, "OPENAI_API_KEY or OPENAI_BASE_URL"),
        (GPT, {"openai_base_url": "127.0.0.1:8080"}, "OPENAI_BASE_URL must look like"),
        (GPT, {"openai_api_key": "“pasted”"}, "a character that no key has"),
        ("anthropic:claude-opus-4-5", {"anthropic_api_key": KEY, "anthropic_effort": "max"}, "ANTHROPIC_EFFORT"),
    ],
)
def test_a_bad_setting_is_named(name, options, named):
    with pytest.raises(BadInputError, match=named):
        hosted_model(name, Settings(**options))
