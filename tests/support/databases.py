import os

import pytest

from mansard.storage.scratch import scratch_database


def postgres_server():
    return os.environ.get("MANSARD_TEST_POSTGRES") or pytest.skip("MANSARD_TEST_POSTGRES is not set")


def scratch_postgres(copy_of=None):
    """The address of a new database on the server that MANSARD_TEST_POSTGRES names."""
    return scratch_database(postgres_server(), copy_of)
