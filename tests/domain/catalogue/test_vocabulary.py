import pytest

from mansard.domain.catalogue.vocabulary import find_features, find_property_types, label


@pytest.mark.parametrize(
    ("text", "features"),
    [
        ("Südbalkon, EBK und Tiefgarage", ["balcony", "fitted_kitchen", "garage"]),
        ("no lift but a roof terrace", ["roof_terrace"]),
        ("Aufzug nicht vorhanden. Ohne Keller", []),
        ("near Covent Garden and a Kindergarten", []),
    ],
)
def test_features(text, features):
    assert find_features(text) == features


def test_property_types_and_labels():
    assert find_property_types("Altbauwohnung oder Einfamilienhaus") == ["apartment", "house"]
    assert find_property_types("a semi-detached house with a home office") == ["semi_detached_house"]
    assert [label("balcony", "de"), label("lift", "en"), label("wine_cave", "de")] == ["Balkon", "lift", "wine cave"]
