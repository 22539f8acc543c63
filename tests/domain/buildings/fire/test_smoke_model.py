"""The model against conservation laws and results known in closed form."""

from dataclasses import replace

import numpy as np
import pytest

from mansard.domain.buildings.smoke import pressure
from mansard.domain.buildings.smoke.fire import HEAT_PER_KG_OF_OXYGEN, Fire
from mansard.domain.buildings.smoke.gas import HEAT, LOWER, MASS, OXYGEN, SOOT, UPPER, Gas
from mansard.domain.buildings.smoke.network import Compartment, Lining, Network, Opening, Well
from mansard.domain.buildings.smoke.simulation import Simulation
from mansard.domain.buildings.smoke.vents import Vents

BOARD = Lining(0.0127, 0.16, 790, 900)
FIRE = Fire("a", 1500, 0.04688, heat_of_combustion_kj_kg=20_000, radiative_fraction=0.35, soot_yield=0.07, base_m=0.4)
ROOMS = [Compartment("a", 20, 18, 2.5), Compartment("b", 8, 12, 2.5), Compartment("c", 12, 14, 2.5, floor_m=2.8)]


def three_rooms(exit_width_m=0.9):
    doors = [Opening(("a", "b"), 0.8, 0, 2), Opening(("b", None), exit_width_m, 0, 2)]
    return Network(ROOMS, [*doors, Opening(("c", None), 0.003, 2.8, 5.3)], [Well("b", "c", 2)], BOARD)


@pytest.fixture(scope="module", params=[0.9, 0.006], ids=["vented", "starved"])
def burnt(request):
    simulation = Simulation(three_rooms(request.param), FIRE)
    before = simulation.gas.held[:, :-1].sum(axis=(1, 2))
    simulation.run(240)
    return simulation, simulation.gas.held[:, :-1].sum(axis=(1, 2)) - before + simulation.gas.vented


def test_mass_soot_and_oxygen_balance(burnt):
    simulation, gained = burnt
    fuel = simulation.released_kj / FIRE.heat_of_combustion_kj_kg
    assert fuel > 1
    assert gained[MASS] == pytest.approx(fuel, rel=1e-9)
    assert gained[SOOT] == pytest.approx(fuel * FIRE.soot_yield, rel=1e-9)
    assert gained[OXYGEN] == pytest.approx(-simulation.released_kj / HEAT_PER_KG_OF_OXYGEN, rel=1e-9)


def test_energy_balances(burnt):
    simulation, gained = burnt
    brought_by_fuel = gained[MASS] * simulation.gas.air[HEAT]
    assert gained[HEAT] + simulation.linings.absorbed_kj == pytest.approx(simulation.released_kj + brought_by_fuel)
    assert 0.3 < simulation.linings.absorbed_kj / simulation.released_kj < 1


def test_the_two_layers_fill_each_room_exactly(burnt):
    gas = burnt[0].gas
    volumes = (gas.held[MASS] / gas.density).sum(axis=1)[:-1]
    assert volumes == pytest.approx([room.area_m2 * room.height_m for room in ROOMS], rel=2e-3)


def test_smoke_climbs_the_stair(burnt):
    gas = burnt[0].gas
    assert gas.interface[2] < 1.5
    assert gas.temperature[0, UPPER] > gas.temperature[1, UPPER] > gas.temperature[2, UPPER] > gas.ambient + 5


def test_a_hall_fills_as_zukoski_predicts():
    area, height, power = 400, 8, 100
    network = Network([Compartment("a", area, 80, height)], [Opening(("a", None), 2, 0, 0.1)], [], BOARD)
    # This diameter puts the plume's virtual origin on the floor.
    fire = replace(FIRE, peak_kw=power, growth_kw_s2=None, base_m=0, diameter_m=0.083 * power**0.4 / 1.02)
    rate = 0.071 * (0.65 * power) ** (1 / 3) / (1.2 * area)
    expected = (height ** (-2 / 3) + 2 / 3 * rate * 300) ** -1.5
    assert Simulation(network, fire).run(300).interface_m[-1, 0] == pytest.approx(expected, rel=0.05)


def test_a_hot_room_draws_half_a_root_h_through_its_door():
    network = Network(ROOMS[:1], [Opening(("a", None), 0.9, 0, 2)], [], BOARD)
    gas = Gas(network)
    gas.temperature[0], gas.density[0] = 3 * gas.ambient, gas.ambient_density / 3
    gas.interface[0] = 0.8
    strips = Vents(network).strips(gas)
    flow = pressure.Balance(gas, strips, np.zeros(2), step_s=1).solve(np.zeros(2)).flow
    # Only the density was changed, so the balance is one of mass, as in a steady fire.
    assert -flow[flow < 0].sum() == pytest.approx(0.5 * 0.9 * 2 * 2**0.5, rel=0.08)


def test_a_shut_in_fire_burns_no_more_than_its_oxygen_allows():
    network = Network(ROOMS[:1], [Opening(("a", None), 0.003, 0, 2.5)], [], BOARD)
    simulation = Simulation(network, replace(FIRE, peak_kw=10_000, growth_kw_s2=0.1876))
    oxygen = simulation.gas.held[OXYGEN, 0].sum()
    history = simulation.run(300)
    assert history.power_kw[-1] < 0.1 * history.power_kw.max()
    assert 0.1 < simulation.released_kj / (oxygen * HEAT_PER_KG_OF_OXYGEN) < 1
    assert simulation.gas.held.min() >= 0


def test_rooms_apart_from_the_fire_stay_as_they_were():
    network = replace(three_rooms(), wells=[])
    history = Simulation(network, FIRE).run(60)
    assert history.temperature_c[-1, 2] == pytest.approx([20, 20])
    assert history.soot_kg_m3[-1, 2, LOWER] == history.soot_kg_m3[-1, 2, UPPER] == 0


def test_shorter_steps_give_the_same_fire():
    usual, fine = (Simulation(three_rooms(), FIRE, turnover).run(100) for turnover in (0.1, 1e-6))
    assert usual.interface_m[-1] == pytest.approx(fine.interface_m[-1], abs=0.05)
    assert usual.temperature_c[-1] == pytest.approx(fine.temperature_c[-1], rel=0.05)


def test_the_sparse_solver_agrees_with_the_dense_one(monkeypatch):
    dense = Simulation(three_rooms(), FIRE).run(40)
    monkeypatch.setattr(pressure, "_SPARSE_FROM_ROOMS", 0)
    assert Simulation(three_rooms(), FIRE).run(40).interface_m == pytest.approx(dense.interface_m, abs=1e-3)
