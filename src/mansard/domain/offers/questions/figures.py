"""The figures of a question: bounds on price, area and rooms, and counts of offers and pages."""

from dataclasses import dataclass, field
from decimal import Decimal

from mansard.domain.offers.conditions import Conditions
from mansard.domain.offers.offer import LARGEST_AMOUNT
from mansard.domain.offers.questions.question import Question
from mansard.domain.offers.questions.tokens import Tokens
from mansard.domain.offers.reading import MAX_LIMIT, MAX_PAGES
from mansard.language.area import square_metres

_COMPARATORS = ("below", "above", "max", "min", "from", "until", "between", "around", "exactly")
_OPPOSITE = {"below": "min", "above": "max", "max": "above", "min": "below", "from": "below", "until": "above"}
_BEFORE_A_FIGURE = ("filler", "currency", "topic", "to", "in", "per_m2", "per", "period", "offer", "only", "with")
_JOINTS = ("to", "until", "and", "or", "stop", "per")
_ABOUT = Decimal("0.1")
_MOST_ROOMS = 12
_MOST_RANKED = 50
_SMALLEST_PRICE = 100


@dataclass
class _Figure:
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


def read_figures(tokens: Tokens, question: Question, standing: Conditions) -> None:
    for at in tokens.unused("number", "rooms", "studio"):
        if tokens[at].kind == "studio":
            _studio(tokens, at, question)
            continue
        figure = _figure(tokens, at)
        if _is_count(tokens, figure, question) or _is_article(tokens, figure):
            tokens.use(*range(figure.first, figure.last + 1))
            continue
        _compare(tokens, figure)
        if not _bound(tokens, figure, question, standing):
            before, after = tokens.seek(figure.first, -1, ("filler", "to", "in")), figure.last + 1
            figure.first = before if tokens[before].kind in ("unsupported", "word") else figure.first
            figure.last = after if tokens[after].kind in ("unsupported", "word") else figure.last
            question.unapplied.append(tokens.quote(figure.first, figure.last))
        tokens.use(*range(figure.first, figure.last + 1))
    if "rooms" in question.conditions and question.conditions.get("bedrooms") == [0]:
        question.add("rooms", question.conditions.pop("bedrooms")[0])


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
        return listed.detail == "negated" and (tokens[before].kind != "stop" or first == before + 1)
    if tokens[before].kind in ("not", "remove", "not_after") and not tokens[before].used:
        tokens.use(before)
    elif tokens[after].kind in ("not_after", "remove") and tokens[after + 1].kind in ("edge", "stop", "and", "filler"):
        tokens.use(after)
    else:
        return False
    return True


def _studio(tokens: Tokens, at: int, question: Question) -> None:
    tokens.use(at)
    if is_negated(tokens, at, at):
        tokens[at].detail = "negated"
        question.add("exclude_bedrooms", 0)
    elif tokens[at - 1].kind == "include" or (tokens.has("also") and tokens.has("again")):
        question.take_back("rooms")
    else:
        question.add("bedrooms", 0)


def _figure(tokens: Tokens, at: int) -> _Figure:
    figure = _Figure(at, at)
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


def _continues(tokens: Tokens, figure: _Figure, joint: int, at: int) -> bool:
    """In "2 rooms up to 900" and "50 m² and 2 rooms" the second number is a figure of its own."""
    following = _Figure(at, at)
    _read_number(tokens, at, following)
    low, high = figure.values[-1], following.values[0]
    if figure.unit and following.unit and figure.unit != following.unit:
        return False
    if figure.unit in ("rooms", "bedrooms") or following.unit in ("rooms", "bedrooms"):
        return max(low, high) <= _MOST_ROOMS and not following.currency
    if (figure.currency and following.unit not in ("", "price_per_m2")) or (
        figure.unit == "area" and following.currency
    ):
        return False
    if figure.unit == "area" and not following.unit and high > 5 * low:
        return False
    between = tokens[tokens.seek(figure.first, -1, _BEFORE_A_FIGURE)].kind == "between"
    return len(figure.values) == 1 and (between or (tokens[joint].kind in ("to", "until") and high > low))


def _read_number(tokens: Tokens, at: int, figure: _Figure) -> None:
    token, value = tokens[at], tokens[at].value
    figure.last = at
    if token.kind == "rooms":
        value, figure.unit = Decimal(token.detail), "rooms"
    elif token.text.lower().endswith("к") and value <= 5000 and tokens[at + 1].kind != "currency":
        # "2к" is two rooms, except as a bound.
        value, figure.unit = (value, figure.unit) if tokens[at - 1].kind in _COMPARATORS else (value / 1000, "rooms")
    while True:
        ahead = figure.last + 1
        while tokens[ahead].text in ("-", "х", "x", "ти", "+") and tokens[ahead + 1].kind != "number":
            ahead += 1
        if tokens[ahead].kind in ("or_more", "or_less") and tokens[ahead + 1].kind == "unit":
            ahead += 1
        mark = tokens[ahead]
        if mark.text.lower() == "к" and mark.start <= tokens[ahead - 1].end + 1:
            is_price = (
                value > _MOST_ROOMS or tokens[at - 1].kind in _COMPARATORS or tokens[ahead + 1].kind == "currency"
            )
            value, figure.unit = (value * 1000, figure.unit) if is_price else (value, "rooms")
        elif mark.kind == "currency" and (tokens[ahead + 1].kind != "number" or not figure.currency):
            if figure.unit in ("rooms", "bedrooms", "area") or figure.currency not in (None, mark.detail):
                break
            figure.currency = mark.detail
        elif mark.kind == "period" and figure.unit in ("", "price_per_m2"):
            figure.period = mark.detail
        elif mark.kind == "per_m2":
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


def _is_article(tokens: Tokens, figure: _Figure) -> bool:
    """The "one" of "the cheapest one", or the "two" of "the two pages"."""
    spelt = not any(map(str.isdigit, tokens[figure.first].text))
    return spelt and not figure.unit and not figure.currency and figure.values[0] <= _MOST_ROOMS


def _is_count(tokens: Tokens, figure: _Figure, question: Question) -> bool:
    """A number of pages to follow, of offers to read, or of places in a ranking."""
    number = int(figure.values[-1])
    if figure.currency or figure.period or figure.unit not in ("", "items") or not 0 < number <= MAX_LIMIT:
        return False
    lead_at = tokens.seek(figure.first, -1, ("filler", "to", "same", "stop"), reach=3)
    lead, after_at = (
        tokens[lead_at],
        tokens.seek(figure.last, 1, ("filler", "next", "unit", "ordinal", "same"), reach=3),
    )
    after = tokens[after_at]
    if after.kind == "topic" and after.detail == "page" and not figure.unit:
        if not tokens.has("compare") or lead.kind in ("ordinal", "next", "read", "max", "until"):
            question.pages = min(number, MAX_PAGES)
            question.next_page = lead.kind == "next" or tokens[after_at - 1].kind == "next"
            tokens.use(lead_at, *range(figure.last, after_at + 1))
        return True
    if lead.kind == "topic" and lead.detail == "page" and number <= MAX_PAGES and not figure.unit:
        question.pages, question.next_page = (number, False) if len(figure.values) > 1 else (1, number > 1)
        tokens.use(lead_at)
        return True
    counted = figure.unit == "items" or (after.kind == "concept" and number < _SMALLEST_PRICE)
    ranks = lead.kind in ("top", "sort") or (after.kind in ("sort", "top") and lead.kind not in _COMPARATORS)
    if number <= _MOST_RANKED and (ranks or (counted and tokens.has("sort") and lead.kind not in ("ordinal", "read"))):
        question.view.top = number
    elif lead.kind in ("ordinal", "read") or (counted and lead.kind in ("limit", "only", "max", "until", "below")):
        question.limit = number
        tokens.use(lead_at)
    elif (lead.kind == "limit" and number <= _SMALLEST_PRICE and tokens[lead_at - 1].detail != "price") or (
        counted and (tokens.has("read") or number > _MOST_RANKED)
    ):
        question.limit = number
    elif counted or (lead.kind == "list" and number <= _MOST_ROOMS):
        question.view.top = number
    else:
        return False
    return True


def _compare(tokens: Tokens, figure: _Figure) -> None:
    """Find the comparator before, inside or after the figure, and the measure that it names."""
    marks = [token.kind for token in tokens.items[figure.first : figure.last + 1]]
    at = tokens.seek(figure.first, -1, (*_BEFORE_A_FIGURE, "limit"), reach=6)
    at = (
        at - 1
        if tokens[at].text == ":" or (tokens[at].kind == "around" and tokens[at - 1].kind in _COMPARATORS)
        else at
    )
    after = figure.last + 1
    closes = tokens[tokens.seek(after, 1, _BEFORE_A_FIGURE)].kind != "number"
    if tokens[at].kind in _COMPARATORS and not tokens[at].used:
        figure.comparator, figure.first = tokens[at].kind, at
    if "or_more" in marks or (tokens[after].kind == "or_more" and (closes or tokens[after].text == "+")):
        figure.comparator, figure.last = "min", figure.last + ("or_more" not in marks)
    elif "or_less" in marks or (tokens[after].kind == "or_less" and closes):
        figure.comparator, figure.last = "max", figure.last + ("or_less" not in marks)
    elif not figure.comparator and tokens[after].kind in ("max", "min") and closes:
        figure.comparator, figure.last = tokens[after].kind, after
    if tokens[figure.first - 1].kind == "max" and tokens[figure.first].kind in ("above", "below"):
        figure.first -= 1  # "can't spend more than"
    figure.negated = is_negated(tokens, figure.first, figure.last)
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
        elif token.detail in ("rooms", "bedrooms") and not figure.unit and figure.values[-1] <= _MOST_ROOMS:
            figure.unit = token.detail
        else:
            continue
        tokens.use(position)
    for token in tokens.items[figure.first : figure.last + 1]:
        figure.currency = token.detail if token.kind == "currency" and not figure.currency else figure.currency
        figure.period = token.detail if token.kind == "period" else figure.period


def _bound(tokens: Tokens, figure: _Figure, question: Question, standing: Conditions) -> bool:
    values = sorted(figure.values)
    if figure.unit in ("rooms", "bedrooms"):
        return _size_bound(tokens, figure, values, question)
    lead = tokens[tokens.seek(figure.first, -1, ("filler", "to", "in"))]
    beside = {tokens[figure.last + 1].kind, "" if lead.used else lead.kind}
    marked = bool(figure.currency or figure.unit or figure.period)
    if figure.negated or figure.unit == "items" or values[-1] > LARGEST_AMOUNT:
        return False
    if not marked and (("unsupported" in beside and values[-1] < 2100) or _is_a_name(tokens, figure, lead.kind)):
        return False
    name = figure.unit or "price"
    if len(values) > 1:
        # "от 50 до 80 тыс" writes its multiplier once.
        scales = [10**6, 1000] if values[0] < 1000 <= values[-1] and values[-1] > 20 * values[0] else []
        spelt = any(
            map(
                str.isalpha,
                "".join(
                    t.text
                    for t in tokens.items[figure.first : figure.last + 1]
                    if t.kind in ("number", "unit") or t.text == "к"
                ),
            )
        )
        low = next((values[0] * scale for scale in scales if spelt and values[0] * scale <= values[-1]), values[0])
        bounds = {"min": low, "max": values[-1]}
    elif figure.comparator in ("around", "exactly") or (name == "area" and not figure.comparator):
        slack = values[0] * _ABOUT * (figure.comparator != "exactly")
        bounds = {"min": values[0] - slack, "max": values[0] + slack}
    elif figure.comparator:
        bounds = {"min" if figure.comparator in ("above", "min", "from") else "max": values[0]}
    else:
        # "Make it 1500" moves the bound in force.
        bounds = {"min" if standing.min_price and not standing.max_price else "max": values[0]}
    for side, value in bounds.items():
        question.conditions[f"{side}_{name}"] = float(value) if name == "area" else round(value, 2)
    if name != "area":
        question.conditions |= {key: mark for key in ("currency", "period") if (mark := getattr(figure, key))}
    return True


def _is_a_name(tokens: Tokens, figure: _Figure, lead: str) -> bool:
    """A postcode, a house number or a year, rather than a price."""
    if figure.comparator:
        return False
    return figure.values[-1] < _SMALLEST_PRICE or lead == "word" or tokens[figure.first - 1].text.lower() in ("in", "в")


def _size_bound(tokens: Tokens, figure: _Figure, values: list[Decimal], question: Question) -> bool:
    name, sizes = figure.unit, [float(value) for value in values]
    ranged = len(sizes) == 2 and (figure.joint in ("to", "until") or figure.comparator == "between")
    step = 0.5 if name == "rooms" else 1
    if figure.negated:
        tokens[figure.last].detail = "negated"
        for size in sizes:
            question.add(f"exclude_{name}", size)
    elif ranged:
        question.conditions |= {f"min_{name}": sizes[0], f"max_{name}": sizes[1]}
    elif figure.comparator in ("above", "min", "from"):
        question.conditions[f"min_{name}"] = sizes[0] + step * (figure.comparator == "above")
    elif figure.comparator in ("below", "max", "until"):
        question.conditions[f"max_{name}"] = max(0, sizes[-1] - step * (figure.comparator == "below"))
    else:
        for size in sizes:
            question.add(name, size)
    return True
