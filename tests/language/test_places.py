import pytest

from mansard.language.places import canonical_city, city_key, country_of, find_cities


@pytest.mark.parametrize(
    ("text", "cities"),
    [
        ("Cologne, Koeln or KÖLN", ["Köln"]),
        ("2 BHK in Bombay or navi mumbai", ["Mumbai", "Navi Mumbai"]),
        ("Wohnung in Hamburg-Altona", ["Hamburg"]),
        ("New York, not York", ["New York", "York"]),
        ("a flat with a bath for reading", []),
        ("a flat in Bath or Reading", ["Bath", "Reading"]),
        ("Platz zum Essen", []),
    ],
)
def test_cities_are_found_under_any_name(text, cities):
    assert find_cities(text) == cities


def test_a_city_outside_the_list_works_too():
    assert find_cities("near gerrards cross", also=["Gerrards Cross"]) == ["Gerrards Cross"]
    assert city_key("Bad Kötzting") == city_key("bad koetzting")
    assert (canonical_city("Bad Kötzting"), country_of("Bad Kötzting")) == ("Bad Kötzting", None)
    assert [country_of(city) for city in ("Munich", "Gurgaon", "Oslo")] == ["DE", "IN", "NO"]
