"""How much of a door's nominal width is clear."""

from dataclasses import dataclass
from math import dist
from pathlib import Path

from mansard.domain.buildings.plan import Door, Gap
from mansard.language.data import load_yaml


@dataclass(frozen=True)
class ClearWidth:
    """Exact where the plan states it, and otherwise a range."""

    least_m: float
    most_m: float

    @property
    def exact(self) -> bool:
        return self.least_m == self.most_m


def clear_width(gap: Gap) -> ClearWidth:
    if not isinstance(gap, Door):
        return ClearWidth(dist(*gap.line), dist(*gap.line))
    if gap.clear_width_m is not None:
        return ClearWidth(gap.clear_width_m, gap.clear_width_m)
    frame = load_yaml(Path(__file__).with_name("standards") / "doors.yaml")["frame_takes_m"]
    return ClearWidth(max(gap.width_m - frame["most"], 0), max(gap.width_m - frame["least"], 0))
