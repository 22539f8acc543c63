from datetime import timedelta

from mansard.domain.access import OPERATOR
from mansard.domain.fetching.saved import SavedPages
from mansard.domain.watches import NewWatch, Watches
from tests.support.site import listing_page

URL = "https://flats.example/"


def test_a_watch_shows_changes_and_a_failed_check_removes_nothing(any_agency):
    pages, watches = any_agency.service(SavedPages), any_agency.service(Watches)
    pages.publish(URL, listing_page({101: 900, 102: 950, 103: 980, 104: 2000}))
    watch = watches.create(OPERATOR, NewWatch(url=URL, filter={"max_price": 1000}))
    assert (watch.last_check.count, watch.last_check.changes) == (3, [])

    pages.publish(URL, b"<html><body>Back soon</body></html>")
    failed = watches.check(OPERATOR, watch.id).last_check
    assert (failed.ok, failed.changes) == (False, [])

    pages.publish(URL, listing_page({101: 850, 102: 1100, 104: 2000, 105: 700}))
    due = watch.next_check_at + timedelta(minutes=1)
    assert [watches.check_due(moment) for moment in (watch.created_at, due, due)] == [0, 1, 0]
    history = watches.history(OPERATOR, watch.id)
    changes = [(change.offer.url[-3:], change.kind) for change in history.checks[0].changes]
    assert changes == [("101", "repriced"), ("102", "repriced"), ("103", "removed"), ("105", "new")]
    assert [point.price for point in history.offers[0].prices] == [900, 850]
