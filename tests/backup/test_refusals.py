"""A backup or restore that cannot be done says why, and changes nothing."""

import errno
import json
import os
import stat
from contextlib import closing
from random import Random
from zipfile import ZipFile

import pytest
from sqlalchemy import text

from mansard.backup import targets
from mansard.backup.archive import open_checked
from mansard.backup.restore import restore
from mansard.backup.save import back_up
from mansard.domain.access import Keys, Role
from mansard.domain.agency import Agency
from mansard.errors import BadInputError, ConflictError, UnavailableError
from mansard.inference.progress import silent
from mansard.settings import Settings
from mansard.storage.database import Database
from mansard.storage.revisions import HEAD

MANIFEST = "mansard-backup.json"


def add_key(settings, name):
    with closing(Agency(settings)) as agency:
        agency.service(Keys).create(Role.STAFF, name)
    return settings


def key_names(settings):
    with closing(Agency(settings)) as agency:
        return [key.name for key in agency.service(Keys).all()]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    back_up(add_key(Settings(home=folder), "Saved"), folder / "backup.zip")
    return folder / "backup.zip"


def edited(saved, path, member, edit):
    with ZipFile(saved) as source, ZipFile(path, "w") as copy:
        for name in source.namelist():
            copy.writestr(
                name, json.dumps(edit(json.loads(source.read(name)))) + "\n" if name == member else source.read(name)
            )
    return path


def test_the_commands_report_as_json_and_the_file_is_private(settings, cli, tmp_path, monkeypatch):
    add_key(settings, "Asha")
    (settings.home / "rates.yaml").touch()
    (folder := tmp_path / "backups").mkdir()
    code, output, error = cli("backup", folder, "--json")
    (file,) = folder.iterdir()
    made = json.loads(output)
    assert (code, made["file"], made["revision"], made["tables"]["keys"]) == (0, str(file), HEAD, 1)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert "Saving" in error and "rates.yaml is not in the database" in error
    monkeypatch.setenv("MANSARD_HOME", str(tmp_path / "other"))
    assert json.loads(cli("restore", file, "--json")[1]) == made
    assert [path.name for path in (tmp_path / "other").iterdir()] == ["mansard.db"]
    code, _, error = cli("restore", file)
    assert (code, "add --replace" in error) == (2, True)
    assert cli("restore", file, "--replace")[1].startswith("Restored ")


def test_a_new_name_with_no_extension_is_a_folder_of_backups(settings, cli, tmp_path):
    add_key(settings, "Asha")
    assert cli("backup", tmp_path / "nightly")[0] == 0
    (file,) = (tmp_path / "nightly").iterdir()
    assert file.match("mansard-*.zip")
    code, _, error = cli("backup", tmp_path / "unmounted" / "nightly")
    assert (code, "Cannot make the folder" in error) == (2, True)


def test_a_backup_needs_a_database_and_overwrites_only_backups(settings, cli, tmp_path, monkeypatch):
    assert "is not a backup" in cli("backup", settings.home / "mansard.db")[2]
    assert "Cannot write" in cli("backup", tmp_path / "missing" / "backup.zip")[2]
    monkeypatch.setenv("MANSARD_HOME", str(tmp_path / "mistyped"))
    assert "nothing to back up" in cli("backup", tmp_path / "backup.zip")[2]
    assert not list(tmp_path.glob("mistyped/*")) and not (tmp_path / "backup.zip").exists()


def test_a_full_disk_leaves_the_earlier_backup(settings, saved, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (folder := tmp_path / "backups").mkdir()
    (file := folder / "nightly.zip").write_bytes(saved.read_bytes())
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInputError, match="No space left"):
        back_up(settings, file)
    assert (list(folder.iterdir()), file.read_bytes()) == ([file], saved.read_bytes())


def test_a_cut_or_a_flipped_bit_is_noticed_or_harmless(saved, tmp_path):
    def read(content):
        (path := tmp_path / "copy.zip").write_bytes(content)
        try:
            with open_checked(path, silent) as archive:
                return archive.manifest, [list(archive.rows(table)) for table in archive.manifest.tables]
        except BadInputError as error:
            assert "cut short, damaged or not a Mansard backup" in str(error)
            return None

    whole, random = saved.read_bytes(), Random(8)
    expected = read(whole)
    assert expected and not any(read(whole[:end]) for end in (0, 100, len(whole) // 2, len(whole) - 1))
    outcomes = []
    for _ in range(200):
        spoilt = bytearray(whole)
        spoilt[random.randrange(len(whole))] ^= 1 << random.randrange(8)
        outcomes.append(read(spoilt))
    assert None in outcomes and all(outcome in (None, expected) for outcome in outcomes)


@pytest.mark.parametrize("change", [{"format": 2, "tables": "otherwise"}, {"revision": str(int(HEAD) + 1)}])
def test_a_newer_backup_is_refused(saved, tmp_path, change):
    newer = edited(saved, tmp_path / "newer.zip", MANIFEST, lambda manifest: manifest | change)
    with pytest.raises(UnavailableError, match="made by a newer Mansard"):
        restore(Settings(home=tmp_path / "target"), newer)
    assert not (tmp_path / "target").exists()


def test_data_is_replaced_only_when_asked_and_only_by_a_whole_backup(saved, new_database, kind, tmp_path, monkeypatch):
    def without_files(manifest):
        del manifest["tables"]["files"]
        return manifest

    target = add_key(new_database(kind), "Present")
    with pytest.raises(ConflictError, match="holds data"):
        restore(target, saved)
    no_role = edited(saved, tmp_path / "no-role.zip", "tables/keys.jsonl", lambda row: [*row[:2], None, *row[3:]])
    with pytest.raises(UnavailableError, match=r"table keys could not be loaded: .*Nothing was changed"):
        restore(target, no_role, replace=True)
    with pytest.raises(BadInputError, match=r"does not match schema \d+ in files"):
        restore(target, edited(saved, tmp_path / "partial.zip", MANIFEST, without_files), replace=True)
    with closing(Agency(target)), monkeypatch.context() as patch, pytest.raises(ConflictError, match="is in use"):
        patch.setattr(targets, "LEAVING_SECONDS", 0)
        restore(target, saved, replace=True)
    assert key_names(target) == ["Present"]
    restore(target, saved, replace=True)
    assert key_names(target) == ["Saved"]


def test_an_empty_database_needs_no_replace_and_a_newer_one_is_never_replaced(saved, new_database, kind):
    Agency(target := new_database(kind)).close()
    restore(target, saved)
    with closing(Database(target)) as db, db.write() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(UnavailableError, match="newer Mansard"):
        restore(target, saved, replace=True)


def test_a_damaged_file_can_be_replaced(saved, settings):
    (settings.home / "mansard.db").write_bytes(b"Not a database. " * 99)
    (settings.home / "mansard.db-wal").write_bytes(b"Nor a log. " * 99)
    with pytest.raises(UnavailableError, match="is damaged"):
        restore(settings, saved)
    restore(settings, saved, replace=True)
    assert key_names(settings) == ["Saved"]


def test_other_tables_in_postgres_are_neither_saved_nor_dropped(saved, new_database, tmp_path):
    target = add_key(new_database("postgres"), "Present")
    with closing(Database(target)) as db, db.write() as connection:
        connection.execute(text("CREATE TABLE payroll AS SELECT 1 AS amount"))
    assert "payroll" not in back_up(target, tmp_path / "backup.zip").tables
    restore(target, saved, replace=True)
    with closing(Database(target)) as db, db.read() as connection:
        assert connection.scalar(text("SELECT amount FROM payroll")) == 1
