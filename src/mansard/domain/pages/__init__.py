"""Offers read from any listing page, by its structure alone."""

from mansard.domain.pages.offer import Offer, Outcome, Page

__all__ = ["Offer", "Outcome", "Page"]
