"""The figures of a question: bounds on price, area and rooms, and counts of offers and pages."""

from decimal import Decimal

from mansard.domain.offers.conditions import Conditions
from mansard.domain.offers.questions.marks import (
    COMPARATORS,
    MOST_ROOMS,
    Figure,
    figure_at,
    is_negated,
    read_comparator,
)
from mansard.domain.offers.questions.question import Question
from mansard.domain.offers.questions.tokens import Tokens
from mansard.domain.offers.reading import MAX_LIMIT, MAX_PAGES
from mansard.domain.values import LARGEST_FIGURE

_ABOUT = Decimal("0.1")
_MOST_RANKED = 50
_SMALLEST_PRICE = 100


def read_figures(tokens: Tokens, question: Question, standing: Conditions) -> None:
    for at in tokens.unused("number", "rooms", "studio"):
        if tokens[at].kind == "studio":
            _studio(tokens, at, question)
            continue
        figure = figure_at(tokens, at)
        if _is_count(tokens, figure, question) or _is_article(tokens, figure):
            tokens.use(*range(figure.first, figure.last + 1))
            continue
        read_comparator(tokens, figure)
        if not (figure.unit or figure.currency) and figure.values[-1] <= MOST_ROOMS and tokens.has("instead", "and"):
            # "What about 3?" after a question on rooms.
            sized = "rooms" if standing.rooms else "bedrooms" if standing.bedrooms else ""
            figure.unit = sized if tokens[figure.last + 1].kind in ("edge", "stop") else ""
        if not _bound(tokens, figure, question, standing):
            before, after = tokens.seek(figure.first, -1, ("filler", "to", "in")), figure.last + 1
            figure.first = before if tokens[before].kind in ("unsupported", "word") else figure.first
            figure.last = after if tokens[after].kind in ("unsupported", "word") else figure.last
            question.unapplied.append(tokens.quote(figure.first, figure.last))
        tokens.use(*range(figure.first, figure.last + 1))
    if "rooms" in question.conditions and question.conditions.get("bedrooms") == [0]:
        question.add("rooms", question.conditions.pop("bedrooms")[0])


def _studio(tokens: Tokens, at: int, question: Question) -> None:
    tokens.use(at)
    if is_negated(tokens, at, at):
        tokens[at].detail = "negated"
        question.add("exclude_bedrooms", 0)
    elif tokens[at - 1].kind == "include" or (tokens.has("also") and tokens.has("again")):
        question.take_back("rooms")
    else:
        question.add("bedrooms", 0)


def _is_article(tokens: Tokens, figure: Figure) -> bool:
    """The "one" of "the cheapest one", or the "two" of "the two pages"."""
    spelt = not any(map(str.isdigit, tokens[figure.first].text))
    return spelt and not figure.unit and not figure.currency and figure.values[0] <= MOST_ROOMS


def _is_count(tokens: Tokens, figure: Figure, question: Question) -> bool:
    """A number of pages to follow, of offers to read, or of places in a ranking."""
    number = int(figure.values[-1])
    if figure.currency or figure.period or figure.unit not in ("", "items") or not 0 < number <= MAX_LIMIT:
        return False
    if tokens[figure.first - 1].kind == "sort" and not tokens[figure.first].text[0].isdigit() and number == 1:
        return False  # "the second cheapest one"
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
    ranks = lead.kind in ("top", "sort") or (after.kind in ("sort", "top") and lead.kind not in COMPARATORS)
    if number <= _MOST_RANKED and (ranks or (counted and tokens.has("sort") and lead.kind not in ("ordinal", "read"))):
        question.view.top = number
    elif lead.kind in ("ordinal", "read") or (counted and lead.kind in ("limit", "only", "max", "until", "below")):
        question.limit = number
        tokens.use(lead_at)
    elif (lead.kind == "limit" and number <= _SMALLEST_PRICE and tokens[lead_at - 1].detail != "price") or (
        counted and (tokens.has("read") or number > _MOST_RANKED)
    ):
        question.limit = number
    elif counted or (lead.kind == "list" and number <= MOST_ROOMS):
        question.view.top = number
    else:
        return False
    return True


def _bound(tokens: Tokens, figure: Figure, question: Question, standing: Conditions) -> bool:
    values = sorted(figure.values)
    if figure.unit in ("rooms", "bedrooms"):
        return _size_bound(tokens, figure, values, question)
    lead = tokens[tokens.seek(figure.first, -1, ("filler", "to", "in"))]
    beside = {tokens[figure.last + 1].kind, "" if lead.used else lead.kind}
    marked = bool(figure.currency or figure.unit or figure.period)
    if tokens[figure.last + 1].text == "s" and tokens[figure.last + 1].start == tokens[figure.last].end:
        return False  # "in the 200s" has no magnitude
    if figure.negated or figure.unit == "items" or values[-1] > LARGEST_FIGURE:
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
                    if t.kind in ("number", "unit", "thousand") or t.text == "к"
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


def _is_a_name(tokens: Tokens, figure: Figure, lead: str) -> bool:
    """A postcode, a house number or a year, rather than a price."""
    if figure.comparator:
        return False
    return figure.values[-1] < _SMALLEST_PRICE or lead == "word" or tokens[figure.first - 1].text.lower() in ("in", "в")


def _size_bound(tokens: Tokens, figure: Figure, values: list[Decimal], question: Question) -> bool:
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
