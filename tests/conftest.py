import os
import shutil
import sys
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from mansard.api.app import create_app
from mansard.cli.main import main
from mansard.domain.access import OPERATOR, Keys, Role
from mansard.domain.agency import Agency
from mansard.runtime.tools import ToolContext
from mansard.settings import Settings
from tests.support.databases import scratch_postgres
from tests.support.properties import register_profiles

ADMIN_KEY = "test-admin-key"
_OUTSIDE = ("MANSARD_", "ANTHROPIC_", "OPENAI_", "AWS_", "LANGSMITH_", "LANGCHAIN_", "OTEL_", "LANGFUSE_", "TRACING_")

# No test may reach a real provider, or the data of whoever runs it.
for _name in [name for name in os.environ if name.startswith(_OUTSIDE) and not name.startswith("MANSARD_TEST_")]:
    del os.environ[_name]
os.environ.update(MANSARD_OFFLINE="true", MANSARD_RETRIEVAL="lexical", AWS_EC2_METADATA_DISABLED="true")
Settings.model_config["env_file"] = None
register_profiles()

_AGENTS = Path(__file__).with_name("agents")
DATABASES = ["sqlite", "postgres"]


def pytest_generate_tests(metafunc):
    """The agents' tests, and those marked `both_databases`, get their `settings` on each database in turn."""
    is_wanted = metafunc.definition.get_closest_marker("both_databases") or _AGENTS in metafunc.definition.path.parents
    if is_wanted and "database_url" in metafunc.fixturenames and "any_agency" not in metafunc.fixturenames:
        metafunc.parametrize("database_url", DATABASES, indirect=True)


@pytest.fixture(scope="session")
def empty_home(tmp_path_factory):
    """A migrated home to copy, which is quicker than migrating for each test."""
    home = tmp_path_factory.mktemp("empty-home")
    Agency(Settings(home=home)).close()
    return home


@pytest.fixture(scope="session")
def empty_postgres(empty_home):
    """A migrated database to copy."""
    with scratch_postgres() as url:
        Agency(Settings(home=empty_home, database_url=url)).close()
        yield url


@pytest.fixture
def postgres_url(empty_postgres):
    """The address of an empty agency on PostgreSQL."""
    with scratch_postgres(copy_of=empty_postgres) as url:
        yield url


@pytest.fixture
def database_url(request, monkeypatch):
    """None on SQLite. It is set in the environment too, for commands and other processes."""
    if getattr(request, "param", "sqlite") == "sqlite":
        return None
    url = request.getfixturevalue("postgres_url")
    monkeypatch.setenv("MANSARD_DATABASE_URL", url)
    return url


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("MANSARD_HOME", str(tmp_path / "home"))


@pytest.fixture
def settings(empty_home, tmp_path, database_url):
    (tmp_path / "home").mkdir(exist_ok=True)
    if database_url is None:
        shutil.copytree(empty_home, tmp_path / "home", dirs_exist_ok=True)
    return Settings(home=tmp_path / "home", database_url=database_url, api_key=ADMIN_KEY)


@pytest.fixture
def agency(settings):
    with closing(Agency(settings)) as opened:
        yield opened


@pytest.fixture(params=DATABASES)
def any_agency(request, settings):
    """An empty agency on each database."""
    if request.param == "sqlite":
        yield request.getfixturevalue("agency")
        return
    url = request.getfixturevalue("postgres_url")
    with closing(Agency(Settings(home=settings.home, database_url=url))) as opened:
        yield opened


@pytest.fixture
def context(agency):
    return ToolContext(agency, OPERATOR, "conversation")


@pytest.fixture
def client(agency):
    """The API, called with an admin key."""
    with TestClient(create_app(agency), headers={"X-API-Key": ADMIN_KEY}) as opened:
        yield opened


@pytest.fixture
def key_for(agency):
    """Headers with a new key of a role."""
    return lambda role, name="Asha": {"X-API-Key": agency.service(Keys).create(Role(role), name)[1]}


@pytest.fixture
def cli(settings, monkeypatch, capsys):
    """Runs `mansard` on the test's home, giving its exit code, stdout and stderr."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["mansard", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return (stopped.value.code, *capsys.readouterr())

    return run
