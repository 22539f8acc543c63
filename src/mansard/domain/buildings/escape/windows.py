"""One window against a standard's least opening."""

from dataclasses import dataclass
from typing import Any

from mansard.domain.buildings.plan import Window
from mansard.domain.buildings.results import Verdict

# Codes give their limits in inches, and plans round to the millimetre.
_ROUNDING = 0.0005


@dataclass(frozen=True)
class Judged:
    window: Window
    verdict: Verdict
    code: str
    measured: bool
    figures: dict[str, Any]

    @property
    def promise(self) -> tuple[int, float]:
        """Orders a room's windows, so that the last is the one to report."""
        return ("fail", "unknown", "pass").index(self.verdict), self.window.width_m * (self.window.height_m or 1)


def judge(window: Window, standard: dict[str, Any], at_grade: bool) -> Judged:
    """The opening is never larger than the whole window, so the overall size stands in for what was not measured."""
    width = window.width_m if window.clear_width_m is None else window.clear_width_m
    height = window.height_m if window.clear_height_m is None else window.clear_height_m
    area = None if height is None else width * height
    measured = window.clear_width_m is not None and window.clear_height_m is not None
    figures = {"width_m": width, "height_m": height, "area_m2": area, "sill_m": window.sill_m}

    least_area = standard["area_at_grade_m2" if at_grade else "area_m2"]
    least = [
        ("too_narrow", width, "limit_m", standard["width_m"]),
        ("too_low", height, "limit_m", standard["height_m"]),
        ("too_small", area, "limit_m2", least_area),
    ]
    for code, value, name, limit in least:
        if value is not None and value < limit - _ROUNDING:
            return Judged(window, "fail", code, measured, figures | {name: limit})
    if window.sill_m is not None and window.sill_m > standard["sill_m"] + _ROUNDING:
        return Judged(window, "fail", "sill_too_high", measured, figures | {"limit_m": standard["sill_m"]})
    if not measured:
        return Judged(window, "unknown", "size_unknown" if height is None else "may_do", measured, figures)
    if window.sill_m is None:
        return Judged(window, "unknown", "sill_unknown", measured, figures)
    return Judged(window, "pass", "large_enough", measured, figures)
