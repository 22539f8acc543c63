"""A number, range or list in a question, with the unit, currency and comparator that stand around it."""

from dataclasses import dataclass, field
from decimal import Decimal

from mansard.domain.offers.questions.tokens import Tokens
from mansard.domain.offers.reading import MAX_LIMIT
from mansard.language.area import square_metres

COMPARATORS = ("below", "above", "max", "min", "from", "until", "between", "around", "exactly")
_OPPOSITE = {"below": "min", "above": "max", "max": "above", "min": "below", "from": "below", "until": "above"}
_BEFORE_A_FIGURE = ("filler", "currency", "topic", "to", "in", "per_m2", "per", "period", "offer", "only", "with")
_JOINTS = ("to", "until", "and", "or", "stop", "per")
MOST_ROOMS = 12


@dataclass
class Figure:
    """One number, a range or a list, with the marks that stand around it."""

    first: int
    last: int
    values: list[Decimal] = field(default_factory=list)
    joint: str = ""
    unit: str = ""
    currency: str | None = None
    period: str | None = None
    comparator: str = ""
    negated: bool = False


def is_negated(tokens: Tokens, first: int, last: int) -> bool:
    """Whether "without" or the like governs these tokens, also across "no studios or lofts"."""
    before = tokens.seek(
        first, -1, ("filler", "in", "with", "all", "list", "include", "mention", "near", "same", "unit")
    )
    if tokens[before].kind == "topic" or tokens[before].detail == "apartment":
        before = tokens.seek(before, -1, ("filler", "all"))
    after = tokens.seek(last, 1, ("filler", "to", "concept", "unit", "topic"))
    if tokens[before].kind in ("and", "or") or tokens[before].text == ",":
        listed = tokens[before - 1]
        # A list goes on with more of the same: "no studios, under 900" denies only the studios.
        alike = listed.kind == tokens[first].kind or (
            tokens[before].kind == "or" and tokens[first].kind not in COMPARATORS
        )
        goes_on = alike and (tokens[before].kind == "or" or first == before + 1)
        return listed.detail == "negated" and (
            goes_on or (tokens[before].kind, tokens[before + 1].kind) == ("and", "all")
        )
    if tokens[before].kind in ("not", "remove", "not_after") and not tokens[before].used:
        tokens.use(before)
    elif tokens[after].kind in ("not_after", "remove") and tokens[after + 1].kind in ("edge", "stop", "and", "filler"):
        tokens.use(after)
    else:
        return False
    return True


def figure_at(tokens: Tokens, at: int) -> Figure:
    figure = Figure(at, at)
    if (tokens[at - 1].kind == "currency" and not tokens[at - 1].used and tokens[at - 2].kind not in ("in", "to")) or (
        tokens[at - 1].kind == "currency" and not tokens[at - 1].text.isalpha()
    ):
        figure.first, figure.currency = at - 1, tokens[at - 1].detail
    while True:
        _read_number(tokens, at, figure)
        joint = figure.last + 1
        at = tokens.seek(joint, 1, ("currency", "to", "or", "and"), reach=3)
        if tokens[joint].kind not in _JOINTS or tokens[at].kind not in ("number", "rooms"):
            return figure
        if not _continues(tokens, figure, joint, at):
            return figure
        figure.joint = "to" if tokens[at - 1].kind == "until" else figure.joint or tokens[joint].kind
        figure.currency = tokens[at - 1].detail if tokens[at - 1].kind == "currency" else figure.currency


def _continues(tokens: Tokens, figure: Figure, joint: int, at: int) -> bool:
    """In "2 rooms up to 900" and "50 m² and 2 rooms" the second number is a figure of its own."""
    following = Figure(at, at)
    _read_number(tokens, at, following)
    low, high = figure.values[-1], following.values[0]
    if figure.unit and following.unit and figure.unit != following.unit:
        return False
    if figure.unit in ("rooms", "bedrooms") or following.unit in ("rooms", "bedrooms"):
        return max(low, high) <= MOST_ROOMS and not following.currency
    if (figure.currency and following.unit not in ("", "price_per_m2")) or (
        figure.unit == "area" and following.currency
    ):
        return False
    if figure.unit == "area" and not following.unit and high > 5 * low:
        return False
    between = tokens[tokens.seek(figure.first, -1, _BEFORE_A_FIGURE)].kind == "between"
    return len(figure.values) == 1 and (between or (tokens[joint].kind in ("to", "until") and high > low))


def _read_number(tokens: Tokens, at: int, figure: Figure) -> None:
    token, value = tokens[at], tokens[at].value
    figure.last = at
    if token.kind == "rooms":
        value, figure.unit = Decimal(token.detail), "rooms"
    elif token.text.lower().endswith("к") and value <= 5000 and tokens[at + 1].kind != "currency":
        # "2к" is two rooms, except as a bound.
        value, figure.unit = (value, figure.unit) if tokens[at - 1].kind in COMPARATORS else (value / 1000, "rooms")
    while True:
        ahead = figure.last + 1
        while tokens[ahead].text in ("-", "х", "x", "ти", "+") and tokens[ahead + 1].kind != "number":
            ahead += 1
        if tokens[ahead].kind in ("or_more", "or_less") and tokens[ahead + 1].kind == "unit":
            ahead += 1
        mark = tokens[ahead]
        if mark.kind in ("and", "or") and tokens[ahead - 1].text in ("-", "х"):  # "2- or 3-bed"
            figure.last = ahead - 1
        if mark.text.lower() == "к" and mark.start <= tokens[ahead - 1].end + 1:
            is_price = value > MOST_ROOMS or tokens[at - 1].kind in COMPARATORS or tokens[ahead + 1].kind == "currency"
            value, figure.unit = (value * 1000, figure.unit) if is_price else (value, "rooms")
        elif mark.kind == "currency" and (tokens[ahead + 1].kind != "number" or not figure.currency):
            if figure.unit in ("rooms", "bedrooms", "area") or figure.currency not in (None, mark.detail):
                break
            figure.currency = mark.detail
        elif mark.kind == "thousand":
            value, figure.currency = value * 1000, mark.detail or figure.currency
        elif mark.kind == "period" and figure.unit in ("", "price_per_m2"):
            figure.period = mark.detail
        elif mark.kind == "per_m2" and tokens[at - 1].kind not in ("sort", "top"):
            figure.unit = "price_per_m2"
            value = value / (square_metres(Decimal(10_000), "sqft") or 1) * 10_000 if mark.detail == "sqft" else value
        elif mark.kind != "unit" or (figure.unit and ahead > at + 3 and mark.detail == "items"):
            break
        elif mark.detail == "m" and (figure.currency or value < 15 or tokens[ahead + 1].kind == "currency"):
            value *= 10**6
        elif mark.detail in ("m", "m2", "sqft"):
            figure.unit = "area"
            if mark.detail == "sqft":
                figure.values = [square_metres(earlier, "sqft") or earlier for earlier in figure.values[:1]]
                value = square_metres(value, "sqft") or value
        elif figure.currency or (mark.detail == "items" and figure.unit) or value > MAX_LIMIT:
            break
        else:
            figure.unit = mark.detail
        figure.last = ahead
    figure.values.append(value)


def _is_denied_later(tokens: Tokens, figure: Figure) -> bool:
    """German and Russian put the "not" last: "mehr als 1000 will ich nicht ausgeben"."""
    denial = tokens.seek(figure.last, 1, ("filler", "topic"))
    end = tokens.seek(denial, 1, ("filler", "topic", "max"))
    if figure.comparator and tokens[denial].kind == "not" and tokens[end].kind in ("edge", "stop"):
        tokens.use(*range(denial, end))
        return True
    return False


def read_comparator(tokens: Tokens, figure: Figure) -> None:
    """Find the comparator before, inside or after the figure, and the measure that it names."""
    marks = [token.kind for token in tokens.items[figure.first : figure.last + 1]]
    at = tokens.seek(figure.first, -1, (*_BEFORE_A_FIGURE, "limit"), reach=6)
    at = (
        at - 1 if tokens[at].text == ":" or (tokens[at].kind == "around" and tokens[at - 1].kind in COMPARATORS) else at
    )
    after = figure.last + 1
    closes = tokens[tokens.seek(after, 1, _BEFORE_A_FIGURE)].kind != "number"
    if tokens[at].kind in COMPARATORS and not tokens[at].used:
        figure.comparator, figure.first = tokens[at].kind, at
    if "or_more" in marks or (tokens[after].kind == "or_more" and (closes or tokens[after].text == "+")):
        figure.comparator, figure.last = "min", figure.last + ("or_more" not in marks)
    elif "or_less" in marks or (tokens[after].kind == "or_less" and closes):
        figure.comparator, figure.last = "max", figure.last + ("or_less" not in marks)
    elif not figure.comparator and tokens[after].kind in ("max", "min") and closes:
        figure.comparator, figure.last = tokens[after].kind, after
    if tokens[figure.first - 1].kind == "max" and tokens[figure.first].kind in ("above", "below"):
        figure.first -= 1  # "can't spend more than"
    figure.negated = is_negated(tokens, figure.first, figure.last) or _is_denied_later(tokens, figure)
    if figure.negated and figure.comparator in _OPPOSITE and len(figure.values) == 1:
        figure.comparator, figure.negated = _OPPOSITE[figure.comparator], False
    lead = tokens.seek(figure.first, -1, ("filler", "not", "stop", "in"), reach=4)
    for position in (lead, *range(figure.first, figure.last + 1)):
        token = tokens[position]
        if token.used or token.kind in ("currency", "concept", "period"):
            continue
        if token.kind == "per_m2" and not figure.unit:
            figure.unit = "price_per_m2"
        elif token.detail in ("area", "either") and not (figure.unit or figure.currency):
            figure.unit = "area"
        elif token.detail in ("rooms", "bedrooms") and not figure.unit and figure.values[-1] <= MOST_ROOMS:
            figure.unit = token.detail
        else:
            continue
        tokens.use(position)
    for token in tokens.items[figure.first : figure.last + 1]:
        figure.currency = token.detail if token.kind == "currency" and not figure.currency else figure.currency
        figure.period = token.detail if token.kind == "period" else figure.period
