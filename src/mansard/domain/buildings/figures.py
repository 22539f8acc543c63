"""Measured figures as people read them."""

from dataclasses import dataclass

from babel.numbers import format_decimal

from mansard.language.area import format_area

_INCH_M = 0.0254
_IN_FEET = {"US"}


@dataclass(frozen=True)
class Figures:
    language: str = "en"
    country: str | None = None

    def show(self, value: float, unit: str) -> str:
        imperial = self.country in _IN_FEET
        if unit == "m":
            return self._feet(value) if imperial else self._metres(value)
        if unit == "m2":
            return format_area(value, self.language, "sqft") if imperial else f"{self._number(value, 1)} m²"
        if unit == "s":
            minutes, seconds = divmod(abs(round(value)), 60)
            sign = "-" if round(value) < 0 else ""
            return f"{sign}{minutes} min {seconds} s" if minutes else f"{sign}{seconds} s"
        return f"{self._number(value, 1)} {unit}".strip()

    def _metres(self, value: float) -> str:
        if abs(value) < 1:
            return f"{self._number(value * 100, 1)} cm"
        return f"{self._number(value, 2 if abs(value) < 10 else 1)} m"

    def _feet(self, value: float) -> str:
        inches = value / _INCH_M
        return f"{self._number(inches, 1)} in" if abs(inches) < 100 else f"{self._number(inches / 12, 1)} ft"

    def _number(self, value: float, decimals: int) -> str:
        return format_decimal(round(value, decimals), locale=self.language)
