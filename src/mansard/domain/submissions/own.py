"""A broker's own listings."""

from urllib.parse import quote

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.catalogue.listing import Listing, Status
from mansard.domain.catalogue.store import Catalogue, id_key
from mansard.domain.chats.blocks import OwnListing
from mansard.domain.drafts.acts import has_cue
from mansard.domain.drafts.showing import price_text
from mansard.domain.submissions.locking import REJECTION_REASON
from mansard.errors import NotFoundError
from mansard.language.text import words
from mansard.settings import Settings

_SHORTEST_TELLING_WORD = 4


def own_listings(agency: Agency, caller: Caller) -> list[Listing]:
    """Latest first."""
    return list(agency.service(Catalogue).all(owner_id=caller.key_id))[::-1]


def own_listing(agency: Agency, caller: Caller, listing_id: str) -> Listing:
    exact = agency.service(Catalogue).get(listing_id)
    if exact and exact.owner_id == caller.key_id:
        return exact
    for listing in own_listings(agency, caller):
        if id_key(listing.id) == id_key(listing_id):
            return listing
    raise NotFoundError(f"You have no listing {listing_id}")


def meant_listing(agency: Agency, caller: Caller, text: str, last_id: str | None) -> Listing:
    """The one that "my Powai flat" or "the last one" stands for."""
    live = [listing for listing in own_listings(agency, caller) if listing.status != Status.WITHDRAWN]
    said = {word for word in words(text) if len(word) >= _SHORTEST_TELLING_WORD}
    scores = [len(said & set(words(_names(listing)))) for listing in live]
    best = [listing for listing, score in zip(live, scores, strict=True) if score == max(scores)]
    if len(best) > 1:
        best = [listing for listing in best if listing.id == last_id] or (best[:1] if has_cue(text, "last") else best)
    if len(best) != 1:
        raise NotFoundError("It is not clear which of the broker's listings is meant. Ask for its id")
    return best[0]


def summary_of(listing: Listing, settings: Settings, language: str) -> OwnListing:
    reason = listing.private.get(REJECTION_REASON)
    return OwnListing(
        listing_id=listing.id,
        title=listing.title,
        status=listing.status,
        price=price_text(listing, language),
        url=f"{settings.public_url.rstrip('/')}/#/listings/{quote(listing.id, safe='')}",
        reason=str(reason) if reason else None,
    )


def _names(listing: Listing) -> str:
    parts = (
        listing.details.get("project"),
        listing.private.get("unit"),
        listing.locality,
        listing.city,
        listing.family,
    )
    return " ".join(str(part) for part in parts if part)
