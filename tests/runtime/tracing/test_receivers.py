"""What each receiver gets, and what happens when it does not answer."""

import json
import os
import socket
import ssl
import subprocess
import sys

import pytest
import trustme

from mansard.domain.access import OPERATOR
from mansard.errors import BadInputError
from mansard.runtime.tools import ToolContext
from mansard.runtime.tracing import agent_run, delivery, exports, tool_run
from mansard.runtime.tracing.content import LONGEST_LIST, LONGEST_TEXT
from mansard.runtime.tracing.exports import Exports
from mansard.runtime.tracing.history import History
from mansard.settings import load_settings
from tests.runtime.tracing.turns import QUESTION, REPLY, take_a_turn
from tests.support.receivers import HANG, Collector, receiving

COLLECTOR = {"OTEL_EXPORTER_OTLP_ENDPOINT": "http://127.0.0.1:1/base/"}
LANGFUSE = {"LANGFUSE_PUBLIC_KEY": "pk", "LANGFUSE_SECRET_KEY": "sk", "LANGFUSE_HOST": "http://127.0.0.1:2"}
EVALIQA = {"TRACING_ENABLED": "True", "TRACING_URL": "http://127.0.0.1:3/in"}
TO_COLLECTOR, TO_LANGFUSE = "http://127.0.0.1:1/base/v1/traces", "http://127.0.0.1:2/api/public/otel/v1/traces"


def run_often(agency, times):
    for _ in range(times):
        with agent_run(ToolContext(agency, OPERATOR, "c"), "inquiry"):
            pass


def warnings_in(caplog):
    return [record.message for record in caplog.records if record.name == delivery.log.name]


def test_three_receivers_at_once_each_get_their_own_form_and_only_their_own_key(
    open_with, collector, langfuse, evaliqa
):
    agency = open_with(**collector.settings, **langfuse.settings, **evaliqa.settings, langfuse_environment="trial")
    take_a_turn(agency)
    (root, call, tool, guard), (sent,) = langfuse.traces(1)[0], collector.traces(1)
    assert [each.id for each in sent] == [root.id, call.id, tool.id, guard.id]
    types = [each.attributes["langfuse.observation.type"] for each in (root, call, tool, guard)]
    assert types == ["agent", "generation", "tool", "guardrail"]
    tokens = {"input": 100, "input_cache_read": 2000, "input_cache_creation": 400, "output": 50}
    assert json.loads(call.attributes["langfuse.observation.usage_details"]) == tokens
    assert json.loads(call.attributes["langfuse.observation.cost_details"]) == {"total": 0.25}
    assert [name for name in root.attributes if "usage" in name or "cost" in name] == []
    named = [root.attributes[name] for name in ("session.id", "user.id", "langfuse.environment")]
    assert named == ["conversation", "operator", "trial"]
    assert (langfuse.requests[0][0]["x-api-key"], collector.requests[0][0]["Authorization"]) == (None, None)

    evaliqa.wait_until(lambda: evaliqa.items)
    (payload,) = evaliqa.items
    trace = payload["trace"]
    assert (payload["project"], trace["input"], trace["output"]) == ("lettings", QUESTION, REPLY)
    assert (trace["tools_called"], trace["session_id"], trace["model"]) == (["get_listing"], "conversation", "claude")
    assert (trace["total_tokens"], trace["cached_tokens"], trace["cost_usd"]) == (2550, 2000, 0.25)
    children = trace["spans"][0]["children"]
    assert [child["span_type"] for child in children] == ["llm_call", "tool_call", "evaluation"]
    assert children[1]["output"] == {"price": 1450}


@pytest.mark.parametrize(
    ("capture", "reads"),
    [(None, [False, False, True]), ("SPAN_ONLY", [True, True, True]), ("false", [False, False, False])],
)
def test_words_are_sent_on_the_opt_in_or_to_be_evaluated(open_with, collector, langfuse, evaliqa, capture, reads):
    agency = open_with(**collector.settings, **langfuse.settings, **evaliqa.settings, otel_capture=capture)
    take_a_turn(agency)
    agency.close()
    for words in (QUESTION, REPLY, "HH-1001"):
        assert [words.encode() in each.all_bytes() for each in (collector, langfuse, evaliqa)] == reads
    assert all(each.items for each in (collector, langfuse, evaliqa))


def test_long_and_broken_content_is_cut_and_stays_json(open_with, collector):
    agency = open_with(**collector.settings, otel_capture="true")
    arguments = {"text": "\ud800" + "x" * 10**5, "rows": list(range(1000)), "ratio": float("nan")}
    with tool_run(ToolContext(agency, OPERATOR, ""), "market", "echo", arguments):
        pass
    sent = json.loads(collector.traces(1)[0][0].attributes["gen_ai.tool.call.arguments"])
    assert (len(sent["text"]), sent["rows"][LONGEST_LIST:], sent["ratio"]) == (LONGEST_TEXT + 5, ["[cut]"], None)


@pytest.mark.parametrize(("sampler", "ratio", "sent"), [("always_off", 1, {0}), ("traceidratio", 0.5, range(1, 60))])
def test_a_sampler_thins_what_is_sent_and_not_what_is_stored(open_with, collector, sampler, ratio, sent):
    agency = open_with(**collector.settings, otel_sampler=sampler, otel_sampler_ratio=ratio)
    run_often(agency, 60)
    assert len(agency.service(History).latest(limit=100)) == 60
    agency.close()
    assert len(collector.items) in sent


@pytest.mark.parametrize(
    ("environment", "addresses"),
    [
        ({"OTEL_SERVICE_NAME": "x", "OTEL_EXPORTER_OTLP_PROTOCOL": "grpc", "TRACING_ENABLED": "true"}, []),
        (COLLECTOR | LANGFUSE | EVALIQA, [TO_COLLECTOR, TO_LANGFUSE, EVALIQA["TRACING_URL"]]),
        (COLLECTOR | LANGFUSE | {"OTEL_SDK_DISABLED": "TRUE"}, []),
        (COLLECTOR | LANGFUSE | {"OTEL_TRACES_EXPORTER": "none"}, [TO_LANGFUSE]),
        (COLLECTOR | {"OTEL_EXPORTER_OTLP_TRACES_ENDPOINT": "http://127.0.0.1:4/"}, ["http://127.0.0.1:4/"]),
        (LANGFUSE | {"LANGFUSE_BASE_URL": "http://127.0.0.1:5"}, ["http://127.0.0.1:5/api/public/otel/v1/traces"]),
        (LANGFUSE | {"LANGFUSE_TRACING_ENABLED": "false"}, []),
        ({"TRACING_URL": EVALIQA["TRACING_URL"]}, []),
        ({"OTEL_SDK_DISABLED": "true", "OTEL_TRACES_SAMPLER": "xray", "TRACING_URL": "jaeger:6831"}, []),
        (EVALIQA | {"TRACING_SINK": "file"}, []),
    ],
)
def test_the_settings_choose_the_receivers(monkeypatch, environment, addresses):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    settings = load_settings()
    assert [*filter(None, (settings.collector_url, settings.langfuse_url, settings.evaliqa_url))] == addresses


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("OTEL_EXPORTER_OTLP_PROTOCOL", "grpc", "not installed. Set it to http/protobuf"),
        ("OTEL_EXPORTER_OTLP_TRACES_PROTOCOL", "http/json", "not installed"),
        ("OTEL_TRACES_EXPORTER", "zipkin", "Use otlp or console"),
        ("OTEL_EXPORTER_OTLP_ENDPOINT", "user:hunter22@collector:4318", "must look like https://"),
        ("OTEL_EXPORTER_OTLP_HEADERS", "Authorization: Bearer hunter22", "name=value"),
        ("OTEL_TRACES_SAMPLER", "xray", "parentbased_traceidratio"),
        ("OTEL_TRACES_SAMPLER_ARG", "50", "less than or equal to 1"),
        ("LANGFUSE_SECRET_KEY", "hunter22", "needs both"),
        ("TRACING_API_KEY", "hunter22\nX: y", "no key has"),
    ],
)
def test_a_setting_that_cannot_work_is_named_and_its_secret_is_not(monkeypatch, name, value, advice):
    for pair in (*COLLECTOR.items(), *EVALIQA.items(), (name, value)):
        monkeypatch.setenv(*pair)
    with pytest.raises(BadInputError, match=advice) as refused:
        load_settings()
    assert name in str(refused.value)
    assert "hunter22" not in str(refused.value)


def test_unconfigured_a_run_loads_no_exporter_and_the_libraries_report_to_nobody(settings):
    program = """
import os, sys
from mansard.cli.console import open_agency
from mansard.domain.access import OPERATOR
from mansard.runtime.tools import ToolContext
from mansard.runtime.tracing import agent_run
import mansard.inference.store
with open_agency() as agency, agent_run(ToolContext(agency, OPERATOR, ""), "inquiry"):
    pass
print([name for name in sys.modules if name.startswith(("opentelemetry", "onnxruntime", "huggingface_hub"))])
from huggingface_hub.constants import HF_HUB_DISABLE_TELEMETRY
print(HF_HUB_DISABLE_TELEMETRY, os.environ["ORT_DISABLE_TELEMETRY"])
"""
    environment = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name}
    printed = subprocess.run(
        [sys.executable, "-c", program], env=environment, cwd=settings.home, capture_output=True, text=True
    )
    assert printed.stdout.splitlines() == ["[]", "True 1"], printed.stderr


def test_a_hanging_collector_holds_up_no_run_no_other_receiver_and_no_exit(
    open_with, collector, evaliqa, monkeypatch, caplog
):
    monkeypatch.setattr(delivery, "QUEUE_BYTES", 20_000)
    collector.faults.append(HANG)
    agency = open_with(**collector.settings, **evaliqa.settings)
    run_often(agency, 1)
    collector.wait_until(lambda: collector.requests)
    for number in range(2, 52):
        run_often(agency, 1)
        evaliqa.wait_until(lambda number=number: len(evaliqa.items) == number)
    stuck = agency.service(Exports).deliveries[0]
    assert (stuck.waiting_bytes <= 20_000, stuck.lost) == (True, 31)

    monkeypatch.setattr(exports, "CLOSING_SECONDS", 0.01)
    agency.close()
    assert len(collector.requests) == 1
    assert [message for message in warnings_in(caplog) if "collector" in message] == [
        "The OpenTelemetry collector is not getting traces: it does not keep up. Lost so far: 1",
        "The OpenTelemetry collector did not answer in time. Traces left unsent: 20",
    ]
    collector.released.set()
    collector.traces(19)


def test_a_dead_collector_gets_one_line_in_the_log(open_with, caplog):
    # Bound and not listening, so that it refuses and nobody else can take the port.
    with socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        agency = open_with(otel_endpoint=f"http://127.0.0.1:{dead.getsockname()[1]}")
        run_often(agency, 30)
        agency.close()
    assert agency.service(Exports).deliveries[0].lost == 30
    assert warnings_in(caplog) == [
        "The OpenTelemetry collector is not getting traces: it could not be reached (ConnectError)"
    ]


def test_a_busy_receiver_is_tried_again_and_a_refusal_is_not(open_with, evaliqa, caplog):
    evaliqa.faults += [401, 503, 429]
    run_often(open_with(**evaliqa.settings), 2)
    evaliqa.wait_until(lambda: evaliqa.items)
    refused, *repeats = [body for _, body in evaliqa.requests]
    assert (len(repeats), len({refused, *repeats})) == (3, 2)
    assert warnings_in(caplog) == ["EvaliQA is not getting traces: it answered HTTP 401"]


def test_a_collector_behind_its_own_authority_is_trusted_only_by_that_setting(open_with, tmp_path, caplog):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with receiving(Collector, context) as collector:
        for trust in ({}, {"otel_certificate": tmp_path / "ca.pem"}):
            agency = open_with(**collector.settings, **trust)
            run_often(agency, 1)
            agency.close()
    assert (len(collector.items), len(warnings_in(caplog))) == (1, 1)
    (tmp_path / "ca.pem").write_text("no certificate")
    with pytest.raises(BadInputError, match="PEM"):
        run_often(open_with(**collector.settings, otel_certificate=tmp_path / "ca.pem"), 1)
