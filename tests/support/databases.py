import os
import secrets
from contextlib import contextmanager

import psycopg
import pytest
from sqlalchemy import make_url


@contextmanager
def scratch_postgres():
    """The address of a new database on the server that MANSARD_TEST_POSTGRES names."""
    server = os.environ.get("MANSARD_TEST_POSTGRES") or pytest.skip("MANSARD_TEST_POSTGRES is not set")
    name = f"mansard_test_{secrets.token_hex(6)}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield make_url(server).set(database=name).render_as_string(hide_password=False)
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
