"""What a simulated fire means for a person standing in each room."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from mansard.domain.buildings.results import Frame, RoomState
from mansard.domain.buildings.smoke.from_plan import SETTINGS
from mansard.domain.buildings.smoke.gas import LOWER, UPPER
from mansard.domain.buildings.smoke.network import Network
from mansard.domain.buildings.smoke.simulation import History

_LIMITS = SETTINGS["tenability"]
_CLEAR_AIR_M = 30
# Under a low ceiling people stoop; the first wisp of smoke is not yet at their heads.
_UNDER_THE_CEILING_M = 0.2
_MOST_FRAMES = 60
_FRAME_EVERY_S = 5


class Conditions:
    """Arrays are indexed by second and then by compartment."""

    def __init__(self, network: Network, history: History, standing_m: Mapping[str, float]) -> None:
        self._history = history
        self._column = {room_id: column for column, room_id in enumerate(history.ids)}
        boxes = network.compartments
        heads = [standing_m[box.id] - box.floor_m + _LIMITS["head_m"] for box in boxes]
        immersed = history.interface_m < np.minimum(heads, [box.height_m - _UNDER_THE_CEILING_M for box in boxes])
        small = np.array([box.area_m2 <= _LIMITS["small_room_m2"] for box in boxes])

        overhead = history.temperature_c[..., UPPER]
        breathed = np.where(immersed, overhead, history.temperature_c[..., LOWER])
        soot = np.where(immersed, history.soot_kg_m3[..., UPPER], history.soot_kg_m3[..., LOWER])
        extinction = np.maximum(soot * _LIMITS["extinction_m2_kg"], _LIMITS["contrast"] / (2 * _CLEAR_AIR_M))
        self._visibility = _LIMITS["contrast"] / extinction
        self._too_hot = (overhead > _LIMITS["overhead_c"]) | (breathed > _LIMITS["immersed_c"])
        too_dark = self._visibility < np.where(small, _LIMITS["small_room_visibility_m"], _LIMITS["visibility_m"])
        self._untenable = self._too_hot | too_dark
        self.duration_s = len(history.power_kw) - 1

    def untenable_s(self, room_id: str) -> int | None:
        """The first second at which one cannot stay; None if the room lasts the run, or is open air."""
        return _first(self._untenable[:, self._column[room_id]]) if room_id in self._column else None

    def lost_to_heat(self, room_id: str) -> bool:
        second = self.untenable_s(room_id)
        return second is not None and bool(self._too_hot[second, self._column[room_id]])

    def reaches(self, room_id: str, temperature_c: float) -> int | None:
        return _first(self._history.temperature_c[:, self._column[room_id], UPPER] >= temperature_c)

    def alarm_s(self, room_id: str) -> int | None:
        """When the smoke under the room's ceiling is thick enough to set off a smoke alarm."""
        extinction = self._history.soot_kg_m3[:, self._column[room_id], UPPER] * _LIMITS["extinction_m2_kg"]
        return _first(extinction / np.log(10) >= SETTINGS["escape"]["alarm_density_per_m"])

    def frames(self) -> list[Frame]:
        every = _FRAME_EVERY_S * -(-self.duration_s // (_FRAME_EVERY_S * _MOST_FRAMES))
        seconds = [*range(0, self.duration_s, every), self.duration_s]
        return [
            Frame(time_s=second, rooms={name: self._state(second, column) for name, column in self._column.items()})
            for second in seconds
        ]

    def _state(self, second: int, column: int) -> RoomState:
        visibility = float(self._visibility[second, column])
        return RoomState(
            layer_height_m=round(float(self._history.interface_m[second, column]), 2),
            temperature_c=round(float(self._history.temperature_c[second, column, UPPER]), 1),
            visibility_m=round(visibility, 1) if visibility < _CLEAR_AIR_M else None,
            tenable=not self._untenable[second, column],
        )


def _first(happens: NDArray[np.bool_]) -> int | None:
    return int(happens.argmax()) if happens.any() else None
