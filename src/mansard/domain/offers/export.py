"""Offers as a spreadsheet."""

from collections.abc import Sequence
from typing import Literal

from mansard.domain.offers.offer import MarketOffer
from mansard.domain.spreadsheets import to_csv, to_xlsx


def offers_sheet(offers: Sequence[MarketOffer], kind: Literal["csv", "xlsx"]) -> bytes:
    header = list(MarketOffer.model_fields)
    rows = [[getattr(offer, name) for name in header] for offer in offers]
    return to_csv(header, rows) if kind == "csv" else to_xlsx(header, rows, "Offers")
