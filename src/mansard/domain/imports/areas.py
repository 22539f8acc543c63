"""A row's floor area and plot, in square metres."""

import re
from typing import Any

from mansard.domain.imports import captions, cells
from mansard.domain.imports.cells import Cell
from mansard.domain.imports.columns import known
from mansard.domain.imports.record import Defaults, FileHabits, Record
from mansard.language.area import find_areas

AREA_FIELDS = ("living_area", "carpet_area", "area", "built_up_area", "super_built_up_area")
_SMALLEST_HOME_M2, _LARGEST_HOME_M2 = 5, 2000
_ADVICE = "Pass --decimal-mark point or comma"
_WORD_AFTER_FIGURE = re.compile(r"\d\s*(?![eE][+-]?\d)[^\W\d]")
_FIGURE = re.compile(r"(?<![\dmмt])\d[\d.,]*")


def read_areas(record: Record, fields: dict[str, Any], defaults: Defaults, habits: FileHabits) -> dict[str, Any]:
    area_unit = record.take_text("area_unit") or ""
    plot_unit = record.take_text("plot_unit") or area_unit
    usual_unit = defaults.area_unit or captions.mark_in("units", record.captions) or habits.area_unit

    def square_metres(cell: Cell, unit_column: str, is_home: bool) -> float | None:
        if not re.search(r"\d", cell.text) and cells.phrases_in("on_request", cell.text):
            return None
        # "850 sq ft (79 m²)" and "79 m² / 850 sq ft" say one thing twice.
        cell = cells.without_aside(cell) if _WORD_AFTER_FIGURE.search(cell.text) else cell
        if "/" in cell.text and _names_two_units(cell.text):
            cell = Cell(cell.column, cell.text.partition("/")[0])
        unit = cells.marked("units", f"{_FIGURE.sub('0', cell.text)} {cell.column.hint} {unit_column}")
        if not unit and (unit_column or _WORD_AFTER_FIGURE.search(cell.text)):
            return _in_rare_unit(record, cell, unit_column)
        number = cells.number_of(cell, habits.area_locale)
        if not number:
            return None
        unit = unit or usual_unit or _local_unit(cell, fields)
        size = round(float(number) * float(known()["square_metres"][unit]), 2)
        if not habits.is_mark_given and (decimal_locale := cells.decimal_in(cell)):
            _check_reading(cell, size, is_home, decimal_locale == habits.area_locale, habits)
        return size or None

    areas: dict[str, Any] = {"area_basis": record.take_text("area_basis")}
    while not areas.get("area_m2") and (cell := record.take(*AREA_FIELDS)):
        areas["area_m2"] = square_metres(cell, area_unit, is_home=fields["family"] == "home")
        if areas["area_m2"] and cell.column.field != "area":
            areas["area_basis"] = str(cell.column.field).removesuffix("_area")
    if cell := record.take("plot"):
        areas["plot_m2"] = square_metres(cell, plot_unit, is_home=False)
    if fields["family"] == "land" and areas.get("area_m2") and areas.get("plot_m2") in (None, areas["area_m2"]):
        # The size of bare land is no floor area.
        return {"plot_m2": areas["area_m2"]}
    return areas


def _names_two_units(text: str) -> bool:
    units = [cells.marked("units", side) for side in text.split("/")]
    return len(units) == 2 and all(units) and units[0] != units[1]


def _in_rare_unit(record: Record, cell: Cell, unit_column: str) -> float | None:
    found = find_areas(f"{cell.text} {unit_column}")
    if len(found) == 1 and found[0].m2:
        return float(found[0].m2)
    # Regional units, such as the bigha, have no one size.
    record.keep(Cell(cell.column, f"{cell.text} {unit_column}"))
    return None


def _local_unit(cell: Cell, fields: dict[str, Any]) -> str:
    country = fields["country"]
    if country in known()["square_feet_countries"] or (
        not country and fields["currency"] in known()["square_feet_currencies"]
    ):
        raise cell.fault("has no unit. Name it in the heading, or pass --area-unit")
    return "m2"


def _check_reading(cell: Cell, size: float, is_home: bool, as_decimal: bool, habits: FileHabits) -> None:
    """For a figure such as 1.234, which the file's other figures may or may not have settled."""
    if is_home and not _SMALLEST_HOME_M2 <= size <= _LARGEST_HOME_M2:
        raise cell.fault(f"would be {size:,g} m² as {'a decimal' if as_decimal else 'thousands'}. {_ADVICE}")
    if not habits.area_locale:
        habits.assume(f"Areas such as 1.234 or 1,234 were read as over a thousand. {_ADVICE} if that is wrong")
