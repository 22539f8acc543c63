"""Areas, and which of them is the listing's own."""

import re
from decimal import Decimal

from mansard.domain.broker_messages.reading import Option
from mansard.domain.broker_messages.sheet import Sheet
from mansard.domain.broker_messages.tokens import Token
from mansard.domain.broker_messages.vocabulary import data
from mansard.language.area import Area, square_metres
from mansard.language.numbers import joins_range

# In order of preference, each with its basis.
_BASES = {
    "carpet_m2": "carpet",
    "living": "living",
    "size": None,
    "built_up_m2": "built_up",
    "usable": "usable",
    "super_built_up_m2": "super_built_up",
}
_SIDES = re.compile(r"(?i)\d.*(?:[x×*]|by) ?\d")


def read_sizes(sheet: Sheet) -> None:
    is_land = sheet.get("family") == "land"
    found = [token for token in sheet.figures(None, "plot_m2", "other_area", *_BASES) if token.area or token.label]
    for token in found:
        if token.form == "bare" and not _give_unit(sheet, token, found):
            continue
        label = token.label or "size"
        if label == "other_area" and token.partner and token.partner.start < token.start and "size" not in sheet.areas:
            label = "size"  # "Balkon 68 qm" in a list of features
        if label == "size" and (is_land or _is_the_plot(sheet, token, found)):
            label = "plot_m2"
        sheet.areas.setdefault(label, token)
        token.used = True
    for label, token in sheet.areas.items():
        if label.endswith("_m2") and token.area and token.area.m2:
            sheet.put(label, token.area.m2, token)
    order = ["plot_m2", *_BASES] if is_land else [*_BASES] if sheet.get("family") else [*_BASES, "plot_m2"]
    if main := next((label for label in order if label in sheet.areas), None):
        _put_area(sheet, sheet.areas[main], _BASES.get(main, "plot"), found)


def _give_unit(sheet: Sheet, token: Token, found: list[Token]) -> bool:
    """A figure beside "carpet" is in the unit of its neighbours, or else of its market."""
    number = token.number or Decimal()
    units = [other.area.unit for other in (token, *found) if other.area and other.area.unit in ("sqft", "m2")]
    units[:0] = [token.partner.tags["area_unit"]] if token.partner and "area_unit" in token.partner.tags else []
    unit = units[0] if units else sheet.market.area_unit or ("sqft" if token.label == "carpet_m2" else None)
    if unit is None or (sheet.get("family") == "land" and sheet.market.code != "DE"):
        choices = {"sqft": "sq ft", "m2": "m²"} | ({"sqyd": "sq yd"} if sheet.get("family") == "land" else {})
        readings = [
            Option(float(square_metres(number, name) or 0), f"{number} {shown}") for name, shown in choices.items()
        ]
        sheet.doubt("area_m2", "area_unit", readings, token)
        return False
    token.area = Area(number, unit, square_metres(number, unit), token.start, token.end)
    return True


def _is_the_plot(sheet: Sheet, token: Token, found: list[Token]) -> bool:
    """A house "on half an acre", or of "200 gaj", states its ground."""
    if token.area is None or not sheet.get("family"):
        return False
    if token.area.unit == "sqyd" or _SIDES.search(sheet.written(token)):
        is_house = sheet.get("subtype") in ("independent_house", "villa")
        return is_house or any(other is not token and other.label != "plot_m2" for other in found)
    return token.area.m2 is None or token.area.unit in data("kinds")["land_units"]


def _put_area(sheet: Sheet, token: Token, basis: str | None, found: list[Token]) -> None:
    area = token.area
    assert area
    position = found.index(token)
    following = next((other for other in found[position + 1 : position + 2] if other.area), None)
    preceding = next((other for other in found[max(0, position - 1) : position] if other.area), None)
    for low, high in ((token, following), (preceding, token)):
        if (
            low
            and high
            and low.area
            and high.area
            and _is_a_range(sheet.flat[low.end : high.start])
            and low.area.unit == high.area.unit
        ):
            ends = [Option(float(end.m2), f"{end.value} {end.unit}") for end in (low.area, high.area) if end.m2]
            sheet.areas.clear()
            sheet.doubt("area_m2", "range", ends, low, high)
            return
    if area.m2 is None:
        sizes = data("kinds")["regional_units"].get(area.unit, {}).items()
        readings = [
            Option(
                float(square_metres(area.value * Decimal(str(sqft)), "sqft") or 0), f"{sqft:,} sq ft each ({region})"
            )
            for region, sqft in sizes
        ]
        sheet.doubt("area_m2", "regional_unit", readings, token)
    elif (
        following
        and following.area
        and following.area.m2
        and area.unit in ("acre", "hectare")
        and following.area.unit in ("guntha", "cent", "are")
        and not sheet.flat[token.end : following.start].strip()
    ):
        total = area.m2 + following.area.m2
        for name in ("area_m2", "plot_m2"):
            sheet.values.pop(name, None)
            sheet.put(name, total, token, following, formula=f"{sheet.written(token)} + {sheet.written(following)}")
        token.area = Area(total, "m2", total, token.start, following.end)
    elif area.m2 > 0:
        sheet.put("area_m2", area.m2, token)
    if basis:
        sheet.put("area_basis", basis, token)
    if _SIDES.search(sheet.written(token)):
        sheet.put("dimensions", sheet.written(token), token)


def _is_a_range(between: str) -> bool:
    return joins_range(between) and between.strip() not in ("and", "und")
