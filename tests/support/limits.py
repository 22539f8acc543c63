"""The tables of docs/limits.md."""

import re
from dataclasses import dataclass
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "limits.md"
_ROW = re.compile(r"^\| (.+?) \| ([\d,]+) ?(\w*).*? \| (.+) \|$", re.MULTILINE)
_UNITS = {"KB": 1024, "MB": 1024**2, "megapixels": 10**6, "minutes": 60, "hours": 3600}


@dataclass(frozen=True)
class Limit:
    section: str
    figure: str
    """As it is written, without its unit."""
    value: int
    """In bytes, pixels, seconds or pieces."""
    beyond: str


def documented_limits() -> dict[str, Limit]:
    return {
        what: Limit(section.partition("\n")[0], figure, int(figure.replace(",", "")) * _UNITS.get(unit, 1), beyond)
        for section in PAGE.read_text(encoding="utf-8").split("\n## ")
        for what, figure, unit, beyond in _ROW.findall(section)
    }
