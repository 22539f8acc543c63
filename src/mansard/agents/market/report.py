"""The built-in planner's report, worded from tool results alone."""

from collections.abc import Iterator, Sequence
from typing import Any

from mansard.agents.market.voice import WORDING, Voice, page_name, quotable
from mansard.domain.offers.offer import MarketOffer, PageStatus
from mansard.domain.offers.questions import Question
from mansard.domain.offers.selection import Basis
from mansard.domain.offers.statistics import Group, PriceStats, Spread
from mansard.domain.offers.stock import Stock
from mansard.domain.offers.summary import MOST_EXAMPLES, Summary, examples_of
from mansard.domain.rates import Rate

_MOST_GROUPS = 20
_MOST_OUTLIERS = 3


def write_report(language: str, question: Question, results: Sequence[dict[str, Any]]) -> str:
    voice = Voice(language)
    if not results:
        return voice.say("no_pages")
    last = results[-1]
    basis = Basis.model_validate(last["basis"])
    summary = Summary.model_validate(last) if "kinds" in last else None
    offers = summary.examples if summary else examples_of([MarketOffer.model_validate(o) for o in last["offers"]])
    sections = [
        [_headline(voice, basis)],
        list(_stock(voice, Stock.model_validate(last["stock"]))) if "stock" in last else [],
        list(_figures(voice, question, summary)) if summary else [],
        list(_examples(voice, question, offers)),
        [*_page_notes(voice, basis.pages), *_notes(voice, question, basis, summary)],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _headline(voice: Voice, basis: Basis) -> str:
    if not basis.read:
        return voice.say("no_data")
    if not basis.filter:
        return voice.say("found", offers=voice.offers(basis.read))
    key = "matched" if basis.matched else "none_matched"
    return voice.say(key, matched=basis.matched, read=basis.read, filter=voice.conditions(basis.filter))


def _stock(voice: Voice, stock: Stock) -> Iterator[str]:
    if not stock.listings:
        yield voice.say("stock.none")
        return
    median = voice.money(stock.median, stock.currency)
    yield voice.say("stock.median", median=median, offers=voice.offers(stock.offers_with_area))
    for side in ("above", "below"):
        listings = [one for one in stock.listings if (one.difference_percent > 0) == (side == "above")]
        yield voice.say(f"stock.{side}" if listings else f"stock.none_{side}")
        for one in listings[:_MOST_GROUPS]:
            name = ", ".join(filter(None, (quotable(one.title), None if stock.city else one.city)))
            percent = f"{'+' if side == 'above' else '−'}{voice.number(abs(one.difference_percent))}%"
            yield f"- {one.id} {name}: {voice.money(one.price_per_m2, one.currency)}/{voice.say('m2')} ({percent})"
        if len(listings) > _MOST_GROUPS:
            yield voice.say("stock.more")
    if not stock.city:
        yield voice.say("stock.elsewhere")
    if stock.not_compared:
        yield voice.say("stock.not_compared", count=stock.not_compared)


def _figures(voice: Voice, question: Question, summary: Summary) -> Iterator[str]:
    for stats in summary.kinds:
        yield f"{_kind(voice, stats)}, {voice.offers(stats.count)}: {_spread(voice, stats, stats.currency)}."
        if stats.count > 3:
            yield voice.say(
                "quartiles", q1=voice.money(stats.q1, stats.currency), q3=voice.money(stats.q3, stats.currency)
            )
        if stats.as_advertised and not question.currency:
            yield voice.say("as_advertised", figures=_spread(voice, stats.as_advertised, stats.as_advertised.currency))
        if stats.price_per_m2 and question.asks & {"per_m2", "stats"}:
            yield voice.say("per_m2", figures=_spread(voice, stats.price_per_m2, stats.currency))
        if stats.area_m2 and "size" in question.asks:
            sizes = {name: voice.number(getattr(stats.area_m2, name)) for name in ("min", "max", "avg", "median")}
            yield voice.say("area", figures=voice.say("spread", **sizes))
    if question.asks & {"per_m2", "stock"} and summary.kinds and not any(stats.price_per_m2 for stats in summary.kinds):
        yield voice.say("no_areas")
    if summary.groups and all(group.label is None for group in summary.groups):
        yield voice.say("no_groups")
    elif summary.groups:
        yield from _groups(voice, question, summary)


def _groups(voice: Voice, question: Question, summary: Summary) -> Iterator[str]:
    def name(group: Group) -> str:
        if group.label in (None, "studio"):
            return voice.say(f"group.{group.label or 'unstated'}")
        shown = page_name if summary.grouped_by == "page" else quotable
        return voice.say(f"group.{summary.grouped_by}", label=shown(group.label or ""))

    yield voice.say(f"by.{summary.grouped_by}")
    for group in summary.groups[:_MOST_GROUPS]:
        kind = f" ({_kind(voice, group)})" if len(summary.kinds) > 1 else ""
        line = f"- {name(group)}{kind} — {voice.offers(group.count)}: {_spread(voice, group, group.currency)}."
        if group.price_per_m2 and "per_m2" in question.asks:
            line += " " + voice.say("per_m2", figures=_spread(voice, group.price_per_m2, group.currency))
        if group.as_advertised and not question.currency:
            figures = _spread(voice, group.as_advertised, group.as_advertised.currency)
            line += " " + voice.say("as_advertised", figures=figures)
        yield line
    if len(summary.groups) > _MOST_GROUPS:
        yield voice.say("more_groups")
    named = sorted((group for group in summary.groups if group.label), key=lambda group: group.median or 0)
    if len(summary.kinds) == 1 and summary.grouped_by in ("page", "locality") and named[-1].above_cheapest:
        yield voice.say("verdict", cheapest=name(named[0]), dearest=name(named[-1]))
        if not named[0].above_cheapest:
            gap = voice.money(named[-1].above_cheapest, summary.currency)
            yield voice.say("gap", gap=gap, percent=voice.number(named[-1].above_cheapest_percent or 0))


def _kind(voice: Voice, stats: PriceStats) -> str:
    return voice.say(f"kind.{stats.period or stats.offer_type or 'unknown'}")


def _spread(voice: Voice, spread: Spread, currency: str | None) -> str:
    if spread.count == 1:
        return voice.money(spread.min, currency)
    return voice.say(
        "spread", **{n: voice.money(getattr(spread, n), currency) for n in ("min", "max", "avg", "median")}
    )


def _examples(voice: Voice, question: Question, offers: Sequence[MarketOffer]) -> Iterator[str]:
    view = question.view
    if offers:
        yield voice.say(f"ranking.{view.sort}_{'down' if view.descending else 'up'}" if view.sort else "examples")
    for place, offer in enumerate(offers):
        yield voice.offer(offer, "per_m2" in question.asks, link=place < MOST_EXAMPLES)


def _page_notes(voice: Voice, pages: Sequence[PageStatus]) -> Iterator[str]:
    for page in pages:
        url = page_name(page.url)
        if page.outcome != "offers":
            cause = voice.say(f"cause.{page.outcome}", status=page.http_status)
            yield voice.say("failed" if page.failed else "empty", url=url, cause=cause)
            continue
        if page.read < page.total:
            yield voice.say("cut", url=url, read=page.read, total=page.total)
        if page.pages_read > 1:
            yield voice.say("followed", url=url, pages=page.pages_read)
        if page.detail:
            yield voice.say("next_failed", url=url)
        elif page.next_url and page.next_url not in {other.url for other in pages}:
            yield voice.say("has_next", url=url)
        if page.read_by_model:
            yield voice.say("by_model", url=url)


def _notes(voice: Voice, question: Question, basis: Basis, summary: Summary | None) -> Iterator[str]:
    if summary and summary.outliers:
        prices = [voice.money(offer.price, offer.currency) for offer in summary.outliers]
        yield voice.say("outliers", prices="; ".join(prices[:_MOST_OUTLIERS] + ["…"] * (len(prices) > _MOST_OUTLIERS)))
    elif summary and "outliers" in question.asks:
        yield voice.say("no_outliers")
    if summary and len(summary.kinds) > 1:
        yield voice.say("kinds_apart")
    for key, count in (("duplicates", basis.duplicates), ("unpriced", basis.on_request)):
        if count:
            yield voice.say(key, count=count)
    for measure, count in basis.unknown.items():
        yield voice.say("unknown", count=count, measure=voice.say(f"measure.{measure}"))
    if basis.rooms_estimated:
        yield voice.say("rooms_estimated")
    if basis.rates:
        yield _rates(voice, basis.rates)
    if basis.missing_rates:
        yield voice.say("no_rate", currencies=", ".join(basis.missing_rates))
    if "no_next_page" in question.asks:
        yield voice.say("no_next_page")
    if not basis.read:
        return
    for term in question.unmentioned:
        yield voice.say("unmentioned", term=quotable(term))
    measures = {"price", "price_per_m2", "area", "rooms", "bedrooms"}
    parts = [voice.say(f"measure.{part}") if part in measures else part for part in basis.unapplied]
    if left := [voice.say("quoted", text=quotable(part) or "…") for part in dict.fromkeys(question.unapplied + parts)]:
        yield voice.say("unapplied", parts=", ".join(left))


def _rates(voice: Voice, rates: Sequence[Rate]) -> str:
    """One line, which names each source and date once."""
    by_origin: dict[tuple[str, str], list[str]] = {}
    for rate in rates:
        figure = f"{rate.per_eur:.4f}".rstrip("0").rstrip(".").replace(".", voice.say("decimal_mark"))
        by_origin.setdefault((rate.source, rate.date.isoformat()), []).append(f"{figure} {rate.currency}")
    parts = [
        voice.say("per_euro", rates=WORDING.join(voice.language, figures), source=source, date=date)
        for (source, date), figures in by_origin.items()
    ]
    return voice.say("rate", rates="; ".join(parts))
