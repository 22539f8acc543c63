import os
import re
import socket
import subprocess
import sys

import httpx
import pytest

from mansard.domain.access import Keys, Role
from mansard.domain.catalogue.store import Catalogue

LINK = re.compile(r"Sign in: (\S+)/#key=(\S+)")


@pytest.fixture
def start(cli, monkeypatch):
    """Runs `serve` up to the point where it would take requests, giving what it printed."""
    monkeypatch.setattr("mansard.api.server.run", lambda *_: None)
    return lambda *options: cli("serve", "--port", 0, *options)


def test_only_the_first_start_makes_a_key(start, agency):
    assert agency.service(Keys).identify(LINK.search(start()[1])[2]).role == Role.ADMIN
    code, out, err = start()
    assert (code, LINK.search(out), "mansard keys create" in err) == (0, None, True)


def test_a_configured_key_and_address_are_respected(start, agency, monkeypatch):
    monkeypatch.setenv("MANSARD_API_KEY", "our-secret")
    monkeypatch.setenv("MANSARD_PUBLIC_URL", "https://desk.example/")
    assert start()[1:] == ("Mansard is at https://desk.example\n", "")
    assert agency.service(Keys).all() == []


def test_the_demo_prints_a_working_link_on_every_start(start, agency):
    keys = agency.service(Keys)
    first = LINK.search(start("--demo")[1])[2]
    assert LINK.search(start("--demo")[1])[2] == first
    keys.revoke(keys.identify(first).key_id)
    assert keys.identify(LINK.search(start("--demo")[1])[2]).role == Role.ADMIN
    assert len(list(agency.service(Catalogue).all())) >= 30


def test_a_busy_port_or_a_bad_model_is_one_line_and_costs_no_key(cli, start, agency, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, out, err = cli("serve", "--port", taken.getsockname()[1])
    assert (code, out, err.count("\n"), "Cannot listen on 127.0.0.1" in err) == (2, "", 1, True)
    monkeypatch.setenv("MANSARD_MODEL", "anthropic:claude-opus-5-5")
    code, out, err = start()
    assert (code, out, err.count("\n"), "ANTHROPIC_API_KEY" in err) == (2, "", 1, True)
    assert agency.service(Keys).all() == []


def test_the_printed_link_reaches_a_real_server(settings, tmp_path):
    command = [sys.executable, "-m", "mansard", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path, env=os.environ) as server:
        try:
            url, key = LINK.search(server.stdout.readline() + server.stdout.readline()).groups()
            health = httpx.get(f"{url}/health", headers={"X-API-Key": key}, timeout=300, trust_env=False)
        finally:
            server.terminate()
    assert health.json() == {"status": "ok", "model": "builtin", "retrieval": "lexical"}


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "mansard", "--help"]
    ran = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip().partition(".")[0] for line in ran.stderr.splitlines()}
    assert "serve" in ran.stdout and "typer" in loaded
    assert not loaded & {"langchain", "langchain_core", "langgraph", "fastapi", "mcp", "ctranslate2", "numpy"}
