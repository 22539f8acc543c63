"""Questions about one listing, in each of the ways that people name it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from mansard.domain.catalogue.listing import Listing

KINDS = ("id", "title", "street", "description", "follow-up", "after an edit")

_WORDINGS = (
    "Which floor is {} on?",
    "How big is {}?",
    "When was {} built?",
    "How many square metres is {}, and which floor is it on?",
)
_OF_THE_DESCRIPTION = "How far is the tram stop from {}?"
_FOLLOW_UPS = ("And which floor is it on?", "How big is it?", "When was it built?")


@dataclass(frozen=True)
class Question:
    kind: str
    text: str
    about: Listing
    fits: Callable[[Listing], bool]
    """Whether the words are as true of another listing, which the desk may then offer as well."""
    follows: str | None = None
    """What is asked first, in the same conversation."""


def questions_about(listing: Listing, chance: Random) -> Sequence[Question]:
    street = (listing.address or "").rpartition(" ")[0]
    kind, bedrooms = listing.property_type, listing.bedrooms
    what = f"the {bedrooms:g} bedroom {kind}" if bedrooms else f"the {kind}"

    def asked(way: str, name: str, fits: Callable[[Listing], bool]) -> Question:
        return Question(way, chance.choice(_WORDINGS).format(name), listing, fits)

    def is_it(other: Listing) -> bool:
        return other.id == listing.id

    return [
        asked("id", chance.choice([listing.id, listing.id.lower().replace("-", " ")]), is_it),
        Question("id", _OF_THE_DESCRIPTION.format(listing.id), listing, is_it),
        Question("id", f"Wie groß ist Objekt {listing.id.partition('-')[2]}?", listing, is_it),
        by_title(listing, chance),
        asked("street", f"the {kind} in {street}", lambda other: (other.address or "").startswith(street)),
        asked("description", f"{what} in {listing.locality}", lambda other: other.locality == listing.locality),
        asked("description", f"{what} in {listing.city}", lambda other: other.city == listing.city),
        Question("follow-up", chance.choice(_FOLLOW_UPS), listing, is_it, follows=f"Tell me about {listing.id}"),
    ]


def by_title(listing: Listing, chance: Random) -> Question:
    text = chance.choice(_WORDINGS).format(f"the {listing.title}")
    return Question("title", text, listing, lambda other: listing.title.casefold() in other.title.casefold())
