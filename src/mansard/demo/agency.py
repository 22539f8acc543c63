"""The demo agency's invented listings and policy pages."""

from pathlib import Path

from mansard.demo.masters import load_masters
from mansard.demo.portals import load_portals
from mansard.domain.agency import Agency
from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.policies import Policies
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.imports.policies import read_policies
from mansard.language.data import load_yaml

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
