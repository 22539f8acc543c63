"""All that a draft holds: the master's facts under the broker's words, then formulas, then declared defaults."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from pydantic import JsonValue

from mansard.domain.drafts.counting import count_features
from mansard.domain.drafts.draft import Draft, Value, Values, plain
from mansard.domain.drafts.schema import (
    Market,
    Schema,
    country_using,
    data,
    family_of_subtype,
    holds,
    in_order,
    market_of,
    rules,
    schema_of,
)
from mansard.language.area import square_metres
from mansard.language.money import monthly
from mansard.language.places import country_of

# Stands among the missing fields of an edit in which nothing has changed yet.
CHANGE = "change"
_MANY = Decimal(1_000_000)


@dataclass(frozen=True)
class Resolved:
    values: Values
    missing: list[str]
    offered: list[str]
    """Worth asking beside the missing ones."""
    country: str | None

    def get(self, name: str) -> Any:
        return self.values[name].value if name in self.values else None

    @property
    def market(self) -> Market:
        return market_of(self.country)

    @property
    def schema(self) -> Schema:
        return schema_of(self.get("family"))


def resolve(draft: Draft) -> Resolved:
    recorded = {name: held for name, held in (draft.before | draft.master).items() if name not in draft.outdated}
    values = recorded | draft.stated
    values = {name: held for name, held in values.items() if name not in draft.cleared and name not in draft.doubts}
    _derive(values, draft)
    facts: dict[str, Any] = plain(values)
    country = facts.get("country") or country_using(facts.get("currency")) or draft.market
    schema = schema_of(facts.get("family"))
    facts["market"] = country
    values = {name: held for name, held in values.items() if _exists(name, schema, facts)}
    missing, offered = _gaps(draft, schema, facts)
    if draft.action == "create" and not missing:
        for name, default in (schema.defaults | market_of(country).defaults.get(facts["family"], {})).items():
            dated = name == "availability" and "available_from" in values
            if name not in values and name not in draft.cleared and not dated:
                values[name] = Value(value=default, source="default")
        _derive_type(values)
    elif (
        draft.action == "edit"
        and not missing
        and all(_kept(name, draft, values) for name in {*draft.stated, *draft.cleared})
    ):
        missing = [CHANGE]
    return Resolved({name: values[name] for name in in_order(values)}, missing, offered, country)


def as_json(value: object) -> JsonValue:
    if isinstance(value, Decimal | float):
        return int(value) if value == int(value) else float(value)
    return value if isinstance(value, bool | int | list) else str(value)


def _kept(name: str, draft: Draft, values: Values) -> bool:
    return plain(values).get(name) == plain(draft.before).get(name)


def _exists(name: str, schema: Schema, facts: dict[str, Any]) -> bool:
    if name not in schema.fields:
        return False
    conditions = rules("only").get(name)
    return not conditions or holds({key: allowed for key, allowed in conditions.items() if key in facts}, facts)


def _gaps(draft: Draft, schema: Schema, facts: dict[str, Any]) -> tuple[list[str], list[str]]:
    unasked = {name for rule in rules("not_asked") if holds(rule["when"], facts) for name in rule["fields"]}

    def is_open(name: str) -> bool:
        if name == "features" and schema.least_features:
            return count_features(facts.get(name, ())) < schema.least_features
        stand_ins = (name, *rules("answered_by").get(name, ()))
        if name == "price" and "area_m2" in facts:
            stand_ins = tuple(other for other in stand_ins if other != "rate")
        return not any(facts.get(other) is not None or other in draft.doubts for other in stand_ins)

    def wanted(names: list[str]) -> list[str]:
        kept = [name for name in names if name not in unasked and name not in draft.skipped]
        return [name for name in kept if _exists(name, schema, facts) and is_open(name)]

    unsettled = [name for name in (*draft.doubts, *draft.reopened) if _exists(name, schema, facts)]
    required = [name for name in schema.required if is_open(name)]
    if draft.action != "create":
        return in_order([*unsettled, *(name for name in required if name in draft.cleared)]), []
    unit = wanted(["unit"]) if draft.has_units else []
    return in_order([*unsettled, *required, *unit, *wanted(schema.asked)]), wanted(schema.offered)


def _derive(values: Values, draft: Draft) -> None:
    def put(name: str, value: object, formula: str) -> None:
        if value is not None and name not in values and name not in draft.cleared and name not in draft.doubts:
            values[name] = Value(value=as_json(value), source="derived", formula=formula)

    def get(name: str) -> Any:
        return values[name].value if name in values else None

    put("family", family_of_subtype(get("subtype")), f"the family of {get('subtype')}")
    put("family", "home" if get("bedrooms") is not None else None, "it has bedrooms")
    put("bedrooms", 0 if get("subtype") == "studio" else None, "a studio has no separate bedroom")
    put("land_use", "agricultural" if get("subtype") == "farmland" else None, "it is farmland")
    put("country", country_of(get("city") or ""), f"the country of {get('city')}")
    country = get("country") or draft.market
    put("currency", market_of(country).currency, f"the currency of {country}")
    period = "month" if get("offer_type") == "sale" else get("rate_period") or market_of(country).rate_period
    if get("rate") and get("area_m2") and period and (many := square_metres(_MANY, get("rate_unit") or "m2")):
        # Areas are kept to 0.01 m², so the area as it was stated comes back only by rounding.
        exact = Decimal(str(get("area_m2"))) * _MANY / many
        area = round(exact) if abs(exact - round(exact)) * many / _MANY < Decimal("0.006") else round(exact, 2)
        formula = f"{get('rate')} × {area} {get('rate_unit') or 'm2'}" + ("" if period == "month" else f" a {period}")
        put("price", monthly(Decimal(str(get("rate"))) * area, period), formula)
    if get("price") and get("deposit_months") is not None:
        months = Decimal(str(get("deposit_months")))
        put("deposit", round(months * Decimal(str(get("price"))), 2), f"{round(float(months), 2):g} × {get('price')}")
    if "rera_number" in values:
        put("rera_website", data("advertising")["rera_websites"].get(get("city")), f"the authority for {get('city')}")
    _derive_type(values)
    if draft.action == "create" and (get("project") or get("locality") or get("city")):
        anchor = values.get("project") or values.get("locality") or values["city"]
        known = anchor.source == "master" and "onboarding_type" not in draft.master
        put("onboarding_type", "master" if known else "custom", "whether the master data has the project or place")
        if "unit" in values:
            put("is_custom_unit", draft.unit_id is None, "whether the master data has the unit")


def _derive_type(values: Values) -> None:
    if "subtype" in values and "property_type" not in values:
        subtype = values["subtype"].value
        name = data("families")["property_types"].get(subtype, subtype)
        values["property_type"] = Value(value=name, source="derived", formula=f"the catalogue's name for {subtype}")
