"""Behind a proxy, limits count each visitor apart, and a visitor cannot say who they are."""

import pytest
import uvicorn
from fastapi.testclient import TestClient

from mansard.api import server
from mansard.api.app import create_app
from mansard.domain.access import Keys, Role
from mansard.domain.embeds.policies import KeyPolicies, default_policy
from mansard.errors import BadInputError
from mansard.settings import load_settings
from mansard.storage.schema import now

PROXY, ASHA, BEN = "10.0.0.5", "198.51.100.1", "198.51.100.2"


@pytest.fixture
def sign_in(agency, monkeypatch):
    """Calls the application in process, wrapped as `serve` would wrap it, with a key that allows one request each."""
    configs, moment = [], now()
    monkeypatch.setenv("MANSARD_TRUSTED_PROXIES", "10.0.0.0/24, ::1")
    monkeypatch.setenv("MANSARD_PUBLIC_URL", "https://desk.example")
    monkeypatch.setattr("mansard.api.auth.now", lambda: moment)
    monkeypatch.setattr(server, "application", create_app)
    monkeypatch.setattr(uvicorn.Config, "configure_logging", lambda _: None)
    monkeypatch.setattr(uvicorn.Server, "run", lambda self, sockets: configs.append(self.config))
    server.run(None, "https://desk.example", workers=1, agency=agency)
    configs[0].load()
    key, secret = agency.service(Keys).create(Role.VISITOR, "Site")
    policy = default_policy(Role.VISITOR).model_copy(update={"per_address_per_minute": 1})
    agency.service(KeyPolicies).save(key.key_id, policy)

    def call(peer, forwarded):
        headers = {"X-API-Key": secret, "X-Forwarded-For": forwarded, "X-Forwarded-Proto": "https"}
        return TestClient(configs[0].loaded_app, client=(peer, 50000)).post("/api/session", headers=headers)

    return call


def test_forwarded_headers_count_only_from_a_trusted_proxy(sign_in):
    first = sign_in(PROXY, ASHA)
    assert (first.status_code, "Secure" in first.headers["Set-Cookie"]) == (200, True)
    assert sign_in(PROXY, ASHA).status_code == 429
    assert sign_in(PROXY, f"{BEN}, {ASHA}").status_code == 429
    assert sign_in(ASHA, BEN).status_code == 429
    assert sign_in(PROXY, BEN).status_code == 200


def test_a_proxy_is_named_by_address(monkeypatch):
    monkeypatch.setenv("MANSARD_TRUSTED_PROXIES", "nginx")
    with pytest.raises(BadInputError, match="List addresses or networks"):
        load_settings()
