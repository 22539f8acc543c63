"""Fields that a word, a pattern or a labelled count states outright."""

import re
from dataclasses import replace
from decimal import Decimal

from mansard.domain.broker_messages.reading import Option, Said
from mansard.domain.broker_messages.sheet import Sheet
from mansard.domain.broker_messages.vocabulary import data, field_kinds
from mansard.domain.catalogue.vocabulary import feature_mentions

_READ_ELSEWHERE = ("offer_type", "subtype", "family", "suitable_trades")
_UPPER_CASE = ("energy_class", "council_tax_band", "rera_number", "rera_agent_number", "unit", "postcode")
_FACTORS = {"ft": Decimal("0.3048"), "hp": Decimal("0.7457"), "years": Decimal(12)}


def read_particulars(sheet: Sheet) -> None:
    for token in sheet.tokens:
        if token.denied:
            continue
        for name, value in token.tags.items():
            if name in field_kinds() and name not in _READ_ELSEWHERE:
                sheet.put(name, value.upper() if name in _UPPER_CASE else value, token)
        label = token.label or ("power_kw" if token.form in ("hp", "kw") else None)
        if "upper_floors" in token.tags:
            upper = int(token.tags["upper_floors"])
            sheet.put("total_floors", upper + 1, token, formula=f"ground + {upper}")
        elif "suitable_trades" in token.tags:
            trades = re.split(r" ?(?:,|/|\bor\b|\band\b) ?", token.tags["suitable_trades"])
            sheet.put("suitable_trades", [trade for trade in trades if trade and len(trade.split()) < 3], token)
        elif label == "rk":
            sheet.put("bedrooms", 0, token)
        elif label == "brokerage":
            sheet.put(label, sheet.written(token), token)
        elif (
            token.number is not None
            and label
            and field_kinds().get(label) in ("count", "number", "length")
            and (field_kinds()[label] != "count" or token.number % 1 == 0)
        ):
            sheet.put(label, token.number * _FACTORS.get(token.form, 1), token)
    _read_features(sheet)


def read_lettered_floors(sheet: Sheet) -> None:
    """F/F is fully furnished, except among Delhi's builder floors, where it is the first floor."""
    for token in sheet.tagged("floor_or_furnishing"):
        floor = token.tags["floor_or_furnishing"]
        furnishing = "furnished" if floor == 1 else "semi_furnished"
        is_delhi = sheet.get("city") in data("places")["floors_by_letter"]
        is_builder_floor = sheet.get("subtype") == "independent_floor"
        if sheet.market.code not in ("IN", None):
            continue
        if "floor" in sheet.values or not (is_delhi or is_builder_floor) or sheet.expecting[:1] == ["furnishing"]:
            sheet.put("furnishing", furnishing, token)
        elif is_builder_floor or "furnishing" in sheet.values:
            sheet.put("floor", floor, token)
        else:
            sheet.doubt("furnishing", "meaning", [Option(furnishing, furnishing.replace("_", " ").title())], token)


def fit_to_family(sheet: Sheet) -> None:
    family, values = sheet.get("family"), sheet.values
    if family not in (None, "home") and "bathrooms" in values:
        count = int(sheet.get("bathrooms"))
        values["washrooms"] = replace(values.pop("bathrooms"), value=count)
    for name, families in data("kinds")["only_for"].items():
        if family and family not in families and name not in sheet.expecting:
            values.pop(name, None)


def _read_features(sheet: Sheet) -> None:
    if not sheet.tokens:
        return
    start, end = sheet.tokens[0].start, max(token.end for token in sheet.tokens)
    figures = [token for token in sheet.tokens if token.area]
    found = [
        m
        for m in feature_mentions(sheet.text[start:end])
        if not any(t.start <= start + m.start < t.end for t in figures)
    ]
    for name, denied in (("features", False), ("lacks", True)):
        if mentions := [mention for mention in found if mention.denied == denied]:
            names = list(dict.fromkeys(mention.name for mention in mentions))
            sheet.values[name] = Said(names, start + mentions[0].start, start + mentions[-1].end)
    for token in sheet.tokens:
        token.used |= token.is_unknown and any(mention.start <= token.start - start < mention.end for mention in found)
