"""Openings cut into strips, each with one layer on either side and one difference of pressure across it."""

from dataclasses import dataclass, fields

import numpy as np

from mansard.domain.buildings.smoke.gas import (
    GRAVITY,
    LOWER,
    SPECIFIC_HEAT,
    UPPER,
    Floats,
    Gas,
    Indices,
    Streams,
    layer_of,
)
from mansard.domain.buildings.smoke.network import Network

# The two interfaces part an opening into three bands, and each band is cut into this many strips.
_CUTS = 5
# Smoke goes up a stair while air comes down it, as through a door. The two streams are this far apart in height.
_COUNTERFLOW_M = 1.0
# A well draws on the far layer too once the near one is thinner than this.
_DRAW_DEPTH_M = 0.3
# Entrainment into a plume that spills from an edge (Thomas), and into one that rises from a point (Zukoski).
_LINE_PLUME, _POINT_PLUME = 0.16, 0.071
_TINY = 1e-12


@dataclass(frozen=True)
class Strips:
    """`head` is what buoyancy adds to the pressure at `one` room's floor less that at the `other`'s."""

    vent: Indices
    one: Indices
    other: Indices
    area: Floats
    level: Floats
    head: Floats


class Vents:
    def __init__(self, network: Network) -> None:
        number = network.numbers()
        openings, wells = network.openings, network.wells
        self._sides = np.array([[number[side] for side in each.joins] for each in openings], np.intp).reshape(-1, 2)
        self._spans = np.array([(each.bottom_m, each.top_m) for each in openings]).reshape(-1, 2)
        self._widths = np.array([each.width_m for each in openings])
        self._ends = np.array([(number[each.below], number[each.above]) for each in wells], np.intp).reshape(-1, 2)
        self._well_areas = np.array([each.area_m2 for each in wells])
        # Four jets per vent: of air and of smoke into its second room, then the same into its first.
        self._jet_rooms = np.repeat(np.concatenate([self._sides, self._ends])[:, ::-1], 2)
        self._jet_layers = np.arange(self._jet_rooms.size) % 2
        self._jet_widths = np.repeat(np.concatenate([self._widths, np.sqrt(self._well_areas)]), 4)

    def strips(self, gas: Gas) -> Strips:
        walls = self._in_walls(gas)
        if not self._well_areas.size:
            return walls
        wells = self._in_wells(gas)
        return Strips(*(np.concatenate([getattr(walls, f.name), getattr(wells, f.name)]) for f in fields(Strips)))

    def streams(self, gas: Gas, strips: Strips, flow: Floats) -> Streams:
        """Smoke stays smoke and air stays air, but each carries some of the other along if it has to cross it."""
        backwards = flow < 0
        source = np.where(backwards, strips.other, strips.one)
        room, layer = np.where(backwards, strips.one, strips.other) // 2, source % 2
        through = Streams(source, layer_of(room, layer), np.abs(flow))

        upwards = np.where(layer == UPPER, 1, -1)
        contrast = np.maximum(upwards * (gas.temperature.ravel()[source] - gas.temperature[room, 1 - layer]), 0)
        travel = upwards * (gas.floor[room] + gas.interface[room] - strips.level)
        power = through.rate * SPECIFIC_HEAT * contrast * (travel > 0)
        jet, count = 4 * strips.vent + 2 * backwards + layer, self._jet_rooms.size
        jet_power = np.bincount(jet, power, count).astype(float)
        jet_travel = np.bincount(jet, power * travel, count) / (jet_power + _TINY)
        return Streams.joined(through, self._entrained(gas, jet_power, jet_travel))

    def _entrained(self, gas: Gas, power: Floats, travel: Floats) -> Streams:
        """A jet draws in no more than brings it to the temperature of the layer that it joins."""
        room, layer = self._jet_rooms, self._jet_layers
        reach = np.maximum(_LINE_PLUME * self._jet_widths ** (2 / 3) * travel, _POINT_PLUME * travel ** (5 / 3))
        contrast = np.maximum(gas.temperature[room, UPPER] - gas.temperature[room, LOWER], _TINY)
        rate = np.minimum(np.cbrt(power) * reach, power / (SPECIFIC_HEAT * contrast))
        return Streams(layer_of(room, 1 - layer), layer_of(room, layer), rate)

    def _in_walls(self, gas: Gas) -> Strips:
        interface = gas.floor + gas.interface
        inner = np.clip(interface[self._sides], self._spans[:, :1], self._spans[:, 1:])
        edges = np.sort(np.hstack([self._spans, inner]), axis=1)
        depths = np.diff(edges, axis=1)
        vent, band = np.nonzero(depths)
        bottom, depth = edges[vent, band], depths[vent, band]

        level = (bottom[:, None] + depth[:, None] * (np.arange(_CUTS) + 0.5) / _CUTS).ravel()
        area = np.repeat(self._widths[vent] * depth / _CUTS, _CUTS)
        vent = np.repeat(vent, _CUTS)
        one, other = self._sides[vent].T
        head = gas.excess_pressure(one, level) - gas.excess_pressure(other, level)
        layers = layer_of(one, level > interface[one]), layer_of(other, level > interface[other])
        return Strips(vent, *layers, area, level, head)

    def _in_wells(self, gas: Gas) -> Strips:
        """Eight strips each: either layer below, either layer above, and the rising and the sinking half."""
        well, from_below, from_above, half = np.indices((self._well_areas.size, 2, 2, 2)).reshape(4, -1)
        below, above = self._ends[well].T
        smoke_below = np.minimum((gas.height - gas.interface)[below] / _DRAW_DEPTH_M, 1)
        air_above = np.minimum(gas.interface[above] / _DRAW_DEPTH_M, 1)
        area = self._well_areas[well] / 2
        area *= np.where(from_below == UPPER, smoke_below, 1 - smoke_below)
        area *= np.where(from_above == LOWER, air_above, 1 - air_above)

        level = gas.floor[above]
        unstable = np.maximum(gas.density[above, from_above] - gas.density[below, from_below], 0)
        head = gas.excess_pressure(below, level) + GRAVITY * unstable * _COUNTERFLOW_M * (half - 0.5)
        layers = layer_of(below, from_below), layer_of(above, from_above)
        return Strips(self._widths.size + well, *layers, area, level, head)
