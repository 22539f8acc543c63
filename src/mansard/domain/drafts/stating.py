"""Putting the broker's values into a draft, and taking them out."""

from collections.abc import Iterable
from typing import Any

from mansard.domain.drafts.draft import Draft, Span, Value, Values
from mansard.domain.drafts.schema import kinds, rules
from mansard.domain.drafts.values import resolve

_FORMULA_INPUTS = {"price": ("rate", "area_m2"), "deposit": ("deposit_months", "price")}
_OPPOSITE = {"features": "lacks", "lacks": "features"}


def said(value: Any, span: Span, formula: str | None = None) -> Value:
    return Value(value=value, source="derived" if formula else "broker", span=span, formula=formula)


def is_plausible(name: str, value: object) -> bool:
    bounds = rules("bounds").get(name)
    return not bounds or not isinstance(value, int | float) or bool(bounds[0] <= value <= bounds[1])


def state(draft: Draft, values: Values) -> None:
    """Later words overwrite earlier ones, and whatever followed from those."""
    now = resolve(draft)
    new = {name: held for name, held in values.items() if now.get(name) != held.value}
    overtaken = {old for name in new for old in rules("replaces").get(name, ())}
    if "deposit" in values and values["deposit"].formula:
        overtaken.discard("deposit_months")
    if "price" in values and values["price"].formula and "advertised_amount" not in values:
        overtaken -= {"rate", "rate_unit"}
    if "area_m2" in new and now.get("area_m2"):
        overtaken |= {name for name in now.values if kinds()[name] == "area" and now.get(name) == now.get("area_m2")}
        overtaken |= {"area_basis"} & draft.master.keys()
    if "offer_type" in new and now.get("offer_type") and "price" not in values:
        overtaken |= {"price", *rules("replaces")["price"]}
        draft.cleared += ["price"] if draft.action == "edit" else []
    for result, inputs in _FORMULA_INPUTS.items():
        was_computed = result in draft.stated and draft.stated[result].formula and now.get(inputs[0]) is not None
        if was_computed and (new.keys() | overtaken) & {*inputs, *_FORMULA_INPUTS.get(inputs[1], ())}:
            overtaken.add(result)
    for name in overtaken - values.keys():
        draft.stated.pop(name, None)
        if name in draft.before or name in draft.master:
            draft.outdated.append(name)
    for name, held in values.items():
        draft.stated[name] = _merged(draft, name, held, now.get(name)) if name in _OPPOSITE else held
        settle(draft, [name, *(asked for asked, others in rules("answered_by").items() if name in others)], name)


def settle(draft: Draft, names: Iterable[str], given: str | None = None) -> None:
    """These are no longer in question."""
    for name in [*names, *{"deposit_months": ["deposit"]}.get(given or "", [])]:
        draft.doubts.pop(name, None)
        draft.reopened = [other for other in draft.reopened if other != name]
        draft.cleared = [other for other in draft.cleared if other != name]


def clear(draft: Draft, name: str) -> None:
    settle(draft, [name])
    for gone in (name, *({"deposit": ["deposit_months"], "availability": ["available_from"]}.get(name, []))):
        draft.stated.pop(gone, None)
        draft.cleared.append(gone)
    skip(draft, [name])


def skip(draft: Draft, names: Iterable[str]) -> None:
    for name in names:
        draft.doubts.pop(name, None)
        draft.reopened = [other for other in draft.reopened if other != name]
        also = {"floor": ["total_floors"], "tower": ["unit"]}.get(name, [])
        draft.skipped = list(dict.fromkeys([*draft.skipped, name, *also]))


def drop_items(draft: Draft, name: str, items: Iterable[object], span: Span) -> None:
    held, unwanted = resolve(draft).get(name) or [], list(items)
    if (kept := [item for item in held if item not in unwanted]) != held:
        draft.stated[name] = said(kept, span)


def _merged(draft: Draft, name: str, held: Value, earlier: list[str] | None) -> Value:
    items = held.value if isinstance(held.value, list) else [held.value]
    if held.span:
        drop_items(draft, _OPPOSITE[name], items, held.span)
    return held.model_copy(update={"value": list(dict.fromkeys([*(earlier or ()), *items]))})
