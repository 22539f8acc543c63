"""Evidence fetched before a hosted model's first call, so that a plain fact question costs one call."""

from mansard.domain.inquiries.directory import Directory
from mansard.domain.inquiries.references import id_references, named_references
from mansard.runtime.planner import Call
from mansard.runtime.tools import ToolContext

_MOST_LISTINGS = 3


def evidence_calls(context: ToolContext, inquiry: str, page_listing_id: str | None) -> list[Call]:
    names = context.agency.service(Directory).names()
    found = id_references(inquiry, names) or named_references(inquiry, names, (), strict=True)
    ids = [reference.ids[0] for reference in found if len(reference.ids) == 1]
    ids += filter(None, [names.id_of(page_listing_id or "")])
    return [
        call
        for listing_id in list(dict.fromkeys(ids))[:_MOST_LISTINGS]
        for call in (
            Call("get_listing", {"listing_id": listing_id}),
            Call("search_knowledge", {"query": inquiry, "listing_id": listing_id}),
        )
    ]
