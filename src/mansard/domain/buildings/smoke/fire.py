"""The design fire: how it grows, what air its plume draws in, and how far oxygen lets it burn."""

from dataclasses import dataclass
from math import pi, sqrt

import numpy as np

from mansard.domain.buildings.smoke.gas import LOWER, MASS, OXYGEN, OXYGEN_IN_AIR, SPECIFIC_HEAT, UPPER, Floats, Gas

HEAT_PER_KG_OF_OXYGEN = 13_100
# By mass; about 12% by volume. Flames go out in poorer air.
OXYGEN_LIMIT = 0.13

_KW_PER_M2 = 500
_LEAST_FLAME_M = 0.05
_RECOVERY_S = 20


@dataclass(frozen=True)
class Fire:
    """It grows with the square of time up to its peak; with no growth rate it starts there."""

    room: str
    peak_kw: float
    growth_kw_s2: float | None
    heat_of_combustion_kj_kg: float
    radiative_fraction: float
    soot_yield: float
    base_m: float = 0
    diameter_m: float | None = None

    def unhindered_kw(self, time_s: float) -> float:
        return self.peak_kw if self.growth_kw_s2 is None else min(self.growth_kw_s2 * time_s**2, self.peak_kw)

    def entrained(self, power_kw: float, level_m: float) -> float:
        """Kilograms a second drawn in below a level: Heskestad's plume, and in proportion to height in the flame."""
        rise = level_m - self.base_m
        if rise <= 0 or power_kw <= 0:
            return 0
        diameter = self.diameter_m or sqrt(4 * power_kw / (pi * _KW_PER_M2))
        convected = (1 - self.radiative_fraction) * power_kw
        origin = 0.083 * power_kw**0.4 - 1.02 * diameter
        flame = max(0.235 * power_kw**0.4 - 1.02 * diameter, _LEAST_FLAME_M)
        in_plume = 0.071 * convected ** (1 / 3) * (max(rise, flame) - origin) ** (5 / 3) + 0.0018 * convected
        return float(in_plume * min(rise / flame, 1))

    def ceiling_jet(self, power_kw: float, area_m2: float, height_m: float) -> float:
        """Its speed by Alpert's correlation, at the ceiling's mean distance from a fire in the middle."""
        rise = height_m - self.base_m
        radius = max(2 / 3 * sqrt(area_m2 / pi), 0.15 * rise)
        return float(0.197 * (power_kw / rise) ** (1 / 3) / (radius / rise) ** (5 / 6))


@dataclass(frozen=True)
class Burning:
    power_kw: float
    plume_kg_s: float


class Flame:
    """A fire as it burns in its room."""

    def __init__(self, fire: Fire, room: int) -> None:
        self._fire = fire
        self._room = room
        self._vigour = 1.0

    def burn(self, gas: Gas, draught_kg_s: float, time_s: float, step_s: float) -> Burning:
        """`draught_kg_s` is the air that comes into the room."""
        fire, room = self._fire, self._room
        wanted = fire.unhindered_kw(time_s)
        interface = float(gas.interface[room])
        below = fire.entrained(wanted, interface)
        above = fire.entrained(wanted, float(gas.height[room])) - below
        # Within one step the flame cannot draw on more gas than a layer holds.
        drawn = np.minimum([below, above], gas.held[MASS, room] / (2 * step_s))
        possible = float(drawn @ _usable(gas.per_kg[OXYGEN, room])) * HEAT_PER_KG_OF_OXYGEN

        # A starved fire dies down at once, but takes a while to spread over its fuel again.
        fed = min(possible / wanted, 1)
        self._vigour = min(fed, self._vigour + (fed - self._vigour) * step_s / _RECOVERY_S)
        power = wanted * self._vigour
        burnt_air = float(drawn[LOWER]) * power / possible if possible else 0
        return Burning(power, max(self._plume(gas, power, draught_kg_s), burnt_air))

    def _plume(self, gas: Gas, power_kw: float, draught_kg_s: float) -> float:
        # A draught from a door leans the plume over, and it then draws in up to twice as much as in still air.
        in_still_air = self._fire.entrained(power_kw, float(gas.interface[self._room]))
        plume = in_still_air + min(draught_kg_s, in_still_air)
        # It stops at the smoke once it has drawn in so much air that it is no warmer than the smoke.
        contrast = float(gas.temperature[self._room, UPPER] - gas.temperature[self._room, LOWER])
        convected = (1 - self._fire.radiative_fraction) * power_kw
        return min(plume, convected / (SPECIFIC_HEAT * contrast)) if contrast > 0 else plume


def _usable(oxygen: Floats) -> Floats:
    """All the oxygen of fresh air burns, and none of air at the limit."""
    return OXYGEN_IN_AIR * np.maximum(oxygen - OXYGEN_LIMIT, 0) / (OXYGEN_IN_AIR - OXYGEN_LIMIT)
