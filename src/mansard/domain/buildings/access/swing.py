"""Whether a long chair can turn into a door from the space in front of it."""

from math import dist

import numpy as np
import shapely
from shapely import LineString

from mansard.domain.buildings.access.space import open_floor
from mansard.domain.buildings.crossings import Area
from mansard.domain.buildings.layout import Layout, middle
from mansard.domain.buildings.plan import Door

_ANGLES = np.linspace(0, np.pi / 2, 181)[1:-1]
_FARTHEST_M = 5.0


def longest_round_corner(one_m: float, other_m: float, width_m: float) -> float:
    """The longest box of that width that turns a right angle between two corridors."""
    sin, cos = np.sin(_ANGLES), np.cos(_ANGLES)
    return float(np.min(one_m / sin + other_m / cos - width_m / (sin * cos)))


def depth_before(layout: Layout, door: Door, area: Area) -> float | None:
    """The free floor straight out from the middle of a door, on one side of it."""
    if area.place not in layout.rooms or not dist(*door.line):
        return None
    (x1, y1), (x2, y2) = door.line
    across = np.array([y1 - y2, x2 - x1]) * _FARTHEST_M / dist(*door.line)
    centre = np.array(middle(door))
    stretches = shapely.get_parts(LineString([centre - across, centre + across]) & open_floor(layout, *area))
    free = [stretch for stretch in stretches if stretch.length]
    return min(free, key=shapely.Point(centre).distance).length if free else None
