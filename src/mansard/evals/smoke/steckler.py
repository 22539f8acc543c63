"""Steckler, Quintiere and Rinkinen's steady fires in one room with one opening (NBSIR 82-2520, 1982)."""

import csv
from dataclasses import dataclass
from io import StringIO
from pathlib import Path

from pydantic import ConfigDict, Field, PositiveFloat, ValidationError

from mansard.domain.buildings.smoke.fire import Fire
from mansard.domain.buildings.smoke.gas import UPPER
from mansard.domain.buildings.smoke.network import Compartment, Lining, Network, Opening
from mansard.domain.buildings.smoke.simulation import Simulation
from mansard.errors import BadInputError, describe_invalid
from mansard.evals.harness import Case

# The rig, the same in every test. The board's properties are typical of ceramic fibre.
_BOARD = Lining(thickness_m=0.0127, conductivity_w_mk=0.1, density_kg_m3=200, specific_heat_j_kgk=1000)
_METHANE = {"heat_of_combustion_kj_kg": 50_000.0, "radiative_fraction": 0.2, "soot_yield": 0.0}
_BURNER_DIAMETER_M = 0.3
_STEADY_AFTER_S = 1800
_ON_THE_FLOOR_M = 0.05


@dataclass(frozen=True)
class Prediction:
    upper_layer_c: float
    layer_height_m: float


class RoomFire(Case):
    model_config = ConfigDict(extra="ignore", allow_inf_nan=False)

    id: str = Field(validation_alias="test")
    room_width_m: PositiveFloat
    room_depth_m: PositiveFloat
    room_height_m: PositiveFloat
    opening: str
    opening_width_m: PositiveFloat
    opening_height_m: PositiveFloat
    sill_m: float
    hrr_kw: PositiveFloat
    burner_location: str
    burner_height_m: float
    ambient_c: float
    upper_layer_c: float
    half_rise_height_m: float

    @property
    def central(self) -> bool:
        """The model's plume stands free of the walls."""
        return self.burner_location == "center"

    @property
    def plain(self) -> bool:
        return self.central and self.opening == "door" and self.burner_height_m < _ON_THE_FLOOR_M

    def predict(self) -> Prediction:
        width, depth = self.room_width_m, self.room_depth_m
        room = Compartment("room", width * depth, 2 * (width + depth), self.room_height_m)
        opening = Opening((room.id, None), self.opening_width_m, self.sill_m, self.sill_m + self.opening_height_m)
        fire = Fire(room.id, self.hrr_kw, None, base_m=self.burner_height_m, diameter_m=_BURNER_DIAMETER_M, **_METHANE)
        history = Simulation(Network([room], [opening], [], _BOARD, self.ambient_c), fire).run(_STEADY_AFTER_S)
        return Prediction(float(history.temperature_c[-1, 0, UPPER]), float(history.interface_m[-1, 0]))


def load_fires(data: Path) -> list[RoomFire]:
    path = data / "steckler.csv" if data.is_dir() else data
    try:
        rows = csv.DictReader(StringIO(path.read_text(encoding="utf-8-sig", errors="replace")))
        return [RoomFire.model_validate(row) for row in rows]
    except OSError as error:
        raise BadInputError(f"{path} cannot be read: {error.strerror}") from error
    except csv.Error as error:
        raise BadInputError(f"{path} is not CSV: {error}") from error
    except ValidationError as error:
        raise BadInputError(f"{path}, line {rows.line_num}: {describe_invalid(error)}") from error
