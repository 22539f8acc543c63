"""The built-in planner: read the pages, then convert, filter and sum up as the question asks, then report."""

from collections.abc import Sequence
from typing import Any

from mansard.agents.market.report import write_report
from mansard.agents.market.turn import Note
from mansard.domain.agency import Agency
from mansard.domain.offers.conditions import MONEY_FIELDS, Conditions
from mansard.domain.offers.exchange import Exchange
from mansard.domain.offers.pool import pooled
from mansard.domain.offers.questions import Question, language_of, read_question
from mansard.domain.offers.reading import DEFAULT_LIMIT, MAX_LIMIT
from mansard.domain.offers.sessions import Session, Sessions
from mansard.domain.offers.sieve import Sieve
from mansard.domain.offers.summary import View
from mansard.runtime.planner import Call, Planner, Transcript
from mansard.runtime.run import Step

# Said in passing, these describe the page more often than they narrow it.
_IN_PASSING = ("property_type", "offer_type", "locality", "period")


class MarketPlanner(Planner):
    sessions: Sessions

    def decide(self, transcript: Transcript) -> str | list[Call]:
        note, text = Note.split(transcript.message)
        session = self.sessions.get(note.session)
        question = read_question(text, session.pages, Conditions.model_validate(note.filter))
        if not transcript.answered and (reads := _reads(note, question, session)):
            return reads
        earlier = [said for said, _ in transcript.earlier]
        if not note.urls or question.follows_up:
            _carry_view(question, earlier, session)
        _drop_idle_conditions(question, session, self.sessions.exchange())
        only_read = all(step.tool == "extract_offers" for step in transcript.answered)
        has_offers = any(page.offers for page in session.pages)
        if only_read and has_offers and (calls := _analysis(question, session, fresh=bool(transcript.answered))):
            return calls
        if any(step.error for step in transcript.results("compare_stock")) and not transcript.results("compute_stats"):
            return [Call("compute_stats")]
        results = [step.result for step in transcript.answered if not step.error]
        if not results and session.pages:
            results = [{"offers": [], "basis": self.sessions.selection(session).basis.model_dump()}]
        if question.next_page and not transcript.results("extract_offers"):
            question.asks.add("no_next_page")
        return write_report(language_of([*earlier[-3:], text]), question, results)


def make_planner(agency: Agency) -> MarketPlanner:
    return MarketPlanner(sessions=agency.service(Sessions))


def report_of_steps(question: str, steps: Sequence[Step]) -> str:
    """The plain report on what some other model's tool calls found."""
    found = [step for step in steps if step.result]
    # Prices that the model picked are not the pages' offers.
    of_the_pages = [step for step in found if not any(step.arguments.get("prices") or ())]
    return write_report(language_of([question]), Question(), [step.result or {} for step in of_the_pages or found])


def _reads(note: Note, question: Question, session: Session) -> list[Call]:
    known = [page.url for page in session.pages]
    urls, pages, keep = note.urls, question.pages, {}
    if urls:
        pages += question.next_page and pages < 10
        again = set(urls) <= set(known)
        compares_with_known = question.adds_pages and len(urls) == 1 and not again
        continues = question.follows_up or compares_with_known or (again and question.narrows)
        keep = {"keep_pages": compares_with_known, "keep_filter": continues}
    elif question.next_page:
        urls = [page.next_url for page in session.pages if page.next_url and page.next_url not in known]
        keep = {"keep_pages": True, "keep_filter": True}
    elif question.read_again or question.limit or pages > 1:
        urls, keep = known, {"keep_filter": True}
    limit = min(question.limit or note.max_items or DEFAULT_LIMIT * pages, MAX_LIMIT)
    options: dict[str, Any] = {"limit": limit} | ({"pages": pages} if pages > 1 else {})
    options |= {name: True for name, kept in keep.items() if kept and known}
    return [Call("extract_offers", {"url": url} | options) for url in urls]


def _carry_view(question: Question, earlier: list[str], session: Session) -> None:
    """ "Now in euros" asks for the last report again."""
    for text in reversed(earlier):
        if question.asks - {"list"} or question.view != View():
            return
        before = read_question(text, session.pages)
        question.asks, question.view = question.asks | before.asks, before.view


def _drop_idle_conditions(question: Question, session: Session, exchange: Exchange) -> None:
    stated, everything = question.conditions, len(pooled(session.pages))
    for name in _IN_PASSING:
        if name not in stated or getattr(session.conditions, name) or (name == "period" and "currency" in stated):
            continue
        sieve = Sieve(session.pages, Conditions(**{name: stated[name]}), exchange)
        kept = len(sieve.run())
        if kept == everything and name != "period":
            question.unapplied += sieve.unapplied
            del stated[name]
        elif not kept and stated[name] == ["apartment"]:
            del stated[name]


def _analysis(question: Question, session: Session, fresh: bool) -> list[Call]:
    offers = [offer for offer in pooled(session.pages) if offer.price is not None]
    advertised = list(dict.fromkeys(offer.currency for offer in offers if offer.currency))
    shown = {session.currency} if session.currency else set(advertised)
    bound = question.conditions.get("currency")
    target = question.currency or (bound if bound and shown != {bound} else None)
    needs_one = question.view.sort or "compare" in question.asks or question.conditions.keys() & set(MONEY_FIELDS)
    if not target and len(shown) > 1 and needs_one:
        target = advertised[0]

    calls = []
    if target or question.as_advertised:
        calls.append(Call("normalize_offers_currency", {"target_currency": None if question.as_advertised else target}))
    changes = Conditions(**question.conditions).model_dump(mode="json", exclude_defaults=True)
    if session.conditions.stated() or not fresh:
        changes |= {"reset": True} if question.reset else {"clear": question.clear} if question.clear else {}
    if changes:
        calls.insert(0 if bound and bound != target else len(calls), Call("filter_offers", changes))
    if "stock" in question.asks:
        return [*calls, Call("compare_stock", {"property_type": question.own_type} if question.own_type else {})]
    just_lists = question.asks <= {"list"} and question.view == View() and not question.unapplied
    if not (just_lists and fresh and len(session.pages) == 1 and "list" in question.asks):
        calls.append(Call("compute_stats", question.view.model_dump(exclude_defaults=True)))
    return calls
