import json

from mansard.domain.catalogue.store import Catalogue
from mansard.domain.syncing.importing import import_feed
from mansard.domain.syncing.records import ImportOptions


def flat(listing_id, **changes):
    usual = {"title": f"Flat {listing_id}", "offer_type": "rent", "price": 900, "currency": "EUR", "city": "Hamburg"}
    return {"id": listing_id} | usual | changes


def as_file(*rows):
    return json.dumps(rows).encode()


def feed(agency, *rows, name="stock.json", dry_run=False, **options):
    return import_feed(agency, as_file(*rows), name, ImportOptions(**options), dry_run=dry_run).report


def stored(agency, field):
    return {listing.id: getattr(listing, field) for listing in agency.service(Catalogue).all()}
