"""Columns that an office keeps for itself, as offices name them."""

import pytest

from mansard.domain.imports.reading import read_feed
from tests.domain.imports.test_unfamiliar_tables import flat_with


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
