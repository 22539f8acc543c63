import secrets

import psycopg
import pytest
from sqlalchemy import make_url, text

from mansard.domain.agency import Agency
from mansard.errors import UnavailableError
from mansard.settings import Settings
from mansard.storage import pgvector
from tests.support.databases import postgres_server, scratch_postgres


@pytest.fixture
def ordinary_role():
    role = f"mansard_test_{secrets.token_hex(6)}"
    with psycopg.connect(postgres_server(), autocommit=True) as admin:
        admin.execute(f"CREATE ROLE {role} LOGIN PASSWORD '{role}'")
        yield role
        admin.execute(f"DROP ROLE {role}")


def test_a_role_that_may_not_create_the_extension_is_told_what_to_run(ordinary_role):
    with scratch_postgres() as address, psycopg.connect(address, autocommit=True) as admin:
        url = make_url(address).set(username=ordinary_role, password=ordinary_role)
        admin.execute(f"ALTER DATABASE {url.database} OWNER TO {ordinary_role}")
        settings = Settings(database_url=url.render_as_string(hide_password=False))
        with pytest.raises(UnavailableError, match=f'may not .* psql -d {url.database} -c "CREATE EXTENSION vector"'):
            Agency(settings)
        admin.execute("CREATE EXTENSION vector")
        Agency(settings).close()


def test_a_server_without_the_extension_is_told_what_to_install(monkeypatch):
    monkeypatch.setattr(pgvector, "_OFFERED", text(pgvector._OFFERED.text.replace("'vector'", "'absent'")))
    with scratch_postgres() as url, pytest.raises(UnavailableError, match=r"lacks pgvector.*postgresql-\d+-pgvector"):
        Agency(Settings(database_url=url))
