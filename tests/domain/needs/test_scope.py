import pytest

from mansard.domain.buildings.store.records import BuildingSummary
from mansard.domain.needs import named_buildings


def summary(key, name, city, listing_id=None, property_name=None):
    return BuildingSummary.model_construct(
        id=f"b_{key}", name=name, city=city, listing_id=listing_id, property_name=property_name or name
    )


BUILDINGS = [
    summary("house", "Family house in Blankenese", "Hamburg", "HH-1005"),
    summary("flat", "Period flat in Eimsbüttel", "Hamburg", "HH-1001"),
    summary("main", "Fischerhaus in Finkenwerder", "Hamburg", property_name="Fischerhof in Finkenwerder"),
    summary("shed", "Gartenhaus in Finkenwerder", "Hamburg", property_name="Fischerhof in Finkenwerder"),
    summary("twelve", "Hafenstraße 12", "München"),
    summary("fourteen", "Hafenstraße 14", "München"),
    summary("shop", "Corner shop in Hackney", "London"),
    summary("plain", "House", None),
]
ALL = "house flat main shed twelve fourteen shop plain"


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Will it fit in the Blankenese house?", "house"),
        ("compare hh-1001 and Hackney", "flat shop"),
        ("die Wohnung in Eimsbuettel", "flat"),
        ("check the Fischerhof", "main shed"),
        ("das Gartenhaus in Finkenwerder", "shed"),
        ("Hafenstr. 12 bitte", "twelve"),
        ("Hafenstraße 99", ""),
        ("all in Munich", "twelve fourteen"),
        ("all in Hamburg except the Fischerhof", "house flat"),
        ("all buildings in Paris", ""),
        ("which of these eight works for me?", ALL),
        ("which of these ten buildings works for me?", ""),
        ("Prüfe alle Gebäude", ALL),
        ("Which building is best?", ALL),
        ("Will my piano get round the corner in this house for my family?", ""),
        ("Are all doors wide enough?", ""),
    ],
)
def test_buildings_are_found_by_name_address_listing_city_or_count(text, keys):
    assert named_buildings(text, BUILDINGS) == [f"b_{key}" for key in keys.split()]


def test_this_house_is_the_only_one():
    assert named_buildings("Is this house step-free?", BUILDINGS[:1]) == ["b_house"]
