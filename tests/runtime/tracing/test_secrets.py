"""Secrets are planted wherever text can enter a trace or a log."""

import asyncio
import logging
from urllib.parse import quote

import pytest

from mansard.agents.inquiry.desk import Inquiry, answer
from mansard.domain.access import OPERATOR, Keys, Role
from mansard.redaction import Redactor
from mansard.runtime.tracing.history import History
from mansard.settings import Settings
from tests.conftest import ADMIN_KEY
from tests.support.providers import KEY, Fault, Reply, fake_provider
from tests.support.receivers import COLLECTOR_KEY, EVALIQA_KEY, SECRET_KEY

PASSWORD = 'p@ss"word/1'
DATABASE_URL = f"postgresql://mansard:{quote(PASSWORD, safe='')}@127.0.0.1/agency"


def test_no_planted_secret_reaches_a_receiver_the_stored_run_or_the_log(
    open_with, collector, langfuse, evaliqa, monkeypatch, caplog
):
    caplog.set_level(logging.DEBUG)
    with fake_provider("openai") as fake:
        receivers = collector.settings | langfuse.settings | evaliqa.settings
        agency = open_with(
            **receivers, **fake.settings, otel_capture="true", smtp_password="mail-7c41", model_retries=0
        )
        _, issued = agency.service(Keys).create(Role.STAFF, "Asha")
        secrets = [KEY, ADMIN_KEY, issued, SECRET_KEY, EVALIQA_KEY, "mail-7c41", COLLECTOR_KEY.split()[-1]]
        planted = f"MARKER https://feeds.example/?token=t0ps3cret ftp://me:0pens3same@feeds.example {' '.join(secrets)}"

        def fail(*_, **__):
            raise RuntimeError(planted)

        monkeypatch.setattr("mansard.agents.inquiry.tools._published", fail)
        calls = [("search_knowledge", f'{{"query": "{planted}", "password": "by-its-name"}}')]
        calls += [(issued, "{}"), ("get_listing", '{"listing_id": "X-1"}')]
        fake.script += [Reply(planted, calls), Fault(400, planted)]
        # Its status line quotes the key that it was sent.
        evaliqa.faults.append(503)
        result = asyncio.run(answer(agency, OPERATOR, Inquiry(inquiry=planted, conversation_id=issued)))
    evaliqa.wait_until(lambda: evaliqa.items)
    steps = agency.service(History).get(result.run_id).model_dump_json(include={"steps"})
    agency.close()
    assert "RuntimeError: MARKER" in caplog.text
    for text in (*(each.all_bytes().decode("latin-1") for each in (collector, langfuse, evaliqa)), steps, caplog.text):
        assert "MARKER" in text
        assert [secret for secret in (*secrets, "t0ps3cret", "0pens3same", "by-its-name") if secret in text] == []


@pytest.mark.parametrize("status", [400, 500])
@pytest.mark.parametrize("capture", ["true", "false"])
def test_a_providers_error_text_is_sent_only_as_content(open_with, collector, langfuse, evaliqa, capture, status):
    with fake_provider("openai") as fake:
        receivers = collector.settings | langfuse.settings | evaliqa.settings
        agency = open_with(**receivers, **fake.settings, otel_capture=capture, model_retries=0)
        fake.script.append(Fault(status, "Invalid prompt: I am Mia Brandt"))
        result = asyncio.run(answer(agency, OPERATOR, Inquiry(inquiry="Hello")))
    assert "Mia Brandt" in agency.service(History).get(result.run_id).model_dump_json()
    agency.close()
    for sent in (each.all_bytes() for each in (collector, langfuse, evaliqa)):
        assert f"(HTTP {status})".encode() in sent
        assert (b"Mia Brandt" in sent) == (capture == "true")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (f"cannot reach {DATABASE_URL}", "cannot reach postgresql://mansard:[hidden]@127.0.0.1/agency"),
        (f"wrong: {PASSWORD}", "wrong: [hidden]"),
        ('{"was": "p@ss\\"word/1"}', '{"was": "[hidden]"}'),
        ("host=db password=pw user=me", "host=db password=[hidden] user=me"),
        ("{'api_key': 'abc', 'input_tokens': 5}", "{'api_key': '[hidden]', 'input_tokens': 5}"),
        ("sftp://me:a@b@host/in", "sftp://me:[hidden]@host/in"),
        ("/feed?page=2&X-Amz-Signature=9f&apikey=k", "/feed?page=2&X-Amz-Signature=[hidden]&apikey=[hidden]"),
        ("Authorization: Bearer eyJhbGciOi.J9x_1", "Authorization: Bearer [hidden]"),
        (f"whsec_{'A' * 32} mp_{'b' * 43}", "[hidden] [hidden]"),
        ("Basic accommodation, a task-oriented-workspace-layout, the key: at http://host:80/a@b", None),
    ],
)
def test_a_secret_is_known_by_its_value_its_shape_or_its_place(text, shown):
    assert Redactor(Settings(database_url=DATABASE_URL))(text) == (shown or text)


def test_a_command_that_crashes_hides_the_secrets_in_its_traceback(cli, monkeypatch, caplog):
    def fail(*_):
        raise RuntimeError(f"{DATABASE_URL} refused {ADMIN_KEY}")

    monkeypatch.setenv("MANSARD_API_KEY", ADMIN_KEY)
    monkeypatch.setattr("mansard.agents.inquiry.desk.answer", fail)
    assert cli("ask", "Hello")[0] == 1
    assert "RuntimeError: postgresql://mansard:[hidden]@127.0.0.1/agency refused [hidden]" in caplog.text
