"""Invented buildings in Hamburg and London. Each file is one property in the simple plan format, written as YAML."""

from pathlib import Path

from mansard.domain.buildings.building import Building
from mansard.domain.buildings.readers.measured import read_measured
from mansard.language.data import load_yaml


def demo_properties() -> list[list[Building]]:
    return [read_measured(load_yaml(path)) for path in sorted(Path(__file__).parent.glob("*/*.yaml"))]


def demo_buildings() -> list[Building]:
    return [building for buildings in demo_properties() for building in buildings]
