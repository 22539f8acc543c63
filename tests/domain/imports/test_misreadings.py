"""One odd row or line must not silently change how a table is read."""

import pytest

from mansard.domain.imports.reading import read_feed
from tests.domain.imports.test_unfamiliar_tables import fields, read


@pytest.mark.parametrize("header", ["id,ref", "id,agencyRef", "n,Listing_Reference__c", "n,Zoho ID", "n,Nr.", "n,Xyz"])
@pytest.mark.parametrize(("added", "reason"), [("3,AB12,£900", "same id as row 2"), ("3,,£900", "no id")])
def test_a_bad_id_rejects_its_row_and_leaves_the_others_theirs(header, added, reason):
    lines = (f"{header},rent", "1,AB11,£900", "2,AB12,£900")
    assert fields(read(*lines[:2]), "id") == [("AB11",)]
    feed = read(*lines, added)
    assert feed.listings.ids == ["AB11", "AB12"]
    assert [(one.row, reason in one.reason) for one in feed.rejected] == [(3, True)]


def test_a_named_id_needs_no_form_and_a_mapped_one_goes_first():
    assert read("id,agencyRef,rent", "1,mill,£900").listings.ids == ["mill"]
    assert read_feed("id,ref,rent\n1,,£900".encode(), mapping={"id": "id"}).listings.ids == ["1"]


def test_row_numbers_do_not_become_ids_when_rows_are_removed():
    header, *rows = ("Nr.,title,rent", "1,Mill,£900", "2,Barn,£900", "3,Loft,£900", "4,Forge,£900")
    assert read(header, rows[1], rows[3]).listings.ids == read(header, *rows).listings.ids[1::2]


@pytest.mark.parametrize(
    "heading",
    [
        "published",
        "sold",
        "is_let",
        "action",
        "availability",
        "rent frequency",
        "Rent freq",
        "POA",
        "area unit",
        "type",
    ],
)
def test_an_error_in_a_deciding_cell_rejects_the_row(heading):
    feed = read(f"id,rent,{heading}", "A,£300,#REF!")
    assert len(feed.listings) == 0
    assert "spreadsheet error" in feed.rejected[0].reason


@pytest.mark.parametrize(
    "title",
    [
        "Confidential,Acme Estates",
        "Confidential,,,Acme Estates",
        "Prepared by,Office Manager,,Internal use only",
        "Acme Estates,,,Internal use only",
        "Agent,Jo Smith",
    ],
)
def test_a_title_line_names_no_groups(title):
    feed = read(title, "Ref,Offer,Price,City,Beds", "AB11,rent,£900,Leeds,2")
    assert fields(feed, "id", "price", "city", "bedrooms", "private") == [("AB11", 900, "Leeds", 2, {})]


def test_a_private_group_still_hides_its_columns():
    feed = read("Stuff,Owner,,Terms,", "Ref,Name,Address,Rent,Beds", "AB11,Ann Whitlow,1 High St,£900,2")
    assert fields(feed, "id", "address", "private") == [
        ("AB11", None, {"owner_name": "Ann Whitlow", "owner_address": "1 High St"})
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ("A,£900,2,Let", "B,£350000,3,Available"),
        ("A,£350000,2,Sold", "B,£900,3,Available"),
        ("To let", "A,£900,2,Available", "B,£350000,3,Available"),
    ],
)
def test_a_price_that_contradicts_the_assumed_offer_rejects_the_row(lines):
    feed = read("id,price,beds,status", *lines)
    assert feed.listings.ids == ["A"]
    assert "--offer-type" in feed.rejected[0].reason


def test_a_price_in_millions_contradicts_no_sale():
    feed = read("id,price,beds,status", "A,£300k,2,Sold", "B,£1.2m,3,Available")
    assert fields(feed, "offer_type", "price") == [("sale", 300_000), ("sale", 1_200_000)]
