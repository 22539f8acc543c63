"""One harness, and a folder for each suite."""

from pathlib import Path


def suite_names() -> list[str]:
    return sorted(path.parent.name for path in Path(__file__).parent.glob("*/suite.py"))
