import json
import os
from datetime import timedelta

import pytest

from mansard.domain.fetching import body
from mansard.domain.syncing.pulling import Puller, Schedule
from mansard.domain.syncing.sources import Sources
from mansard.errors import BadInputError
from mansard.storage.schema import now
from tests.support.feeds import as_file, flat, stored
from tests.support.site import loopback_site


def deliver(folder, name, content, minutes_ago):
    (folder / name).write_bytes(content)
    moment = (now() - timedelta(minutes=minutes_ago)).timestamp()
    os.utime(folder / name, (moment, moment))


def test_a_url_is_pulled_when_due_and_a_failure_changes_nothing(any_agency, monkeypatch):
    monkeypatch.setattr(body, "MAX_BYTES", 10)  # A feed may be larger than a page.
    puller = any_agency.service(Puller)
    with loopback_site(any_agency) as site:
        site.pages["/feed?token=s3"] = (200, {}, as_file(flat("A"), flat("B")))
        puller.schedule("Portal", Schedule(location=f"{site.url}/feed?token=s3", options={"full": True}))
        assert [puller.pull_due(), puller.pull_due()] == [1, 0]
        site.pages["/feed?token=s3"] = (200, {}, as_file(flat("A")))
        assert puller.pull_due(now() + timedelta(minutes=61)) == 1
        run = any_agency.service(Sources).get("portal").last_run
        assert (run.report.withdrawn, run.file) == (1, f"{site.url}/feed")

        site.pages.clear()
        source = puller.pull("portal")
    assert ("404" in source.last_run.error, source.listings) == (True, {"published": 1, "withdrawn": 1})
    puller.stop("portal")
    assert puller.pull_due(now() + timedelta(days=1)) == 0


def test_a_private_address_is_not_contacted(agency):
    with loopback_site(agency) as site:
        agency.service(Puller).schedule("inner", Schedule(location=f"http://inner.test:{site.server_port}/feed"))
        assert "MANSARD_FETCH_ALLOW" in agency.service(Puller).pull("inner").last_run.error
        assert site.seen == []


def test_a_folders_files_are_read_once_oldest_first(agency):
    puller = agency.service(Puller)
    puller.schedule("office", Schedule(location="office"))
    folder = agency.settings.home / "feeds" / "office"
    deliver(folder, "z.json", as_file(flat("A", price=700)), minutes_ago=30)
    deliver(folder, "broken.json", b'[{"id": ', minutes_ago=20)
    deliver(folder, "a.json", as_file(flat("A", price=800)), minutes_ago=10)
    deliver(folder, "photo.jpg", b"\xff\xd8", minutes_ago=5)
    moment = now()
    (folder / "arriving.json").write_bytes(as_file(flat("B")))
    os.utime(folder / "arriving.json", (moment.timestamp(), moment.timestamp()))
    puller.pull_due(moment)
    assert stored(agency, "price") == {"A": 800}
    assert agency.service(Sources).get("office").last_run.file == "broken.json"

    run = puller.pull("office").last_run
    assert (run.file, run.error, run.report.imported) == ("arriving.json", None, 1)
    assert puller.pull("office").last_run == run


def test_a_new_interval_does_not_read_old_deliveries_again(any_agency):
    puller = any_agency.service(Puller)
    puller.schedule("office", Schedule(location="office"))
    deliver(any_agency.settings.home / "feeds" / "office", "old.json", as_file(flat("A")), minutes_ago=30)
    run = puller.pull("office").last_run
    puller.schedule("office", Schedule(location="office", every_minutes=5))
    assert puller.pull("office").last_run == run


def test_only_the_command_line_may_name_any_folder(agency, tmp_path):
    for location in (str(tmp_path), "../..", "ftp://portal.test/feed"):
        with pytest.raises(BadInputError):
            agency.service(Puller).schedule("office", Schedule(location=location))


def test_the_commands(cli, tmp_path):
    folder = tmp_path / "drop"
    assert cli("feeds", "add", "office", folder)[0] == 2
    folder.mkdir()
    (folder / "stock.csv").write_text("ref,was es kostet\nX1,450\n")
    assert cli("feeds", "add", "office", folder, "--offer-type", "rent", "--currency", "EUR")[0] == 0
    assert cli("feeds", "pull", "office")[0] == 2
    cli("feeds", "add", "office", folder, "--currency", "EUR", "--map", "was es kostet=rent")
    assert "1 imported" in cli("feeds", "pull", "office")[1]
    assert (
        "X1-other"
        in cli(
            "import",
            "listings",
            folder / "stock.csv",
            "--source",
            "other",
            "--currency",
            "EUR",
            "--map",
            "was es kostet=rent",
        )[1]
    )
    assert cli("feeds", "remove", "office")[0] == 0
    assert [(s["name"], s["location"]) for s in json.loads(cli("feeds", "list", "--json")[1])] == [
        ("office", None),
        ("other", None),
    ]
