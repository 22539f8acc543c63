from contextlib import closing

import pytest

from mansard.domain.agency import Agency
from mansard.settings import Settings
from tests.conftest import ADMIN_KEY


@pytest.fixture
def machines(postgres_url, tmp_path):
    """Two agencies that share nothing but their database."""
    settings = [Settings(home=tmp_path / name, database_url=postgres_url, api_key=ADMIN_KEY) for name in "ab"]
    with closing(Agency(settings[0])) as one, closing(Agency(settings[1])) as other:
        yield one, other
