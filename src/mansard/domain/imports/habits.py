"""What the rows of a file show together, such as how it writes decimals and which country it is from."""

from collections import defaultdict
from collections.abc import Callable

from mansard.domain.imports import cells
from mansard.domain.imports.areas import AREA_FIELDS
from mansard.domain.imports.columns import Values
from mansard.domain.imports.feed import Feed
from mansard.domain.imports.offers import OFFER_OF_STATUS
from mansard.domain.imports.places import shared_country
from mansard.domain.imports.prices import MONEY_FIELDS, currency_of, shared_currency
from mansard.domain.imports.record import Defaults, FileHabits
from mansard.domain.imports.rows import Row
from mansard.language.places import country_of

_DECIMAL_LOCALES = {"point": "en", "comma": "de"}
_EVIDENCE: dict[str | None, str] = {
    **{name: name for name in ("available", "status", "postcode", "city")},
    **dict.fromkeys((*AREA_FIELDS, "plot"), "areas"),
    **dict.fromkeys(MONEY_FIELDS, "money"),
}
_STATE_NAMES = frozenset(("state", "st", "state_code"))
_NESTED_STATES = ("address_state", "location_state")


def habits_of(rows: list[Row], values_of: Callable[[Row], Values], feed: Feed, defaults: Defaults) -> FileHabits:
    written: defaultdict[str, set[str]] = defaultdict(set)
    has_ids = False
    for row in rows:
        for column, value in values_of(row):
            if column.field == "id":
                has_ids = True
            elif isinstance(value, str) and value:
                if kind := _EVIDENCE.get(column.field):
                    if kind == "postcode" or not value.isdecimal():
                        written[kind].add(value)
                elif column.name in _STATE_NAMES or column.name.endswith(_NESTED_STATES):
                    written["state"].add(value)
    given = _DECIMAL_LOCALES.get(defaults.decimal_mark or "")
    money_locale = given or cells.decimal_locale(written["money"])
    order = defaults.date_order
    habits = FileHabits(
        has_ids=has_ids,
        area_locale=given or cells.decimal_locale(written["areas"]) or money_locale,
        money_locale=money_locale,
        is_mark_given=bool(given),
        month_first=order == "mdy" if order else cells.month_comes_first(written["available"]),
        currency=feed.usual_currency or shared_currency(written["money"]) or _local_currency(written["city"]),
        area_unit=feed.usual_area_unit,
        country=shared_country(written["postcode"], written["state"]),
        offer_type=_only({_offer_of(status) for status in written["status"]}),
    )
    if feed.columns and not has_ids:
        habits.assume("The file has no id column, so ids were made from each listing's title, address and size")
    return habits


def _local_currency(cities: set[str]) -> str | None:
    """That of the file's known cities, which the villages beside them share."""
    return _only({currency_of(country_of(city)) for city in cities})


def _offer_of(status: str) -> str | None:
    return OFFER_OF_STATUS.get(cells.status_in(status) or "") or cells.offer_type_in(status)


def _only(names: set[str | None]) -> str | None:
    named = names - {None}
    return named.pop() if len(named) == 1 else None
