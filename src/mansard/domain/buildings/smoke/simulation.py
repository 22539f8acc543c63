"""Stepping a fire through time."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from mansard.domain.buildings.smoke.fire import HEAT_PER_KG_OF_OXYGEN, Fire, Flame
from mansard.domain.buildings.smoke.gas import (
    HEAT,
    LOWER,
    MASS,
    OXYGEN,
    SOOT,
    UPPER,
    ZERO_C,
    Floats,
    Gas,
    Streams,
    layer_of,
)
from mansard.domain.buildings.smoke.linings import Linings
from mansard.domain.buildings.smoke.network import Network
from mansard.domain.buildings.smoke.pressure import Balance
from mansard.domain.buildings.smoke.vents import Vents

# The share of a room's gas that may change layer in one step.
TURNOVER_PER_STEP = 0.1
_MOST_STEPS_A_SECOND = 10


@dataclass(frozen=True)
class History:
    """Each second from ignition: indexed by second, then compartment, then layer."""

    ids: list[str]
    power_kw: Floats
    interface_m: Floats
    temperature_c: Floats
    soot_kg_m3: Floats


class Simulation:
    def __init__(self, network: Network, fire: Fire, turnover_per_step: float = TURNOVER_PER_STEP) -> None:
        self.fire = fire
        self.gas = Gas(network)
        self.linings = Linings(network.lining, self.gas)
        self.time_s = 0.0
        self.power_kw = 0.0
        self.released_kj = 0.0
        self._ids = [compartment.id for compartment in network.compartments]
        self._room = self._ids.index(fire.room)
        self._flame = Flame(fire, self._room)
        self._vents = Vents(network)
        self._pressure = np.zeros(len(self.gas.area))
        self._draught_kg_s = 0.0
        self._turnover_per_step = turnover_per_step
        # Until a first step has shown how fast things move, take short ones.
        self._steps = _MOST_STEPS_A_SECOND

    def run(self, seconds: int) -> History:
        samples = [self._sample()]
        for _ in range(seconds):
            turnover = max(self._step(1 / self._steps) for _ in range(self._steps))
            self._steps = min(max(ceil(turnover / self._turnover_per_step), 1), _MOST_STEPS_A_SECOND)
            samples.append(self._sample())
        return History(self._ids, *(np.array(series) for series in zip(*samples, strict=True)))

    def _sample(self) -> tuple[float, Floats, Floats, Floats]:
        gas = self.gas
        return self.power_kw, gas.interface[:-1], gas.temperature[:-1] - ZERO_C, (gas.per_kg[SOOT] * gas.density)[:-1]

    def _step(self, step_s: float) -> float:
        """Advance, and return how fast the gas turns over."""
        gas = self.gas
        burning = self._flame.burn(gas, self._draught_kg_s, self.time_s + step_s / 2, step_s)
        gains = self._gains(burning.power_kw, step_s)

        strips = self._vents.strips(gas)
        balanced = Balance(gas, strips, gains[HEAT].sum(axis=1), step_s).solve(self._pressure)
        room = np.array([self._room])
        plume = Streams(layer_of(room, LOWER), layer_of(room, UPPER), np.array([burning.plume_kg_s]))
        vented = self._vents.streams(gas, strips, balanced.flow)
        streams = Streams.joined(plume, vented)
        gas.advance(streams, gains, step_s)

        self._pressure = balanced.pressure
        entering = (vented.target == plume.source) & (vented.source != plume.target)
        self._draught_kg_s = float(vented.rate[entering].sum())
        self.power_kw = burning.power_kw
        self.released_kj += burning.power_kw * step_s
        self.time_s += step_s
        return gas.turnover(streams)

    def _gains(self, power_kw: float, step_s: float) -> Floats:
        """What the fire and the surfaces give to each layer in a second."""
        fire, gas = self.fire, self.gas
        flames, jet = np.zeros((2, len(gas.area)))
        jet[self._room] = fire.ceiling_jet(power_kw, gas.area[self._room], gas.height[self._room])
        flames[self._room] = fire.radiative_fraction * power_kw
        gains = np.zeros(gas.held.shape)
        gains[HEAT] = self.linings.exchange(gas, flames, jet, step_s)

        fuel = power_kw / fire.heat_of_combustion_kj_kg
        smoke = gains[:, self._room, UPPER]
        smoke[MASS] += fuel
        smoke[HEAT] += (1 - fire.radiative_fraction) * power_kw + fuel * gas.air[HEAT]
        smoke[SOOT] += fuel * fire.soot_yield
        smoke[OXYGEN] -= power_kw / HEAT_PER_KG_OF_OXYGEN
        return gains
