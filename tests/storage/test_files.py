import pytest

from mansard.errors import NotFoundError
from mansard.storage.files import Files, StoredFile

PHOTO = StoredFile("image/png", bytes(range(256)) * 100)


def test_a_file_is_kept_byte_for_byte_until_deleted(any_agency):
    files = Files(any_agency.db)
    file_id = files.put(PHOTO)
    assert files.get(file_id) == PHOTO
    files.delete(file_id)
    with pytest.raises(NotFoundError):
        files.get(file_id)


def test_a_file_is_lost_with_the_transaction_it_joined(any_agency):
    files = Files(any_agency.db)
    with pytest.raises(RuntimeError), any_agency.db.write() as connection:
        file_id = files.put(PHOTO, connection)
        raise RuntimeError
    with pytest.raises(NotFoundError):
        files.get(file_id)
