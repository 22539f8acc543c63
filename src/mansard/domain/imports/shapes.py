"""Whether a column's cells look like what a field holds."""

import re
from collections.abc import Callable, Sequence

from mansard.domain.catalogue.vocabulary import canonical_feature, means_available_now
from mansard.domain.imports import cells, kinds, storeys
from mansard.domain.imports.areas import AREA_FIELDS
from mansard.domain.imports.columns import marks, spaced
from mansard.domain.imports.counts import BEDS_AND_BATHS
from mansard.domain.imports.prices import MONEY_FIELDS, is_currency_code
from mansard.language.places import country_of

Test = Callable[[str], object]

_MOST_WORDS_OF_A_LABEL = 4
_SMALLEST_AREA = 8
_FIGURE = re.compile(r"\d+")
_AMOUNT = re.compile(r"\D{0,25}\d[\d.,'’\s]*(?:\D.{0,30})?")
_DATE = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}(?![\d.])")
_COUNT = re.compile(r"[TF]?\d\d?(?:[.,]\d+)?(?:[^\d.,].{0,20})?|(?i:studio)")
_YEAR = re.compile(r"\D{0,8}(?:1[5-9]|20)\d\d(?:\.0)?")
_POSTCODE = re.compile(r"(?=.*\d)[A-Z\d][A-Z\d -]{1,9}", re.I)
_LETTERED_POSTCODE = re.compile(r"[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d")
_BEDROOMS = re.compile(r"\d ?(?:bhk|rk|br|bed(?:room)?s?)|studio", re.I)
_SMALL_FIGURE = re.compile(r"[12]?\d(?:[.,][1-9])?(?<!^0)")
_YEAR_WITHIN = re.compile(r"(?<!\d)20\d\d(?!\d)|\d[- ][^\W\d]{3}")
_REFERENCE = re.compile(r"[A-Z]{1,5}[-/_.]?\d[\dA-Z/_.-]+|(?:[A-Z]{1,5}[-/]){2}\d+|\d{2,4}[-/]\d{3,5}")
_PERSON = re.compile(r"(?:Mrs?|Ms|Miss|Dr|Herrn?|Frau|Fam|Familie|Eheleute|Mme|Sra?|Sig|Dhr|Mevr|Pani?)\b\.? [A-ZÄÖÜ&]")
_WORD = re.compile(r"[^\W\d]{3}")


def share_fitting(field: str, texts: Sequence[str]) -> float:
    """Of cells whose heading suggests the field."""
    return _share(_PLAUSIBLE.get(field, bool), texts)


def share_proving(field: str, texts: Sequence[str]) -> float:
    """Of cells that could hold nothing else, whatever their heading."""
    return _share(_UNMISTAKABLE.get(field) or _PLAUSIBLE[field], texts)


def share_of_people(texts: Sequence[str]) -> float:
    return _share(lambda text: _PERSON.match(text) and not kinds.type_in(text), texts)


def _share(test: Test, texts: Sequence[str]) -> float:
    return sum(bool(test(text)) for text in texts) / len(texts) if texts else 0


def _is_label(text: str) -> bool:
    return len(text.split()) <= _MOST_WORDS_OF_A_LABEL


def _is_figure(text: str) -> bool:
    return bool(_AMOUNT.fullmatch(text)) and "%" not in text and not _DATE.match(text)


def _is_amount(text: str) -> bool:
    return _is_figure(text) or bool(cells.phrases_in("on_request", text))


def _is_rent(text: str) -> bool:
    """Not the kilometres under "km"."""
    return _is_amount(text) and not _SMALL_FIGURE.fullmatch(text)


def _is_a_time(text: str) -> bool:
    is_day = _DATE.search(text) or _YEAR_WITHIN.search(text)
    return bool(is_day or means_available_now(text) or cells.phrases_in("on_request", text))


def _is_just_a_type(text: str) -> bool:
    """Not a building's name, such as "Cordwain House", nor a terrace."""
    words = text.split()
    named = kinds.type_in(text) if _is_label(text) and not canonical_feature(text) else None
    return bool(named and (kinds.type_in(words[0]) or kinds.type_in(words[-1]) != named or words[0][0].isdigit()))


def _is_size(text: str) -> bool:
    return _is_figure(text) and not _BEDROOMS.fullmatch(text) and not cells.marked("currencies", text)


def _is_floor_area(text: str) -> bool:
    return _is_size(text) and bool(int("".join(_FIGURE.findall(text))) >= _SMALLEST_AREA or _WORD.search(text))


def _is_name(text: str) -> bool:
    return bool(_WORD.search(text)) and not _is_yes_or_no(text) and not cells.marked("units", text)


def _is_yes_or_no(text: str) -> bool:
    return cells.yes_or_no(text) is not None


def _is_period(text: str) -> bool:
    return _is_label(text) and not _FIGURE.search(text) and bool(cells.marked("periods", text))


def _is_unit(text: str) -> bool:
    return bool(marks("units").name_of(text))


_PLAUSIBLE: dict[str, Test] = {
    **dict.fromkeys(MONEY_FIELDS, _is_amount),
    **dict.fromkeys(AREA_FIELDS, _is_floor_area),
    **dict.fromkeys(("rooms", "bedrooms", "bathrooms"), _COUNT.fullmatch),
    "total_floors": str.isdecimal,
    **dict.fromkeys(("city", "locality", "location", "city_and_locality", "address", "description"), _is_name),
    **dict.fromkeys(("price_unit", "service_charge_period"), _is_period),
    **dict.fromkeys(("area_unit", "plot_unit"), _is_unit),
    **dict.fromkeys(("is_for_rent", "is_for_sale"), _is_yes_or_no),
    "rent": _is_rent,
    "beds_and_baths": BEDS_AND_BATHS.fullmatch,
    "available": _is_a_time,
    "id": lambda text: _is_label(text) and _FIGURE.search(text),
    "title": lambda text: _is_name(text) and " " in text,
    "offer_type": lambda text: _is_label(text) and (cells.offer_type_in(text) or cells.choice("offer_code", text)),
    "property_type": lambda text: _is_label(text) and kinds.type_in(text),
    "status": lambda text: cells.status_in(text) and not _is_yes_or_no(text),
    "currency": lambda text: is_currency_code(text) or marks("currencies").name_of(spaced(text)),
    "plot": _is_size,
    "floor": lambda text: storeys.floor_in(text)[0] is not None or cells.choice("upper_floor", text),
    "year_built": _YEAR.fullmatch,
    "furnishing": lambda text: cells.choice("furnishing", text),
    "energy_class": cells.energy_class_in,
    "postcode": _POSTCODE.fullmatch,
    "energy_certificate": lambda text: not cells.energy_class_in(text),
    "country": cells.country_code,
}
_UNMISTAKABLE: dict[str, Test] = {
    "offer_type": lambda text: cells.choice("offer_type", text) or cells.choice("offer_alone", text),
    "id": _REFERENCE.fullmatch,
    "property_type": _is_just_a_type,
    "furnishing": lambda text: cells.choice("furnishing", text) and re.search("furn|möbl", text, re.I),
    "postcode": _LETTERED_POSTCODE.fullmatch,
    "city": country_of,
    "bedrooms": _BEDROOMS.fullmatch,
}
