"""Each request is one trace, as a collector gets it and as the database keeps it."""

import asyncio
import json
from threading import Event

import pytest
from opentelemetry.semconv._incubating.attributes import gen_ai_attributes as gen_ai
from opentelemetry.semconv._incubating.attributes import session_attributes, user_attributes

from mansard.agents.inquiry.desk import Inquiry, answer
from mansard.agents.investigator.tools.panoramas import panorama_read
from mansard.api.app import create_app
from mansard.demo.portals import load_portals
from mansard.domain.access import OPERATOR, Keys, Role
from mansard.domain.buildings.store import Buildings
from mansard.domain.buildings.store.panoramas import Panoramas
from mansard.runtime.planner import Call
from mansard.runtime.tools import ToolContext
from mansard.runtime.tracing import agent_run, called_from, span
from mansard.runtime.tracing.conventions import COST
from mansard.runtime.tracing.history import History
from mansard.settings import Settings
from tests.api.test_inquiries import RENT, inquire
from tests.api.test_workspaces import events_of
from tests.conftest import ADMIN_KEY
from tests.mcp.test_server import over_http
from tests.support.flat import flat, picture
from tests.support.intake import OFFICE
from tests.support.investigator import WIDEN, flats
from tests.support.providers import CACHED_TOKENS, OUTPUT_TOKENS, Reply, fake_provider
from tests.support.scripted import script
from tests.support.server import serving
from tests.support.small_agency import stock

TRACE_ID, PARENT_ID = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"
SAMPLED, UNSAMPLED = (f"00-{TRACE_ID}-{PARENT_ID}-0{flag}" for flag in (1, 0))


def paths(spans):
    """Each span's name after those above it. It fails unless they make one tree in one trace."""
    by_id = {each.id: each for each in spans}
    assert len({each.trace_id for each in spans}) == 1
    assert [each for each in spans if each.parent_id not in by_id] == spans[:1]

    def path(each):
        return f"{path(by_id[each.parent_id])} > {each.name}" if each.parent_id in by_id else each.name

    return [path(each) for each in spans]


def test_an_inquiry_with_a_hosted_model_has_its_tokens_and_cost_in_the_conventions(open_with, collector):
    with fake_provider("openai") as fake:
        fake.script += [Reply("The rent is €1 [HH-1001#price]."), Reply(RENT)]
        agency = open_with(**collector.settings, **fake.settings, otel_capture="true", otel_service_name="desk")
        stock(agency)
        result = asyncio.run(answer(agency, OPERATOR, Inquiry(inquiry="Rent of HH-1001?")))
    (spans,) = collector.traces(1)
    steps = ["execute_tool get_listing", "execute_tool search_knowledge", *["chat gpt-4o-mini", "guard"] * 2]
    assert paths(spans) == ["invoke_agent inquiry", *(f"invoke_agent inquiry > {step}" for step in steps)]
    root, tool, _, call, held_back, _, _ = (each.attributes for each in spans)
    assert call[gen_ai.GEN_AI_PROVIDER_NAME] == gen_ai.GenAiProviderNameValues.OPENAI.value
    assert call[gen_ai.GEN_AI_USAGE_OUTPUT_TOKENS] == OUTPUT_TOKENS
    assert call[gen_ai.GEN_AI_USAGE_CACHE_READ_INPUT_TOKENS] == CACHED_TOKENS
    assert root[gen_ai.GEN_AI_USAGE_INPUT_TOKENS] == result.usage.input_tokens
    assert root[COST] == 2 * call[COST] == result.usage.cost_usd > 0
    assert (held_back["error.type"], "error.type" in root, spans[0].resource["service.name"]) == (
        "guard",
        False,
        "desk",
    )
    assert json.loads(tool[gen_ai.GEN_AI_TOOL_CALL_ARGUMENTS]) == {"listing_id": "HH-1001"}
    assert json.loads(root[gen_ai.GEN_AI_OUTPUT_MESSAGES])[0]["parts"] == [{"type": "text", "content": RENT}]
    roles = [message["role"] for message in json.loads(call[gen_ai.GEN_AI_INPUT_MESSAGES])]
    assert roles == ["system", "user", "assistant", "tool", "tool"]

    known = {value for name, value in vars(gen_ai).items() if name.startswith("GEN_AI_")}
    operations = {None, *(operation.value for operation in gen_ai.GenAiOperationNameValues)}
    for attributes in (each.attributes for each in spans):
        assert {name for name in attributes if name.startswith("gen_ai.")} <= {*known, COST}
        assert attributes.get(gen_ai.GEN_AI_OPERATION_NAME) in operations
        assert attributes[gen_ai.GEN_AI_CONVERSATION_ID] == result.conversation_id
        assert attributes[session_attributes.SESSION_ID] == result.conversation_id
        assert attributes[user_attributes.USER_ID] == "operator"

    stored = agency.service(History).get(result.run_id)
    assert (stored.trace_id, stored.usage.cost_usd, stored.usage.model_calls) == (spans[0].trace_id, root[COST], 2)
    assert [step.id for step in stored.steps] == [each.id for each in spans]


def test_a_failed_turn_keeps_its_cause_and_the_ticket_that_code_filed(api, traced, collector):
    script(traced, "inquiry", Call("my name is Asha Rao"), TimeoutError())
    _, result = inquire(api, inquiry="Is there parking?")
    (spans,) = collector.traces(1)
    ends = [(each.name, each.attributes["mansard.outcome"]) for each in spans]
    assert ends == [
        ("invoke_agent inquiry", "timeout"),
        ("chat test", "ok"),
        ("execute_tool unknown_tool", "refused"),
        ("chat test", "timeout"),
        ("execute_tool hand_off_to_human", "ok"),
    ]
    assert "did not answer within" in spans[0].wire.status.message
    stored = api.get(f"/api/runs/{result['run_id']}").text
    assert not any(said in stored or said.encode() in collector.all_bytes() for said in ("parking", "Asha"))


def test_a_chat_message_its_confirmation_and_a_market_question_are_one_trace_each(api, traced, collector):
    chat = api.post("/api/chats").json()["id"]
    said = api.post(f"/api/chats/{chat}/messages", json={"text": OFFICE}).json()
    agreed = api.post(f"/api/chats/{chat}/messages", json={"text": "yes"}).json()
    load_portals(traced)
    question = {"question": "Statistics", "urls": ["https://kiezmiete.example/"]}
    asked = api.post("/ask", json=question, headers={"X-User-Id": "analyst-7"})

    message, confirmation, market = collector.traces(3)
    run_ids = [spans[0].attributes["mansard.run.id"] for spans in (market, confirmation, message)]
    assert run_ids == [asked.headers["X-Run-Id"], agreed["run_id"], said["run_id"]]
    assert run_ids == [run["id"] for run in api.get("/api/runs").json()]
    assert {"invoke_agent intake > chat builtin", "invoke_agent intake > guard"} <= set(paths(message))
    assert paths(confirmation) == ["invoke_agent intake", "invoke_agent intake > execute_tool create_listing"]
    tools = [each.attributes["gen_ai.tool.name"] for each in market if each.name.startswith("execute_tool")]
    assert (paths(market)[0], tools) == ("invoke_agent market", asked.json()["tools_used"])
    assert {each.attributes["user.id"] for each in market} == {"analyst-7"}


def test_an_investigation_holds_its_lanes_and_a_pause_is_no_error(api, traced, collector):
    first = events_of(api.post("/api/agent/turn", json={"message": WIDEN, "building_ids": flats(traced, 2)}))
    answers = {question["id"]: True for question in first[-1].data["questions"]}
    resumed = api.post("/api/tools/agent_turn", json={"workspace_id": first[0].data["workspace_id"]})
    events_of(api.post("/api/agent/turn", json={"workspace_id": resumed.json()["workspace_id"], "answers": answers}))

    paused, as_tool, finished = collector.traces(3)
    lane = "invoke_agent investigator > execute_tool task > invoke_agent lane"
    assert paths(paused).count(f"{lane} > execute_tool plan_edit") == 2
    assert paths(as_tool)[:2] == ["execute_tool agent_turn", "execute_tool agent_turn > invoke_agent investigator"]
    assert paths(finished).count(lane) == 2
    assert {f"{lane} > chat builtin", f"{lane} > execute_tool door_widths"} <= set(paths(finished))
    assert paths(finished)[-1] == "invoke_agent investigator > guard"
    assert [each.name for each in paused + finished if "error.type" in each.attributes] == []
    runs = api.get("/api/runs").json()
    assert [(run["outcome"], run["tool"]) for run in runs] == [("answered", None), ("asked", None), ("asked", None)]


def test_pictures_read_side_by_side_belong_to_their_tool_call_and_are_not_sent(open_with, collector):
    with fake_provider("openai") as fake:
        fake.script += [Reply('{"observations": []}')] * 2
        agency = open_with(**collector.settings, **fake.settings, otel_capture="true")
        (building,) = agency.service(Buildings).add(OPERATOR, [flat()])
        for room in ("bathroom", "kitchen"):
            agency.service(Panoramas).add(OPERATOR, building, picture(), room)
        panorama_read.call(ToolContext(agency, OPERATOR, "c"), {"building_id": building})
    (spans,) = collector.traces(1)
    assert paths(spans)[1:] == ["execute_tool panorama_read > chat gpt-4o-mini"] * 2
    (run,) = agency.service(History).latest()
    assert (run.agent, run.tool, run.usage.output_tokens) == ("investigator", "panorama_read", 2 * OUTPUT_TOKENS)
    assert b"/9j/" not in collector.all_bytes()


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_each_mcp_call_is_its_own_trace_below_the_span_that_it_names(traced, collector, mode):
    async def call(url):
        opening = {"X-API-Key": ADMIN_KEY, "traceparent": f"00-{'a' * 32}-{'b' * 16}-01"}
        async with over_http(url, opening, mode=mode) as client:
            await client.call_tool("search_listings", {}, meta={"traceparent": SAMPLED})
            await client.call_tool("get_listing", {"listing_id": "none"})

    with serving(create_app(traced)) as url:
        asyncio.run(call(url))
    (found,), (refused,) = collector.traces(2)
    assert (found.name, found.trace_id, found.parent_id) == ("execute_tool search_listings", TRACE_ID, PARENT_ID)
    assert (refused.trace_id, refused.attributes["error.type"]) == ("a" * 32, "refused")


def test_a_command_reads_its_receivers_from_dot_env_and_sends_before_it_ends(
    cli, collector, evaliqa, tmp_path, monkeypatch
):
    lines = [
        f"OTEL_EXPORTER_OTLP_TRACES_ENDPOINT={collector.url}/v1/traces",
        f"OTEL_EXPORTER_OTLP_HEADERS={collector.settings['otel_headers']}",
        "OTEL_EXPORTER_OTLP_COMPRESSION=gzip",
        "OTEL_RESOURCE_ATTRIBUTES=deployment.environment.name=on%20trial",
        "OTEL_TRACES_EXPORTER=otlp,console",
        "TRACING_ENABLED=true",
        f"TRACING_URL={evaliqa.settings['evaliqa_address']}",
        f"TRACING_API_KEY={evaliqa.settings['evaliqa_api_key']}",
    ]
    (tmp_path / ".env").write_text("\n".join(lines))
    monkeypatch.setitem(Settings.model_config, "env_file", tmp_path / ".env")
    code, out, err = cli("ask", "Hello", "--json")
    root, run_id = collector.items[0], json.loads(out)["run_id"]
    assert (code, root.attributes["mansard.run.id"], evaliqa.items[0]["trace"]["input"]) == (0, run_id, "Hello")
    assert (root.resource["deployment.environment.name"], root.resource["service.name"]) == ("on trial", "mansard")
    assert collector.requests[0][0]["Content-Encoding"] == "gzip"
    assert '{"name": "invoke_agent inquiry"' in err


def test_only_a_secret_key_may_name_the_trace_the_user_or_the_sampling(api, traced, collector):
    visitor, key = traced.service(Keys).create(Role.VISITOR, "Site")
    posing = {"X-API-Key": key, "X-User-Id": "the-director"}
    for headers in ({"traceparent": UNSAMPLED}, {"traceparent": SAMPLED}, *[posing | {"traceparent": UNSAMPLED}] * 2):
        assert api.post("/api/tools/search_listings", json={}, headers=headers).status_code == 200

    (joined,), *public = collector.traces(3)
    assert (joined.trace_id, joined.parent_id) == (TRACE_ID, PARENT_ID)
    assert len({TRACE_ID, *(root.trace_id for (root,) in public)}) == 3
    for (root,) in public:
        assert (root.parent_id, root.attributes["user.id"]) == ("", visitor.key_id)
        assert [link.trace_id.hex() for link in root.wire.links] == [TRACE_ID]
    # Sampling and shared trace ids are a matter for the receivers alone.
    assert len(api.get("/api/runs").json()) == 4


def test_a_malformed_traceparent_is_ignored(agency, context):
    zeros = (f"00-{'0' * 32}-{PARENT_ID}-01", f"00-{TRACE_ID}-{'0' * 16}-01")
    malformed = ["", "x", SAMPLED.upper(), f"{SAMPLED}-more", f"ff{SAMPLED[2:]}", SAMPLED[:-1], *zeros]
    for traceparent in (*malformed, f"01{SAMPLED[2:]}-more"):
        with called_from(traceparent), agent_run(context, "inquiry"):
            pass
    *ignored, newer = [run.trace_id for run in reversed(agency.service(History).latest())]
    assert (len({*ignored} - {TRACE_ID, "0" * 32}), newer) == (len(malformed), TRACE_ID)


def test_a_cancelled_run_is_kept_without_waiting_for_the_thread_that_it_left(agency, context):
    entered, released = Event(), Event()

    def slow():
        with span("tool", "slow"):
            entered.set()
            released.wait()

    async def work():
        async with agent_run(context, "inquiry"):
            await asyncio.to_thread(slow)

    async def cancel():
        task = asyncio.create_task(work())
        await asyncio.to_thread(entered.wait)
        task.cancel()
        await asyncio.wait([task])
        released.set()

    asyncio.run(cancel())
    (run,) = agency.service(History).latest()
    assert [step.outcome for step in agency.service(History).get(run.id).steps] == ["cancelled"] * 2
