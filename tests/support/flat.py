"""A small flat in the simple format, for the tests of the store, the routes and the tools."""

from io import BytesIO

from PIL import Image

from mansard.domain.access import Keys, Role
from mansard.domain.buildings.readers.measured import read_measured
from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.store import Catalogue

FLAT = {
    "name": "Lindenweg 4",
    "height": 2.5,
    "rooms": [
        {"name": "Hall", "size": [1.6, 5.2]},
        {"name": "Living room", "size": [4.5, 5.2], "east_of": "Hall"},
        {"name": "Kitchen", "size": [3, 2.4], "north_of": "Living room", "open_to": "Living room"},
        {"name": "Bedroom", "size": [3.6, 3.2], "west_of": "Hall", "align": "north"},
        {"name": "Bathroom", "size": [2.4, 1.88], "west_of": "Hall"},
    ],
    "doors": [
        {
            "id": "front",
            "room": "Hall",
            "wall": "south",
            "width": 1.1,
            "clear_width": 0.95,
            "step": 0.15,
            "entrance": True,
        },
        {"id": "living", "between": ["Hall", "Living room"], "width": 1.1},
        {"id": "bed", "between": ["Hall", "Bedroom"], "width": 1.1},
        {"id": "bath", "between": ["Hall", "Bathroom"], "offset": 0.05, "width": 0.76},
    ],
    "windows": [{"room": "Bedroom", "wall": "west", "width": 1.2, "height": 1.4, "sill": 0.9}],
}


def flat(**changes):
    return read_measured(FLAT | changes)[0]


def door(building, door_id):
    return next(found for found in building.plan.doors if found.id == door_id)


def person(agency, role):
    return agency.service(Keys).create(Role(role), role)[0]


def listed(agency, listing_id="L-1", **fields):
    listing = Listing(id=listing_id, title="A flat", offer_type="rent", currency="EUR", **fields)
    agency.service(Catalogue).save([listing])
    return listing_id


def picture(size=(256, 128), kind="JPEG", **options):
    written = BytesIO()
    Image.new("RGB", size, "beige").save(written, kind, **options)
    return written.getvalue()
