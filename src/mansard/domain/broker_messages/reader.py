"""From a message to the listings in it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from mansard.domain.broker_messages import answers, kinds, particulars
from mansard.domain.broker_messages.binding import bind
from mansard.domain.broker_messages.markets import market_of
from mansard.domain.broker_messages.place_names import join_place_names
from mansard.domain.broker_messages.places import read_places, unknown_runs
from mansard.domain.broker_messages.prices import read_prices
from mansard.domain.broker_messages.project_names import join_project_names
from mansard.domain.broker_messages.reading import Reading, Said, Stated
from mansard.domain.broker_messages.sheet import Sheet
from mansard.domain.broker_messages.sizes import read_sizes
from mansard.domain.broker_messages.splitting import Part, split
from mansard.domain.broker_messages.tokens import tokenize
from mansard.domain.broker_messages.vocabulary import data
from mansard.errors import TooLargeError
from mansard.language.detect import detect_language
from mansard.language.lexicon import NO_BREAK_SPACE, flatten
from mansard.language.numbers import find_numbers

MAX_CHARACTERS = 10_000
MAX_FIGURES = 300
_KIND = {"family", "subtype", "property_type"}


def require_readable(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise TooLargeError(f"A message can have {MAX_CHARACTERS:,} characters. Send it in parts")
    if len(text) > MAX_FIGURES and len(find_numbers(text, words=True)) > MAX_FIGURES:
        raise TooLargeError(f"A message can have {MAX_FIGURES} figures. Send it in parts")


def read_message(
    text: str,
    market: str | None = None,
    expecting: Sequence[str] | None = None,
    *,
    known: Mapping[str, object] | None = None,
    today: date | None = None,
) -> Reading:
    """`market` is a country code, used where the text shows none. `expecting` names the fields just asked for, in
    order, so that a bare "3" can be read. `known` holds the draft's values so far, which formulas may use.
    """
    require_readable(text)
    flat, asked = flatten(text).replace("\r", " "), list(expecting or ())
    language = detect_language(text, ("en", "de", "hi"))
    local = market_of(flat, language, market)
    locale = "hi_IN" if language == "hi" and local.code == "IN" else local.locale
    tokens = tokenize(flat, local, locale, today, expects_date=bool({"availability", "available_from"} & set(asked)))
    flat = flat.replace(NO_BREAK_SPACE, " ")
    tokens = join_place_names(tokens, flat)
    tokens = join_project_names(tokens, flat, is_kind_known="family" in (known or {}))
    bind(tokens, flat)
    blank = Sheet(text, flat, local, [], asked, known or {})
    listings = [_read_part(blank, part) for part in split(tokens, flat)]
    return Reading(language, listings, kinds.is_requirement(tokens, flat), local.code)


def _read_part(blank: Sheet, part: Part) -> Stated:
    inherited: dict[str, Said] = {}
    for heading in reversed(part.headings):
        above = replace(blank, tokens=[replace(token, used=False) for token in heading], values={}, doubts=[], areas={})
        _read_words(above)
        inherited |= above.values
    known = {**blank.known, **{name: said.value for name, said in inherited.items()}}
    sheet = replace(blank, tokens=part.tokens, known=known, values={}, doubts=[], areas={})
    answers.label_answers(sheet)
    answers.read_choices(sheet)
    _read_words(sheet)
    particulars.read_lettered_floors(sheet)
    read_sizes(sheet)
    kinds.imply_offer_type(sheet)
    read_prices(sheet)
    answers.read_plain_answers(sheet)
    particulars.fit_to_family(sheet)
    if "family" in inherited and sheet.get("family") != inherited["family"].value:
        inherited = {name: said for name, said in inherited.items() if name not in _KIND}
    values, market = inherited | sheet.values, sheet.market
    if market.currency and market.shown_at and not known.get("currency") and (values or sheet.doubts):
        values.setdefault("currency", Said(market.currency, *market.shown_at, f"the currency of {market.code}"))
    leftover = ", ".join(sheet.text[run[0].start : run[-1].end] for run in unknown_runs(sheet))
    lines = [sheet.text[row[0].start : row[-1].end] for row in (*part.headings, part.tokens) if row]
    return Stated(values, sheet.doubts, leftover, "\n".join(lines) if part.headings else sheet.text)


def _read_words(sheet: Sheet) -> None:
    kinds.read_kind(sheet)
    for token in sheet.tokens:
        token.used = token.used and token.number is None  # A figure that shows the family is still to be read.
    particulars.read_particulars(sheet)
    kinds.read_offer_type(sheet)
    _use_field_names(sheet)
    read_places(sheet)


def _use_field_names(sheet: Sheet) -> None:
    names = {word for field, words in data("field_names").items() if field in sheet.values for word in words}
    for token in sheet.tokens:
        token.used = token.used or (token.is_unknown and sheet.written(token).lower() in names)
