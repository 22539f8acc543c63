"""Everything that is said about a set of offers: statistics, groups, outliers and examples."""

from collections.abc import Sequence

from pydantic import BaseModel, Field

from mansard.domain.offers import statistics
from mansard.domain.offers.offer import MarketOffer
from mansard.domain.offers.selection import Basis, Selection
from mansard.domain.offers.statistics import Group, GroupBy, PriceStats, SortBy

FEWEST_EXAMPLES = 3
MOST_EXAMPLES = 5


class View(BaseModel):
    group_by: GroupBy | None = Field(default=None, description="Default: by page, when there are several")
    sort: SortBy | None = Field(default=None, description="Ranks the examples, lowest first")
    descending: bool = False
    top: int | None = Field(default=None, ge=1, le=50, description="How many ranked examples to give")
    top_only: bool = Field(default=False, description="Compute the statistics of those `top` offers alone")


class Summary(PriceStats):
    """The figures at the top are null when the offers are of several kinds: see `kinds`."""

    kinds: list[PriceStats] = Field(description="One entry per currency, offer type and rent period")
    grouped_by: GroupBy | None
    groups: list[Group]
    outliers: list[MarketOffer] = Field(description="Flagged, and still counted")
    examples: list[MarketOffer]
    basis: Basis


def summarise(selection: Selection, view: View) -> Summary:
    offers = selection.offers
    in_order = statistics.ranked(offers, view.sort, view.descending) if view.sort else []
    if view.top_only and in_order:
        offers = in_order[: view.top or MOST_EXAMPLES]
    several_pages = sum(page.read > 0 for page in selection.basis.pages) > 1
    by = statistics.usable_grouping(offers, view.group_by) if view.group_by else "page" if several_pages else None
    kinds = statistics.stats_by_kind(offers)
    overall = kinds[0] if len(kinds) == 1 else PriceStats(count=sum(kind.count for kind in kinds))
    return Summary(
        **dict(overall),
        kinds=kinds,
        grouped_by=by,
        groups=statistics.grouped(selection.by_page if by == "page" and not view.top_only else offers, by)
        if by
        else [],
        outliers=statistics.find_outliers(offers),
        examples=in_order[: max(view.top or 0, FEWEST_EXAMPLES)] or examples_of(offers),
        basis=selection.basis,
    )


def examples_of(offers: Sequence[MarketOffer]) -> list[MarketOffer]:
    """Up to five, in even steps from the cheapest to the dearest."""
    ordered = [offer for same in statistics.by_kind(offers) for offer in sorted(same, key=lambda o: o.price or 0)]
    if len(ordered) <= MOST_EXAMPLES:
        return [*ordered, *(offer for offer in offers if offer.price is None)][:MOST_EXAMPLES]
    return [ordered[step * (len(ordered) - 1) // (MOST_EXAMPLES - 1)] for step in range(MOST_EXAMPLES)]
