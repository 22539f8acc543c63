from contextlib import ExitStack, closing

import pytest
from fastapi.testclient import TestClient

from mansard.api.app import create_app
from mansard.domain.agency import Agency
from mansard.runtime.tracing import delivery, exports
from mansard.settings import Settings
from tests.conftest import ADMIN_KEY
from tests.support.receivers import Collector, EvaliQA, Langfuse, receiving


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    """And closing waits for as long as a busy machine needs."""
    monkeypatch.setattr(delivery, "GATHERING_SECONDS", 0)
    monkeypatch.setattr(delivery, "RETRY_SECONDS", (0, 0, 0))
    monkeypatch.setattr(delivery, "_REQUEST_SECONDS", 120)
    monkeypatch.setattr(exports, "CLOSING_SECONDS", 120)


@pytest.fixture
def collector():
    with receiving(Collector) as receiver:
        yield receiver


@pytest.fixture
def langfuse():
    with receiving(Langfuse) as receiver:
        yield receiver


@pytest.fixture
def evaliqa():
    with receiving(EvaliQA) as receiver:
        yield receiver


@pytest.fixture
def open_with(settings, collector, langfuse, evaliqa):
    """Opens the test's agency with further settings. It closes before the receivers do."""
    with ExitStack() as stack:
        yield lambda **chosen: stack.enter_context(
            closing(Agency(Settings(home=settings.home, api_key=ADMIN_KEY, **chosen)))
        )


@pytest.fixture
def traced(open_with, collector):
    return open_with(**collector.settings)


@pytest.fixture
def api(traced):
    with TestClient(create_app(traced), headers={"X-API-Key": ADMIN_KEY}) as client:
        yield client
