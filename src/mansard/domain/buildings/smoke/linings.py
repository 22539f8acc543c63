"""Heat that passes between the gas and the room's surfaces, and through the board behind them."""

import numpy as np

from mansard.domain.buildings.smoke.gas import MASS, SOOT, SPECIFIC_HEAT, UPPER, Floats, Gas
from mansard.domain.buildings.smoke.network import Lining

_STEFAN_BOLTZMANN = 5.67e-11
# Turbulent free convection, in kW/m² for each kelvin to the power 4/3.
_CONVECTION = 1.5e-3
# Under a ceiling jet: kW/m²K for each m/s, from a Stanton number of 0.01.
_FORCED_CONVECTION = 0.012
_BACK_FACE_KW_M2K = 0.01
# Absorption per metre: by water vapour and carbon dioxide, and by a kg/m³ of soot for each kelvin.
_GAS_ABSORPTION, _SOOT_ABSORPTION = 0.1, 1.0
_BEAM_LENGTH = 3.6
_NODES = 5


class Linings:
    """Each room has two surfaces: the floor with the walls under the smoke, and the ceiling with the walls in it."""

    def __init__(self, lining: Lining, gas: Gas) -> None:
        spacing = lining.thickness_m / (_NODES - 1)
        self._capacity = np.full(_NODES, lining.density_kg_m3 * lining.specific_heat_j_kgk * spacing / 1000)
        self._capacity[[0, -1]] /= 2
        gradient = np.diff(np.eye(_NODES), axis=0)
        self._conduction = gradient.T @ gradient * lining.conductivity_w_mk / (1000 * spacing)
        self._conduction[-1, -1] += _BACK_FACE_KW_M2K
        self._rise = np.zeros((*gas.temperature.shape, _NODES))
        self.absorbed_kj = 0.0

    def exchange(self, gas: Gas, flames_kw: Floats, jet_m_s: Floats, step_s: float) -> Floats:
        """Warm the surfaces for one step, and return the kW that each layer gains.

        By room, `flames_kw` is what the fire radiates and `jet_m_s` how fast its plume spreads under the ceiling.
        """
        surface = gas.ambient + self._rise[..., 0]
        depth = np.column_stack([gas.interface, gas.height - gas.interface])
        area = gas.area[:, None] + gas.perimeter[:, None] * depth
        smoke = gas.temperature[:, UPPER, None]
        emissivity = self._emissivity(gas, depth[:, UPPER], area[:, UPPER])

        # The smoke radiates to all the surfaces in it, and to those below through its underside.
        seen = np.column_stack([gas.area, area[:, UPPER]]) * emissivity[:, None]
        radiative = _STEFAN_BOLTZMANN * seen * (smoke**2 + surface**2) * (smoke + surface)
        convective = _CONVECTION * area * np.cbrt(np.abs(gas.temperature - surface))
        convective[:, UPPER] = np.maximum(convective[:, UPPER], _FORCED_CONVECTION * jet_m_s * area[:, UPPER])
        # A thin layer would overshoot its surface's temperature within one step.
        conductance = convective.copy()
        conductance[:, UPPER] += radiative.sum(axis=1)
        easing = 1 / (1 + step_s * conductance / (SPECIFIC_HEAT * gas.held[MASS]))
        convected = convective * easing * (gas.temperature - surface)
        radiated = radiative * easing[:, UPPER, None] * (smoke - surface)

        from_flames = flames_kw[:, None] * area / area.sum(axis=1, keepdims=True)
        intercepted = from_flames[:, UPPER] * emissivity
        from_flames[:, UPPER] -= intercepted

        received = convected + radiated + from_flames
        self._conduct(received / area, step_s)
        self.absorbed_kj += float(received.sum()) * step_s
        gained: Floats = -convected
        gained[:, UPPER] += intercepted - radiated.sum(axis=1)
        return gained

    def _emissivity(self, gas: Gas, depth: Floats, lined_area: Floats) -> Floats:
        soot = gas.per_kg[SOOT, :, UPPER] * gas.density[:, UPPER]
        absorption = _GAS_ABSORPTION + _SOOT_ABSORPTION * soot * gas.temperature[:, UPPER]
        beam = _BEAM_LENGTH * gas.area * depth / (lined_area + gas.area)
        emissivity: Floats = -np.expm1(-absorption * beam)
        return emissivity

    def _conduct(self, flux: Floats, step_s: float) -> None:
        gained = -self._rise @ self._conduction
        gained[..., 0] += flux
        self._rise += step_s * gained / self._capacity
