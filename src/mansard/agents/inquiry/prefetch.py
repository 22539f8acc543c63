"""Evidence fetched before a hosted model's first call, so that a plain fact question costs one call."""

import re

from mansard.agents.inquiry.agent import SPEC
from mansard.domain.agency import Agency
from mansard.domain.catalogue.store import Catalogue
from mansard.runtime.planner import Call
from mansard.runtime.providers import Models

_MOST_LISTINGS = 3
_ID_LIKE = re.compile(r"\b(?:[^\W\d_]{1,6} )?[\w-]*\d[\w-]*")


def evidence_calls(agency: Agency, inquiry: str, page_listing_id: str | None) -> list[Call]:
    if not agency.service(Models).of(SPEC).hosted:
        return []
    typed = [form for found in _ID_LIKE.findall(inquiry) for form in (found, found.split()[-1])]
    published = filter(None, map(agency.service(Catalogue).published, [*typed, page_listing_id or ""]))
    return [
        call
        for listing_id in list(dict.fromkeys(listing.id for listing in published))[:_MOST_LISTINGS]
        for call in (
            Call("get_listing", {"listing_id": listing_id}),
            Call("search_knowledge", {"query": inquiry, "listing_id": listing_id}),
        )
    ]
