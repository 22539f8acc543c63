"""What every change to a stored listing starts with."""

from sqlalchemy import Connection, select

from mansard.domain.catalogue.changes import hold
from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.tables import listings
from mansard.errors import ForbiddenError, NotFoundError
from mansard.settings import Settings

REJECTION_REASON = "rejection_reason"


def require_writable(settings: Settings) -> None:
    if settings.read_only:
        raise ForbiddenError("Mansard is read-only (MANSARD_READ_ONLY), so nothing was saved")


def locked_listing(connection: Connection, listing_id: str, owner_id: str | None = None) -> Listing:
    """The listing as it is now, held until the transaction ends. With `owner_id`, only that broker's."""
    hold(connection)
    query = select(listings.c.data).where(listings.c.id == listing_id.replace("\0", "?"))
    if owner_id:
        query = query.where(listings.c.owner_id == owner_id)
    data = connection.scalar(query)
    if data is None:
        raise NotFoundError("No such listing")
    return Listing.model_validate(data)
