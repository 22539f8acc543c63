import json

from mansard.cli.console import open_agency
from mansard.domain.fetching.saved import SavedPages
from tests.support.site import listing_page

URL = "https://flats.example/"


def publish(page):
    with open_agency() as agency:
        agency.service(SavedPages).publish(URL, page)


def test_a_watch_is_added_checked_shown_and_removed(cli):
    publish(listing_page({101: 900, 102: 950, 103: 980, 104: 2000}))
    watch_id = json.loads(cli("watches", "add", URL, "--max-price", "1000", "--json")[1])["id"]
    assert watch_id in cli("watches", "list")[1]

    publish(listing_page({101: 850, 102: 950, 104: 2000, 105: 700}))
    changes = cli("watches", "check", watch_id)[1]
    assert "3 matching, 3 changed" in changes
    assert "repriced from €900 - Flat number 101: €850 a month" in changes

    publish(b"<html><body>Back soon</body></html>")
    code, _, error = cli("watches", "check", watch_id)
    assert (code != 0, "not read" in " ".join(error.split())) == (True, True)
    assert "removed - Flat number 103" in cli("watches", "show", watch_id)[1]

    cli("watches", "remove", watch_id)
    assert "no watches" in cli("watches", "list")[1]


def test_a_contradictory_filter_is_named(cli):
    code, _, error = cli("watches", "add", URL, "--min-price", "900", "--max-price", "100")
    assert (code, "min_price is above max_price" in " ".join(error.split())) == (2, True)
