"""`mansard doctor` finds each fault, names its remedy, changes nothing and gives no secret away."""

import json
import os
import secrets
import shutil
import socket
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import psycopg
import pytest
from sqlalchemy import make_url

from mansard.doctor import examination, machine
from mansard.doctor.configuration import check_settings
from mansard.doctor.database import check_database
from mansard.doctor.services import check_mail, check_providers, check_tracing
from mansard.domain.agency import Agency
from mansard.inference.store import ModelStore
from mansard.redaction import Redactor
from mansard.settings import Settings
from mansard.storage.database import Database
from mansard.storage.migrate import changing_schema, upgrade
from tests.support.databases import scratch_postgres
from tests.support.post import mail_server, webhook_receiver
from tests.support.providers import KEY, WEB_PAGE, Fault, Reply, fake_provider


@pytest.fixture(autouse=True)
def own_machine(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("MANSARD_TEST_") and name != "MANSARD_TEST_POSTGRES"]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("MANSARD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**11))


@pytest.fixture
def env_file(tmp_path, monkeypatch):
    monkeypatch.setitem(Settings.model_config, "env_file", tmp_path / ".env")
    return tmp_path / ".env"


@pytest.fixture
def closed_port():
    """Bound and not listening, so that it refuses and nobody else can take it."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def said(findings, status):
    return [f"{found.detail} | {found.fix}" for found in findings if found.status == status]


def only(findings, status):
    (text,) = said(findings, status)
    return text


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("home", ["home", "not/made/yet"])
def test_a_sound_installation_passes_and_is_not_changed(cli, tmp_path, monkeypatch, home):
    monkeypatch.setenv("MANSARD_HOME", str(tmp_path / home))
    before = files_in(tmp_path)
    code, output, _ = cli("doctor", "--json")
    report = json.loads(output)
    assert (code, report["ok"], files_in(tmp_path)) == (0, True, before)
    assert {check["check"] for check in report["checks"]} == {"settings", *examination.CHECKS}


def test_it_goes_on_after_faults_and_prints_no_secret(cli, env_file, closed_port, monkeypatch):
    def broken(settings):
        raise RuntimeError("hunter2")

    monkeypatch.setitem(examination.CHECKS, "disk", broken)
    with fake_provider("openai") as fake:
        fake.script.append(Fault(500, f"No such key as {KEY}"))
        env_file.write_text(
            f"MANSARD_DATABASE_URL=postgresql://mansard:hunter2@127.0.0.1:{closed_port}/mansard\n"
            f"OPENAI_API_KEY={KEY}\nOPENAI_BASE_URL={fake.settings['openai_base_url']}\n"
            "MANSARD_KEEP_DAYS=hunter2\nMANSARD_SMTP_PASSWORD hunter2\n"
        )
        code, output, error = cli("doctor")
    failed = [line.split()[1] for line in output.splitlines() if line.startswith("failed")]
    assert (code, failed) == (1, ["settings", "settings", "database", "disk", "provider"])
    assert "No traces leave" in output
    assert "hunter2" not in output + error and KEY not in output + error


@pytest.mark.parametrize(
    ("written", "status", "expected"),
    [
        ("MANSARD_DATABSE_URL=x", "failed", "Did you mean MANSARD_DATABASE_URL?"),
        ("MANSRAD_MODEL=builtin", "failed", "Did you mean MANSARD_MODEL?"),
        ("ANTROPIC_API_KEY=x", "warning", "Did you mean ANTHROPIC_API_KEY?"),
        ("MANSARD_COLOUR=red", "warning", "MANSARD_COLOUR is not a setting"),
        ("# Models\n\nMANSARD_MODEL='builtin", "failed", "Line 3 of .env is not read"),
        ("MANSARD_MODEL=a\nMANSARD_MODEL=b", "warning", "Line 2 of .env sets MANSARD_MODEL again"),
        ("MANSARD_RETRIEVAL=full", "warning", "MANSARD_RETRIEVAL in the environment overrides"),
        ("MANSARD_KEEP_DAYS=-1", "failed", "MANSARD_KEEP_DAYS: Input should be greater"),
        ("ANTHROPIC_EFFORT=huge", "failed", "ANTHROPIC_EFFORT: Input should be"),
        ("MANSARD_SMTP_HOST=mail.example", "failed", "needs the sender's address"),
        ("LANGFUSE_PUBLIC_KEY=pk", "failed", "Langfuse needs both"),
        ("MANSARD_PUBLIC_URL=desk.example", "failed", "is not a site's address"),
        ("MANSARD_PUBLIC_URL=http://desk.example", "warning", "plain HTTP"),
        ("MANSARD_API_KEY=admin", "warning", "short enough to guess"),
    ],
)
def test_a_fault_in_the_settings_is_named_and_the_rest_are_kept(env_file, written, status, expected):
    env_file.touch(0o600)
    env_file.write_text(f"{written}\nMANSARD_TURN_TOKENS=7\nPOSTGRES_PASSWORD=other\n")
    settings, findings = check_settings()
    assert any(expected in text for text in said(findings, status))
    assert settings.turn_tokens == 7


def test_the_environment_and_the_file_itself_are_checked(env_file, cli, monkeypatch):
    monkeypatch.setenv("MANSARD_OFLINE", "true")
    env_file.write_text(f"MANSARD_API_KEY={KEY}")
    env_file.chmod(0o644)
    findings = check_settings()[1]
    assert "MANSARD_OFFLINE?" in only(findings, "failed")
    assert any("chmod 600" in text for text in said(findings, "warning"))
    env_file.write_text("MANSARD_MODEL=builtin", "utf-16")
    assert "it is not UTF-8" in said(check_settings()[1], "failed")[0]
    assert cli("export", "listings")[::2] == (2, "Error: The file .env is not UTF-8. Save it in that encoding\n")


def test_an_old_newer_damaged_or_unwritable_file_is_told_apart(tmp_path, monkeypatch):
    settings, path = Settings(home=tmp_path), tmp_path / "mansard.db"
    with closing(Database(settings)) as db, changing_schema(db) as connection:
        upgrade(connection, "01")
    whole = path.read_bytes()
    assert "has schema 01" in only(check_database(settings), "warning")
    assert path.read_bytes() == whole
    with monkeypatch.context() as patch:
        # Root may write anything.
        patch.setattr(os, "access", lambda place, mode: place.exists() and (place, mode) != (path, os.W_OK))
        assert f"{path} cannot be written" in only(check_database(settings), "failed")
    path.write_bytes(whole[:-4096] + b"\xff" * 4096)
    assert "mansard restore" in only(check_database(settings), "failed")
    path.write_bytes(whole)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    assert only(check_database(settings), "failed").endswith("| Upgrade Mansard")


def test_an_unescaped_password_is_not_quoted_as_a_host(closed_port):
    told = only(
        check_database(Settings(database_url=f"postgresql://me:my@hunter2@127.0.0.1:{closed_port}/db")), "failed"
    )
    assert "%40" in told and "hunter2" not in told


def test_a_database_role_is_not_hidden_as_a_secret(closed_port):
    hide = Redactor(Settings(database_url=f"postgresql://mansard@127.0.0.1:{closed_port}/mansard"))
    assert hide("Run: mansard index") == "Run: mansard index"


def test_postgres_is_checked_for_pgvector_and_rights():
    role = f"mansard_role_{secrets.token_hex(6)}"
    with scratch_postgres() as url, psycopg.connect(url, autocommit=True) as admin:

        def findings(options=""):
            address = make_url(url).update_query_dict({"options": options}).render_as_string(hide_password=False)
            return list(check_database(Settings(database_url=address)))

        assert not said(findings(), "failed")
        assert admin.execute("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'").fetchone() == (0,)
        assert "read-only" in only(findings("-c default_transaction_read_only=on"), "failed")
        admin.execute(f"CREATE ROLE {role}")
        try:
            admin.execute("REVOKE CREATE ON SCHEMA public FROM PUBLIC")
            assert "may not create tables" in said(findings(f"-c role={role}"), "failed")[-1]
            Agency(Settings(database_url=url)).close()
            assert [found.status for found in findings()] == ["ok", "ok"]
            admin.execute(f"GRANT CREATE ON SCHEMA public TO {role}")
            admin.execute(f"GRANT SELECT ON ALL TABLES IN SCHEMA public TO {role}")
            assert "may not write the table" in only(findings(f"-c role={role}"), "failed")
        finally:
            admin.execute(f"DROP OWNED BY {role}")
            admin.execute(f"DROP ROLE {role}")


@pytest.mark.parametrize(("free", "status"), [(10**7, "failed"), (10**9, "warning"), (10**10, "ok")])
def test_free_disk(settings, monkeypatch, free, status):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    assert "GB free" in only(machine.check_disk(settings), status)


def test_missing_and_broken_models_and_extras(monkeypatch):
    monkeypatch.setattr(machine, "find_spec", lambda module: module == "ifcopenshell")
    settings = Settings(retrieval="no-rerank")
    assert 'pip install ".[voice]"' in only(machine.check_extras(settings), "warning")
    assert "mansard index" in only(machine.check_local_models(settings), "warning")
    (folder := ModelStore(settings.cache)._folder(settings.embedding_model)).mkdir(parents=True)
    assert f"delete {folder}" in only(machine.check_local_models(settings), "failed")


@pytest.mark.parametrize("provider", ["anthropic", "bedrock", "openai"])
def test_a_provider_is_called_once_for_all_its_agents(provider):
    with fake_provider(provider) as fake:
        settings = Settings(market_model="builtin", **fake.settings)
        fake.script += [Reply("OK"), Fault(404), WEB_PAGE]
        hosted, builtin = said(check_providers(settings), "ok")
        assert hosted.startswith(f"inquiry, intake, investigator, vision: {provider}:") and len(fake.received) == 1
        assert builtin.startswith("market: the built-in planner")
        assert "Check the model's name" in only(check_providers(settings), "failed")
        assert "no readable reply" in only(check_providers(settings), "failed")
        fake.key = "another"
        assert "Put a valid key in" in only(check_providers(settings), "failed")


def test_a_provider_without_its_key_is_named():
    assert "needs ANTHROPIC_API_KEY" in only(check_providers(Settings(intake_model="anthropic:any")), "failed")


def test_the_mail_server_is_greeted_and_sent_nothing(closed_port):
    with mail_server() as server:
        assert "accepts the connection" in only(check_mail(Settings(**server.settings)), "ok")
        assert "no STARTTLS" in only(check_mail(Settings(**server.settings | {"smtp_security": "starttls"})), "failed")
        assert "_PORT" in only(check_mail(Settings(**server.settings | {"smtp_port": closed_port})), "failed")
        assert server.mails.all() == []


def test_trace_receivers_are_tried_with_no_trace(closed_port):
    with webhook_receiver() as receiver:
        collector = Settings(otel_endpoint=receiver.url)
        assert "takes traces" in only(check_tracing(collector), "ok")
        assert [body for _, body in receiver.posts.all()] == [b""]
        receiver.answers.append((401, {}))
        assert "HTTP 401" in only(check_tracing(collector), "failed")
        assert "listens" in only(check_tracing(Settings(evaliqa_enabled=True, evaliqa_address=receiver.url)), "ok")
    away = Settings(evaliqa_enabled=True, evaliqa_address=f"http://127.0.0.1:{closed_port}")
    assert "could not be reached" in only(check_tracing(away), "failed")
    assert "Set TRACING_URL" in only(check_tracing(Settings(evaliqa_enabled=True)), "failed")
