"""Stored buildings. Every method takes the caller; `visibility.py` says what each may see and change."""

from mansard.domain.buildings.store.buildings import Buildings

__all__ = ["Buildings"]
