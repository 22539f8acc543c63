import csv
import gzip
import io
import json
from contextlib import suppress
from datetime import date
from decimal import Decimal
from importlib.resources import files

import pytest
from babel.numbers import format_decimal
from hypothesis import given
from hypothesis import strategies as st

from mansard.domain.catalogue.listing import Listing
from mansard.domain.imports.exports import export_listings
from mansard.domain.imports.reading import read_feed
from mansard.errors import MansardError
from tests.support.damage import ODD_TEXTS, damaged, with_odd_values
from tests.support.properties import costly

FOLDER = files("mansard.evals.feeds") / "samples"
SAMPLES = {path.name: path.read_bytes() for path in FOLDER.iterdir() if path.name != "expected.json"}
WORDS = ["Flat", "Größe", "дом", "by the park", '"Sunny"', "a,b", "c;d", "R&D", "O'Neill"]
FLATS = st.lists(
    st.fixed_dictionaries(
        {
            "title": st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).map(" ".join),
            "price": st.integers(10_000, 10**7).map(lambda cents: Decimal(cents) / 100),
            "area_m2": st.integers(100, 9999).map(lambda tenths: tenths / 10),
            "rooms": st.integers(1, 9),
            "available_from": st.dates(date(2027, 1, 1), date(2035, 1, 1)),
        }
    ),
    min_size=1,
    max_size=4,
)
HEADINGS = {
    "en": ["ID", "Title", "Rent (EUR)", "Area (m²)", "Rooms", "Available from"],
    "de": ["Objekt-Nr.", "Titel", "Kaltmiete (€)", "Wohnfläche", "Zimmer", "Frei ab"],
}
DATES = {"en": "%Y-%m-%d", "de": "%d.%m.%Y"}


def table(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def reads_or_is_refused(content):
    """Whatever is read can be stored and shown."""
    with suppress(MansardError):
        feed = read_feed(content)
        for record in (*feed.listings, *feed.rejected, *feed.columns):
            assert "\\u0000" not in record.model_dump_json()
        assert len(set(feed.listings.ids)) == len(feed.listings)


@costly(3)
@given(
    FLATS,
    st.sampled_from(["en", "de"]),
    st.permutations(range(6)),
    st.sampled_from(",;\t|"),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from([bytes, gzip.compress]),
)
def test_a_table_reads_back_however_it_is_saved(flats, language, order, delimiter, ending, quoting, encoding, pack):
    rows = [HEADINGS[language]]
    for number, flat in enumerate(flats):
        figures = [format_decimal(flat[name], locale=language) for name in ("price", "area_m2", "rooms")]
        rows.append([f"A-{number}", flat["title"], *figures, flat["available_from"].strftime(DATES[language])])
    shuffled = [[row[column] for column in order] for row in rows]
    feed = read_feed(
        pack(table(shuffled, delimiter=delimiter, lineterminator=ending, quoting=quoting).encode(encoding))
    )
    assert feed.rejected == []
    assert [listing.model_dump(include=set(flats[0])) for listing in feed.listings] == flats


@costly(8)
@given(
    FLATS,
    st.text(st.characters(codec="utf-8", exclude_categories=["Cc", "Cn"])),
    st.sampled_from(["json", "csv", "xlsx"]),
)
def test_an_export_reads_back_unchanged(flats, description, file_format):
    common = {"offer_type": "rent", "currency": "EUR", "description": description}
    listings = [Listing(id=f"A-{number}", **flat, **common) for number, flat in enumerate(flats)]
    assert list(read_feed(export_listings(listings, file_format)).listings) == listings


@costly(2)
@given(st.integers(0, 5), st.sampled_from(ODD_TEXTS) | st.text(max_size=20))
def test_an_odd_cell_costs_no_other_row(column, odd):
    good, spoilt = ([name, "Flat", "950", "48", "2", "2027-03-01"] for name in ("A-1", "A-2"))
    spoilt[column] = odd
    feed = read_feed(table([HEADINGS["en"], good, spoilt]).encode(errors="replace"))
    assert (feed.listings[0].id, feed.listings[0].price, feed.listings[0].area_m2) == ("A-1", 950, 48)
    assert len(feed.listings) + len(feed.rejected) == 2


@pytest.mark.parametrize("name", sorted(SAMPLES))
@costly(4)
@given(data=st.data())
def test_a_damaged_file_reads_or_is_refused(name, data):
    reads_or_is_refused(data.draw(damaged(SAMPLES[name])))


@pytest.mark.parametrize("name", ["portal.json", "reso.json", "export"])
@costly(4)
@given(data=st.data())
def test_odd_values_read_or_are_refused(name, data):
    content = SAMPLES.get(name) or export_listings(read_feed(SAMPLES["reso.json"]).listings, "json")
    reads_or_is_refused(json.dumps(data.draw(with_odd_values(json.loads(content)))).encode())
