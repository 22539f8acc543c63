"""The gas in every layer. Arrays have a row per compartment, a last row for the open air, and a column per layer."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mansard.domain.buildings.smoke.network import Network

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

LOWER, UPPER = 0, 1
# What a layer holds: kilograms of all gas, of soot and of oxygen, and its enthalpy in kJ above absolute zero.
MASS, HEAT, SOOT, OXYGEN = range(4)

GRAVITY = 9.81
ZERO_C = 273.15
ATMOSPHERE_PA = 101_325.0
GAS_CONSTANT = 287.0
SPECIFIC_HEAT = 1.005
OXYGEN_IN_AIR = 0.232

# A layer never quite vanishes, so that it always has a temperature.
_SLIVER = 1e-3
_MOST_GIVEN_UP = 0.8


def density_at(temperature: Floats) -> Floats:
    return ATMOSPHERE_PA / (GAS_CONSTANT * temperature)


def layer_of(room: Indices, upper: NDArray[np.bool_] | Indices | int) -> Indices:
    """A layer's place in a flattened array."""
    return 2 * room + upper


@dataclass(frozen=True)
class Streams:
    """Kilograms a second that pass from layer to layer."""

    source: Indices
    target: Indices
    rate: Floats

    @classmethod
    def joined(cls, *parts: "Streams") -> "Streams":
        return cls(
            np.concatenate([part.source for part in parts]),
            np.concatenate([part.target for part in parts]),
            np.concatenate([part.rate for part in parts]),
        )


class Gas:
    def __init__(self, network: Network) -> None:
        # The open air is a unit box whose content is put back after every step.
        boxes = [(box.area_m2, box.perimeter_m, box.height_m, box.floor_m) for box in network.compartments]
        self.area, self.perimeter, self.height, self.floor = np.array([*boxes, (1.0, 4.0, 1.0, 0.0)]).T
        self.ambient = network.ambient_c + ZERO_C
        self.ambient_density = ATMOSPHERE_PA / (GAS_CONSTANT * self.ambient)
        self.air = np.array([1, SPECIFIC_HEAT * self.ambient, 0, OXYGEN_IN_AIR])

        mass = self.ambient_density * self.area * self.height
        self.held: Floats = self.air[:, None, None] * np.outer(mass, [1 - _SLIVER, _SLIVER])
        # At one pressure an ideal gas holds the same enthalpy per cubic metre at every temperature.
        self.heat_at_rest: Floats = self.held[HEAT].sum(axis=1)
        self.vented = np.zeros(len(self.air))
        self._least_mass = np.repeat(mass * _SLIVER / 2, 2)
        self._derive()

    def excess_pressure(self, room: Indices, level: Floats) -> Floats:
        """How much the pressure gains on the open air's between a room's floor and a level, as its gas is lighter."""
        lightness = GRAVITY * (self.ambient_density - self.density)
        above_floor = level - self.floor[room]
        in_lower = np.minimum(above_floor, self.interface[room])
        gained: Floats = lightness[room, LOWER] * in_lower + lightness[room, UPPER] * (above_floor - in_lower)
        return gained

    def turnover(self, streams: Streams) -> float:
        """The largest share of a room's gas that leaves its layer in a second."""
        leaving = np.bincount(streams.source, streams.rate, self._least_mass.size).reshape(-1, 2)
        return float((leaving.sum(axis=1) / self.held[MASS].sum(axis=1))[:-1].max())

    def advance(self, streams: Streams, gains: Floats, step_s: float) -> None:
        """Add `gains` and carry everything with the streams. What one layer loses, another receives."""
        size = self._least_mass.size
        asked = np.bincount(streams.source, streams.rate * step_s, size)
        spare = _MOST_GIVEN_UP * np.maximum(self.held[MASS].ravel() - self._least_mass, 0)
        granted = np.divide(spare, asked, out=np.ones(size), where=asked > spare)
        granted[-2:] = 1

        moved = streams.rate * step_s * granted[streams.source]
        per_kg = self.per_kg.reshape(len(self.air), size)
        arriving = np.array([np.bincount(streams.target, moved * each[streams.source], size) for each in per_kg])
        change = (arriving - per_kg * asked * granted).reshape(self.held.shape)
        self.vented += change[:, -1].sum(axis=1)
        self.held[:, :-1] += change[:, :-1] + gains[:, :-1] * step_s
        self._derive()

    def _derive(self) -> None:
        self.per_kg: Floats = self.held / self.held[MASS]
        self.temperature: Floats = self.per_kg[HEAT] / SPECIFIC_HEAT
        self.density: Floats = density_at(self.temperature)
        self.interface: Floats = self.height * self.held[HEAT, :, LOWER] / self.held[HEAT].sum(axis=1)
