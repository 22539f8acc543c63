import stat

from mansard.settings import Settings
from mansard.storage.database import Database


def mode_after_opening(home):
    Database(Settings(home=home, database_url=None)).close()
    return stat.S_IMODE(home.stat().st_mode)


def test_a_new_data_folder_is_its_owners_alone(tmp_path):
    assert mode_after_opening(tmp_path / "share" / "mansard") == 0o700


def test_a_folder_that_the_operator_made_keeps_its_rights(tmp_path):
    tmp_path.chmod(0o750)
    assert mode_after_opening(tmp_path) == 0o750
