"""The thing to be moved, and the sides that it may lie on."""

from dataclasses import dataclass
from functools import cache
from math import hypot
from pathlib import Path
from typing import Any, Literal, NamedTuple

from mansard.language.data import load_yaml

Side = Literal["upright", "on_side", "on_end"]


@cache
def rules() -> dict[str, Any]:
    found: dict[str, Any] = load_yaml(Path(__file__).parents[1] / "standards" / "moving.yaml")
    return found


class Pose(NamedTuple):
    """The box as it is carried. Its length is the longer side of what it covers on the floor."""

    side: Side
    length_m: float
    width_m: float
    height_m: float

    @property
    def diagonal_m(self) -> float:
        return hypot(self.length_m, self.width_m)


@dataclass(frozen=True)
class Tip:
    """Tipping from one pose into another about a level edge, which stays as it is."""

    edge_m: float
    sweep_m: float
    edge_was_length: bool
    edge_is_length: bool

    @classmethod
    def between(cls, before: Pose, after: Pose) -> "Tip":
        edge_m = before.length_m if after.height_m == before.width_m else before.width_m
        sweep_m = hypot(before.height_m, after.height_m)
        return cls(edge_m, sweep_m, edge_m == before.length_m, edge_m == after.length_m)


@dataclass(frozen=True)
class Item:
    length_m: float
    width_m: float
    height_m: float
    keep_upright: bool = False

    @property
    def poses(self) -> tuple[Pose, ...]:
        """Upright first. Two sides of the same size count as one."""
        short, long = sorted((self.length_m, self.width_m))
        poses = [Pose("upright", long, short, self.height_m)]
        turned: list[tuple[Side, float, float]] = [("on_side", short, long), ("on_end", long, short)]
        for side, up, level in turned:
            if not self.keep_upright and all(pose.height_m != up for pose in poses):
                poses.append(Pose(side, max(level, self.height_m), min(level, self.height_m), up))
        return tuple(poses)
