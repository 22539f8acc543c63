"""Columns that an office keeps for itself, as offices name them."""

import json

import pytest

from mansard.domain.imports.reading import read_feed
from tests.domain.imports.test_unfamiliar_tables import flat_with, read


@pytest.mark.parametrize(
    ("cell", "headings"),
    [
        ("Ann Whitlow", "Tenant's name;Occupier;Let to;Vormieter;Käufer;Dueño;Nom du locataire;Conduttore;Najemca"),
        ("612 345 678", "Owner's phone;Mob;Tfno;Móvil;Portable;Cellulare;Natel"),
        ("4711", "Key safe;Alarm code;Alarmcode;PIN code;Boîte à clés;Código alarma;Kluiscode;Kod do domofonu"),
        ("Must go soon", "Reason for sale;Verkaufsgrund;Motif de vente;Internal notes;Vermerk;Nota interna;Staff only"),
        ("8123", "Lowest acceptable price;Will accept;Preisuntergrenze;Mindestmiete;Prix plancher;Precio mínimo"),
        ("8123", "Fallback price;Rent arrears;Best offer"),
        ("Mrs Whitlow", "Xyz;Name"),
        ("(563) 555-0142", "Xyz"),
    ],
)
def test_a_private_column_is_kept_and_never_shown(cell, headings):
    for heading in headings.split(";"):
        listing = flat_with({heading: cell})
        assert list(listing.pop("private").values()) == [cell], heading
        assert cell not in str(listing), heading


@pytest.mark.parametrize("heading", ["Precio mínimo", "Prix plancher", "Walk-away price", "Cena minimalna"])
def test_the_lowest_price_does_not_stand_in_for_a_missing_one(heading):
    feed = read_feed(f"id;offer;currency;{heading}\nA;sale;EUR;231000".encode())
    assert len(feed.listings) == 0
    assert "It has no price" in feed.rejected[0].reason


def test_a_name_beside_a_title_is_private():
    listing = flat_with({"Title": "Bright flat", "Name": "Ann Whitlow"})
    assert (listing["title"], listing["private"]) == ("Bright flat", {"name": "Ann Whitlow"})


@pytest.mark.parametrize("heading", ["Minimum term", "Mindestmietdauer", "Previous price", "Prov. Käufer"])
def test_a_like_name_stays_public(heading):
    assert flat_with({heading: "12"})["private"] == {}


@pytest.mark.parametrize(
    "heading",
    [
        "Xyz",
        "Divorce",
        "Rent owed",
        "Last rent",
        "Roof problem",
        "Gate number",
        "Neighbours",
        "Erbfall",
        "Mietschulden",
    ],
)
def test_a_column_that_is_not_known_to_describe_the_property_waits_for_staff(heading):
    content = f"id;city;rent;{heading}\nA;Bonn;€900;see file".encode()
    feed = read_feed(content)
    assert (feed.listings[0].details, list(feed.listings[0].private.values())) == ({}, ["see file"])
    assert feed.columns[-1].target == "private"
    assert any(repr(heading) in note and "HEADING=detail" in note for note in feed.notes)

    feed = read_feed(content, mapping={heading: "detail"})
    assert (list(feed.listings[0].details.values()), feed.listings[0].private) == (["see file"], {})
    assert not any(repr(heading) in note for note in feed.notes)


@pytest.mark.parametrize("heading", ["Roof type", "broadbandSpeed", "Ground rent", "Deckenhöhe", "Entfernung Bahnhof"])
def test_a_column_that_describes_the_property_is_public(heading):
    assert list(flat_with({heading: "see plan"})["details"].values()) == ["see plan"]


def test_a_key_that_only_a_late_record_has_is_judged_too():
    records = [{"id": f"A{number}", "rent": "€900"} for number in range(250)]
    records[-1] |= {"divorce": "pending", "roof": "slate"}
    last = read_feed(json.dumps(records).encode()).listings[-1]
    assert (last.details, last.private) == ({"roof": "slate"}, {"divorce": "pending"})


@pytest.mark.parametrize("heading", ["PIN", "PIN code", "Pincode", "Property PIN code"])
@pytest.mark.parametrize("code", ["482913", "48291377"])
def test_a_pin_outside_india_is_private(heading, code):
    listing = flat_with({"city": "Leeds", "currency": "GBP", heading: code})
    assert list(listing.pop("private").values()) == [code]
    assert code not in str(listing)


@pytest.mark.parametrize("heading", ["PIN", "PIN code"])
def test_a_pin_is_the_postcode_of_the_indian_rows_only(heading):
    feed = read(f"id;rent;city;{heading}", "A;₹9000;Pune;411001", "B;₹9000;Hosahalli;580031", "C;£900;Leeds;482913")
    assert [listing.postcode for listing in feed.listings] == ["411001", "580031", None]


def test_a_pin_is_private_beside_a_postcode_or_far_from_a_place():
    india = {"city": "Pune", "currency": "INR"}
    listing = flat_with(india | {"PIN code": "482913", "Postal code": "411001"})
    assert (listing["postcode"], listing["private"]) == ("411001", {"pin_code": "482913"})
    assert flat_with(india | {"Facing": "north", "PIN": "580031"})["private"] == {"pin": "580031"}
