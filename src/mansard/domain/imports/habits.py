"""What the rows of a file show together, such as how it writes decimals and which country it is from."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

from mansard.domain.imports import cells, days
from mansard.domain.imports.areas import AREA_FIELDS
from mansard.domain.imports.columns import Column, Values, marks, spaced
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
    is_flat = feed.format in ("csv", "xlsx")
    for column, value in _by_columns(rows, values_of) if is_flat else chain.from_iterable(map(values_of, rows)):
        has_ids = has_ids or column.field == "id"
        kind = _evidence_in(column) if isinstance(value, str) and value else None
        if kind and (kind == "postcode" or not value.isdecimal()):
            written[kind].add(value)
    given = _DECIMAL_LOCALES.get(defaults.decimal_mark or "")
    money_locale = given or cells.decimal_locale(written["money"])
    currency = feed.usual_currency or shared_currency(written["money"]) or _local_currency(written["city"])
    order = defaults.date_order
    habits = FileHabits(
        has_ids=has_ids,
        area_locale=given or cells.decimal_locale(written["areas"]) or money_locale,
        money_locale=money_locale,
        is_mark_given=bool(given),
        month_first=order == "mdy" if order else days.month_comes_first(written["available"]),
        currency=currency or _currency_of_trade(feed),
        area_unit=feed.usual_area_unit,
        country=shared_country(written["postcode"], written["state"]),
        offer_type=_only({_offer_of(status) for status in written["status"]}),
    )
    if feed.columns and not has_ids:
        habits.assume("The file has no id column, so ids were made from each listing's title, address and size")
    return habits


def _evidence_in(column: Column) -> str | None:
    if column.is_pin:
        return None
    is_state = not column.field and (column.name in _STATE_NAMES or column.name.endswith(_NESTED_STATES))
    return "state" if is_state else _EVIDENCE.get(column.field)


def _by_columns(rows: list[Row], values_of: Callable[[Row], Values]) -> Iterator[tuple[Column, Any]]:
    """Each value that matters once, which is far quicker than going through a flat table row by row."""
    headings: set[str] = set().union(*(row.cells for row in rows))
    for column, _ in values_of(Row(0, dict.fromkeys(headings, ""))):
        values = {row.cells.get(column.heading) for row in rows} if _evidence_in(column) else {""}
        yield from ((column, value) for value in values)


def _local_currency(cities: set[str]) -> str | None:
    """That of the file's known cities, which the villages beside them share."""
    return _only({currency_of(country_of(city)) for city in cities})


def _currency_of_trade(feed: Feed) -> str | None:
    """Only where rents are in euros are they headed "Kaltmiete"."""
    trade_words = marks("trade_words")
    return _only({found.name for column in feed.columns for found in trade_words.find(spaced(column.heading))})


def _offer_of(status: str) -> str | None:
    return OFFER_OF_STATUS.get(cells.status_in(status) or "") or cells.offer_type_in(status)


def _only(names: set[str | None]) -> str | None:
    named = names - {None}
    return named.pop() if len(named) == 1 else None
