"""Invented buildings in Hamburg and London. Each YAML file is one property in the simple plan format."""

from pathlib import Path

from mansard.domain.buildings.building import Building
from mansard.domain.buildings.readers.measured import read_measured
from mansard.language.data import load_yaml

# Kept as read, so that the demo starts quickly and without the ifc extra. `python -m mansard.demo.ifc` rewrites it.
READ_FROM_IFC = Path(__file__).parent / "hamburg" / "lindenhof.json"


def demo_properties() -> list[list[Building]]:
    measured = [read_measured(load_yaml(path)) for path in sorted(Path(__file__).parent.glob("*/*.yaml"))]
    return [*measured, [Building.model_validate_json(READ_FROM_IFC.read_bytes())]]


def demo_buildings() -> list[Building]:
    return [building for buildings in demo_properties() for building in buildings]
