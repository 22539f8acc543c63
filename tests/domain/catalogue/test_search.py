import pytest
from pydantic import ValidationError

from mansard.demo import load_demo
from mansard.domain.catalogue.listing import Listing, Status
from mansard.domain.catalogue.search import PETS_ON_REQUEST, Criteria, search_listings
from mansard.domain.catalogue.store import Catalogue
from mansard.errors import BadInputError

SEARCHES = [
    ({"city": "Cologne"}, ["K-4001", "K-4002"]),
    ({"city": "Hamburg", "max_price": 2000, "sort": "price_asc"}, ["HH-1003", "HH-1001", "HH-1002"]),
    ({"city": "Hamburg", "property_type": "Haus"}, ["HH-1005"]),
    ({"locality": "eimsbuettel"}, ["HH-1001"]),
    ({"city": "Winterhude"}, ["HH-1004"]),
    ({"locality": "%"}, []),
    ({"city": "Hamburg", "features": ["parking", "Balkon"]}, ["HH-1002"]),
    ({"city": "Hamburg", "min_rooms": 3, "max_rooms": 3}, ["HH-1001"]),
    ({"city": "Hamburg", "family": "home", "available_by": "2027-02-01"}, ["HH-1001", "HH-1003"]),
    ({"family": "land", "min_area_m2": 500}, ["P-7001"]),
    ({"currency": "gbp", "max_price": 1500}, ["MAN-1201"]),
    ({"city": "Berlin", "offer_type": "sale", "sort": "price_desc"}, ["B-2004", "B-2003"]),
    ({"city": "Bombay", "furnishing": "furnished", "min_bedrooms": 2}, ["MUM-2101"]),
    ({"city": "Leeds"}, []),
]


def ids(agency, **criteria):
    return [listing.id for listing in search_listings(agency, Criteria(**criteria)).listings]


def test_each_criterion_is_hard(any_agency):
    load_demo(any_agency)
    assert [(criteria, ids(any_agency, **criteria)) for criteria, _ in SEARCHES] == SEARCHES


def test_pets_on_request_come_last_and_say_so(any_agency):
    load_demo(any_agency)
    found = search_listings(any_agency, Criteria(city="Hamburg", pet="dog", sort="price_asc"))
    assert [(one.id, one.note) for one in found.listings] == [
        ("HH-1001", None),
        ("HH-1004", None),
        ("HH-1002", PETS_ON_REQUEST),
    ]
    assert "description" not in found.model_dump_json()


def test_prices_in_several_currencies_are_not_compared(agency):
    load_demo(agency)
    with pytest.raises(BadInputError, match="EUR, GBP, INR"):
        ids(agency, max_price=2000)


def test_an_unlisted_city_and_feature_follow_an_edit(agency):
    catalogue = agency.service(Catalogue)
    listing = Listing(id="1", title="Hof", offer_type="sale", currency="EUR", city="Bad Tölz", features=["Boat house"])
    catalogue.save([listing])
    assert ids(agency, city="bad toelz", features=["boat house"]) == ["1"]
    assert catalogue.cities() == ["Bad Tölz"]
    catalogue.save([listing.model_copy(update={"status": Status.SOLD})])
    assert ids(agency) == catalogue.cities() == []


@pytest.mark.parametrize("criteria", [{"colour": "red"}, {"min_price": 2, "max_price": 1}, {"limit": 0}])
def test_bad_criteria_are_refused(criteria):
    with pytest.raises(ValidationError):
        Criteria(**criteria)
