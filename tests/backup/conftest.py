from contextlib import ExitStack
from itertools import count

import pytest

from mansard.settings import Settings
from tests.support.databases import scratch_postgres


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """On a busy machine, a closed connection may take long to leave."""
    monkeypatch.setattr("mansard.backup.targets.LEAVING_SECONDS", 120)


@pytest.fixture
def new_database(tmp_path):
    """Settings for a database of a kind that nothing has opened yet."""
    numbers = count()
    with ExitStack() as stack:

        def make(kind):
            url = stack.enter_context(scratch_postgres()) if kind == "postgres" else None
            return Settings(home=tmp_path / f"home-{next(numbers)}", database_url=url)

        yield make


@pytest.fixture(params=["sqlite", "postgres"])
def kind(request):
    return request.param
