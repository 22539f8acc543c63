"""The demo agency's invented listings, policy pages and buildings."""

from pathlib import Path

from mansard.demo.buildings import demo_properties
from mansard.demo.masters import load_masters
from mansard.demo.portals import load_portals
from mansard.domain.access import OPERATOR
from mansard.domain.agency import Agency
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.store import Buildings
from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.policies import Policies
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.imports.policies import read_policies
from mansard.language.data import load_yaml
from mansard.language.text import words

_HERE = Path(__file__).parent


def demo_listings() -> list[Listing]:
    markets = map(load_yaml, sorted((_HERE / "listings").glob("*.yaml")))
    return [
        Listing.model_validate(
            market["shared"] | entry | {"description": entry["description"].strip(), "source": "demo"}
        )
        for market in markets
        for entry in market["listings"]
    ]


def load_demo(agency: Agency) -> None:
    """Add what is missing. A listing or page that the agency already has under the same name is left as it is."""
    catalogue, policies = agency.service(Catalogue), agency.service(Policies)
    listings = demo_listings()
    stored = {listing.id for listing in catalogue.among([listing.id for listing in listings])}
    catalogue.save(listing for listing in listings if listing.id not in stored)
    slugs = {page.slug for page in policies.all()}
    policies.save(page for page in read_policies(_HERE / "policies") if page.slug not in slugs)
    load_portals(agency)
    load_masters(agency)
    _load_buildings(agency)


def _load_buildings(agency: Agency) -> None:
    """An invented plan is never linked to a listing of the agency's own that happens to have a demo listing's id."""
    properties = demo_properties()
    wanted = [building.listing_id for buildings in properties for building in buildings if building.listing_id]
    invented = {listing.id for listing in agency.service(Catalogue).among(wanted) if listing.source == "demo"}

    def as_stored(building: Building) -> Building:
        listing_id = building.listing_id if building.listing_id in invented else None
        return building.model_copy(update={"id": "-".join(["demo", *words(building.name)]), "listing_id": listing_id})

    for buildings in properties:
        agency.service(Buildings).seed(OPERATOR, [*map(as_stored, buildings)])
