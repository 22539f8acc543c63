"""The fire standards, and what a building is used for."""

from pathlib import Path
from typing import Any, Literal

from mansard.domain.buildings.building import Building
from mansard.domain.buildings.plan import RoomKind
from mansard.language.data import load_yaml

Use = Literal["residential", "business"]


def fire_rules(topic: str) -> dict[str, Any]:
    rules: dict[str, Any] = load_yaml(Path(__file__).parents[1] / "standards" / "fire.yaml")[topic]
    return rules


def standard_for(topic: str, building: Building, chosen: str | None) -> dict[str, Any]:
    """The one chosen, or that of the building's country, or the first."""
    standards = fire_rules(topic)
    local = [name for name, standard in standards.items() if building.country in standard["countries"]]
    standard: dict[str, Any] = standards[chosen or next(iter(local or standards))]
    return standard


def use_of(building: Building) -> Use:
    """As recorded; otherwise a building with more offices than living rooms and bedrooms is a business."""
    kinds = [room.kind for room in building.plan.rooms]
    working = sum(kind in (RoomKind.OFFICE, RoomKind.MEETING) for kind in kinds)
    living = sum(kind in (RoomKind.LIVING, RoomKind.BEDROOM) for kind in kinds)
    return building.record.use or ("business" if working > living else "residential")
