"""Offers read from any listing page, by its structure and everyday words alone."""

from mansard.domain.pages.offer import Offer, Outcome, Page
from mansard.domain.pages.reader import read_page, reduced_text

__all__ = ["Offer", "Outcome", "Page", "read_page", "reduced_text"]
