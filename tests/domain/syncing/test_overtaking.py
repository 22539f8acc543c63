"""What others write between an import's plan and its saving."""

from mansard.domain.access import OPERATOR
from mansard.domain.catalogue.editing import Editor
from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.search import Criteria, search_listings
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.syncing.importing import SAVING, import_feed
from mansard.domain.syncing.records import ImportOptions
from tests.support.feeds import as_file, feed, flat, stored
from tests.support.index import index_built_anew, stored_index


def overtaken(agency, rows, *meanwhile):
    """Runs one of `meanwhile` after each plan. Gives the report, and the number of plans made without the lock."""
    plans = []

    def progress(step, share):
        if (step, share) == (SAVING, 0):
            if len(plans) < len(meanwhile):
                meanwhile[len(plans)]()
            plans.append(step)

    report = import_feed(agency, as_file(*rows), "stock.json", ImportOptions(), progress=progress).report
    kept_up = stored_index(agency)
    assert kept_up == index_built_anew(agency)
    return report, len(plans)


def editing(agency, listing_id, **changes):
    return lambda: agency.service(Editor).edit(OPERATOR, listing_id, changes)


def creating(agency, listing_id):
    return lambda: agency.service(Catalogue).save([Listing(**flat(listing_id, price=700))])


def test_changes_to_other_listings_do_not_void_the_plan(any_agency):
    feed(any_agency, flat("A"), flat("B"))

    def edit_and_create():
        editing(any_agency, "B", price=600)()
        creating(any_agency, "ML-1")()

    _, plans = overtaken(any_agency, [flat("A", price=950), flat("B"), flat("C"), flat("D")], edit_and_create)
    assert plans == 1
    assert list(stored(any_agency, "price").items()) == [("A", 950), ("B", 600), ("ML-1", 700), ("C", 900), ("D", 900)]
    cheapest = search_listings(any_agency, Criteria(sort="price_asc")).listings
    assert [listing.id for listing in cheapest] == ["B", "ML-1", "C", "D", "A"]


def test_an_edit_of_a_planned_listing_is_kept(any_agency):
    feed(any_agency, flat("A"))
    _, plans = overtaken(any_agency, [flat("A", price=950)], editing(any_agency, "A", title="Loft"))
    assert (plans, stored(any_agency, "title"), stored(any_agency, "price")) == (2, {"A": "Loft"}, {"A": 950})


def test_an_id_that_was_taken_meanwhile_is_not_overwritten(agency):
    report, _ = overtaken(agency, [flat("A")], creating(agency, "A"))
    assert stored(agency, "price") == {"A": 700, report.renamed[0].id: 900}


def test_the_later_of_two_imports_of_a_source_wins(agency):
    feed(agency, flat("A"))
    overtaken(agency, [flat("A")], lambda: feed(agency, flat("A", price=1000)))
    assert stored(agency, "price") == {"A": 900}


def test_an_import_ends_however_often_it_is_overtaken(any_agency):
    feed(any_agency, flat("A"))
    edits = [editing(any_agency, "A", title=title) for title in ("Loft", "Attic", "Never")]
    report, plans = overtaken(any_agency, [flat("A", price=950)], *edits)
    assert (plans, report.updated) == (2, 1)
    assert (stored(any_agency, "title"), stored(any_agency, "price")) == ({"A": "Attic"}, {"A": 950})
