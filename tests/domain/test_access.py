import json

import pytest
from sqlalchemy import select

from mansard.domain.access import Keys, Role, keys
from mansard.errors import NotFoundError


def test_a_key_is_stored_hashed_and_works_until_revoked(any_agency):
    service = any_agency.service(Keys)
    caller, secret = service.create(Role.BROKER, "Asha", "Rao Estates")
    assert (service.identify(secret), service.identify(secret[:-1])) == (caller, None)
    with any_agency.db.read() as connection:
        assert secret not in str(connection.execute(select(keys)).all())
    service.revoke(caller.key_id)
    assert service.identify(secret) is None
    assert service.all()[0].revoked_at is not None
    with pytest.raises(NotFoundError):
        service.revoke("key_unknown")


def test_keys_on_the_command_line(cli):
    made = json.loads(cli("keys", "create", "--role", "staff", "--name", "Asha", "--json")[1])
    listed = cli("keys", "list", "--json")[1]
    assert made["key_id"] in listed and made["key"] not in listed
    assert cli("keys", "revoke", made["key_id"])[0] == 0
    assert cli("keys", "create", "--role", "king", "--name", "Asha")[0] == 2
