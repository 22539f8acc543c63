"""Locations, projects, towers, units and reference lists."""

from mansard.domain.masters.records import Location, Named, Project, Tower, Unit
from mansard.domain.masters.service import Masters

__all__ = ["Location", "Masters", "Named", "Project", "Tower", "Unit"]
