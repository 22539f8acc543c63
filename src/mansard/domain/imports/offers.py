"""Whether a row is for sale or to rent."""

from contextlib import suppress
from decimal import Decimal

from mansard.domain.imports import captions, titles
from mansard.domain.imports.cells import choice, marked, offer_type_in, status_in, yes_or_no
from mansard.domain.imports.columns import known
from mansard.domain.imports.prices import amount_of, price_wording
from mansard.domain.imports.record import Defaults, FileHabits, Record
from mansard.errors import BadInputError

OFFER_OF_STATUS = {"sold": "sale", "let": "rent"}


def read_offer_type(record: Record, defaults: Defaults, habits: FileHabits) -> str:
    if cell := record.take("offer_type"):
        if stated := offer_type_in(cell.text) or choice("offer_code", cell.text):
            if period := marked("periods", cell.text):  # As in "Weekly rent".
                record.captions = (f"Rents per {period}", *record.captions)
            return str(stated)
        if cell.column.name not in known()["loose_offer_headings"] and not defaults.offer_type:
            raise cell.fault("is neither sale nor rent. Write one of them, or pass --offer-type")
        record.keep(cell)
    if stated := _shown_by_columns(record) or _shown_by_wording(record) or defaults.offer_type:
        return stated
    price = _comparable_price(record, defaults.currency or habits.currency, habits)
    is_home = bool(record.peek("bedrooms") or record.peek("rooms"))
    by_price = _offer_at(price, is_home)
    if assumed := captions.offer_type_in(record.captions):
        evidence = "the titles above them"
        by_price = by_price if is_home else None  # A warehouse may be let for as much.
    elif assumed := habits.offer_type:
        evidence = "the file's statuses"
    elif is_home and by_price == "sale":
        assumed, evidence = "sale", "their asking prices"
    else:
        raise BadInputError("It does not say whether it is for sale or rent. Add a column, or pass --offer-type")
    if by_price not in (None, assumed):
        raise BadInputError(
            f"Its price suggests that it is for {by_price}, but other lines of the file suggest {assumed}. "
            "Add a column for sale or rent, or pass --offer-type"
        )
    habits.assume(f"Rows with no offer type were read as for {assumed}, by {evidence}. Pass --offer-type if wrong")
    return assumed


def _shown_by_columns(record: Record) -> str | None:
    flags = {"rent": record.take("is_for_rent"), "sale": record.take("is_for_sale")}
    if len(ticked := [offer for offer, flag in flags.items() if flag and yes_or_no(flag.value)]) == 1:
        return ticked[0]
    for name in ("kind", "status"):
        if (cell := record.peek(name)) and (stated := offer_type_in(cell.text)):
            return stated
    is_rent, is_sale = (bool(cell and cell.text.strip("0.,")) for cell in map(record.peek, ("rent", "sale_price")))
    if is_rent != is_sale and not record.peek("price"):
        return "rent" if is_rent else "sale"
    if is_sale and _has_yearly_income(record):
        return "sale"
    if marked("periods", price_wording(record)) or (record.peek("total_rent") and not is_sale):
        return "rent"
    # Where rents have a column of their own, the price beside an empty one is a sale's.
    if record.peek("price") and not is_rent and "rent" in record.blanks:
        return "sale"
    return None


def _shown_by_wording(record: Record) -> str | None:
    # Whatever its heading, a column that says just "Kauf" or "To let" is the one.
    if len(said := {choice("offer_type", cell.text) for cell in record.unknown} - {None}) == 1:
        return str(said.pop())
    title, status = record.peek("title"), record.peek("status")
    by_title = titles.offer_type_in(title.text) if title else None
    return by_title or OFFER_OF_STATUS.get((status and status_in(status.text)) or "")


def _has_yearly_income(record: Record) -> bool:
    """Beside a sale price, a column of yearly rents says what the property earns."""
    rent = record.peek("rent")
    return bool(rent and not record.peek("price") and marked("periods", rent.column.hint) == "year")


def _comparable_price(record: Record, usual_currency: str | None, habits: FileHabits) -> Decimal | None:
    """Only in a currency in which it is known what homes cost."""
    stated = record.peek("currency")
    currency = stated.text if stated else marked("currencies", price_wording(record)) or usual_currency
    if (price := record.peek("price")) and currency in known()["sale_above"]["currencies"]:
        with suppress(BadInputError):
            return amount_of(price, habits)
    return None


def _offer_at(price: Decimal | None, is_home: bool) -> str | None:
    if not price:
        return None
    if price > known()["sale_above"]["amount"]:
        return "sale"
    return "rent" if is_home and price < known()["rent_below"] else None
