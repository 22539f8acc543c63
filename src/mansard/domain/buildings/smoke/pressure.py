"""The pressures at which every room lets out as much gas as its heating and its inflows displace."""

from dataclasses import dataclass

import numpy as np

from mansard.domain.buildings.smoke.gas import ATMOSPHERE_PA, HEAT, Floats, Gas
from mansard.domain.buildings.smoke.vents import Strips

DISCHARGE = 0.7

# Below this difference a flow is taken as laminar; the square root alone has no slope at zero for Newton to follow.
_LAMINAR_PA = 0.01
# Of a room's volume. What is left over is made good in the next step.
_TOLERANCE = 1e-4
_MOST_ITERATIONS = 40
_DAMPINGS = (1, 0.5, 0.25, 0.1, 0.01)
_SPARSE_FROM_ROOMS = 150


@dataclass(frozen=True)
class Trial:
    pressure: Floats
    flow: Floats
    conductance: Floats
    surplus: Floats
    error: float


class Balance:
    """One step's equations, in kW of enthalpy, which at one pressure measures volume."""

    def __init__(self, gas: Gas, strips: Strips, heating_kw: Floats, step_s: float) -> None:
        self._one, self._other = strips.one // 2, strips.other // 2
        self._head = strips.head
        root_density, heat = np.sqrt(2 * gas.density).ravel(), gas.per_kg[HEAT].ravel()
        self._forwards = DISCHARGE * strips.area * root_density[strips.one]
        self._backwards = DISCHARGE * strips.area * root_density[strips.other]
        self._heat_forwards, self._heat_backwards = heat[strips.one], heat[strips.other]
        self._whole_room = gas.heat_at_rest / step_s
        self._to_shed = heating_kw + gas.held[HEAT].sum(axis=1) / step_s - self._whole_room
        # Compression takes up a little, which also gives a sealed room a solution.
        self._stored_per_pa = self._whole_room / ATMOSPHERE_PA

    def solve(self, guess: Floats) -> Trial:
        """Newton's method, damped where a whole step would overshoot."""
        best = self._attempt(guess)
        for _ in range(_MOST_ITERATIONS):
            if best.error < _TOLERANCE:
                break
            correction = self._correction(best)
            for damping in _DAMPINGS:
                trial = self._attempt(best.pressure + damping * correction)
                if trial.error < best.error * (1 - damping / 2):
                    break
            best = trial
        return best

    def _attempt(self, pressure: Floats) -> Trial:
        difference = pressure[self._one] - pressure[self._other] + self._head
        forwards = difference > 0
        squared = difference**2 + _LAMINAR_PA**2
        per_pa = np.where(forwards, self._forwards, self._backwards) / np.sqrt(np.sqrt(squared))
        kw_per_pa = per_pa * np.where(forwards, self._heat_forwards, self._heat_backwards)
        carried = kw_per_pa * difference

        arriving = np.bincount(self._other, carried, pressure.size) - np.bincount(self._one, carried, pressure.size)
        surplus = (self._to_shed + arriving - self._stored_per_pa * pressure)[:-1]
        conductance = kw_per_pa * (1 - difference**2 / (2 * squared))
        error = float(np.linalg.norm(surplus / self._whole_room[:-1]))
        return Trial(pressure, per_pa * difference, conductance, surplus, error)

    def _correction(self, trial: Trial) -> Floats:
        size = trial.pressure.size
        one, other, conductance, rooms = self._one, self._other, trial.conductance, np.arange(size)
        diagonal = self._stored_per_pa + np.bincount(one, conductance, size) + np.bincount(other, conductance, size)
        rows, columns = np.concatenate([one, other, rooms]), np.concatenate([other, one, rooms])
        entries = np.concatenate([-conductance, -conductance, diagonal])
        correction = np.zeros(size)
        if size < _SPARSE_FROM_ROOMS:
            jacobian = np.bincount(rows * size + columns, entries, size * size).reshape(size, size)
            correction[:-1] = np.linalg.solve(jacobian[:-1, :-1], trial.surplus)
        else:
            from mansard.domain.buildings.numerics import csc_array, spsolve

            correction[:-1] = spsolve(csc_array((entries, (rows, columns)))[:-1, :-1], trial.surplus)
        return correction
