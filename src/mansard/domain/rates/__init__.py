"""Exchange rates, each with its source and date."""

from mansard.domain.rates.service import Rates
from mansard.domain.rates.table import Rate, RateTable

__all__ = ["Rate", "RateTable", "Rates"]
