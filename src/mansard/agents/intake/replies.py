"""A reply worded from tool results alone. The planner uses it, and so does a turn whose model has failed."""

from mansard.agents.intake.answers import answer
from mansard.agents.intake.results import Results
from mansard.agents.intake.wording import WORDING
from mansard.domain.chats.blocks import OwnListing
from mansard.domain.drafts.acts import STATEMENT, Act
from mansard.domain.drafts.phrasing import WORDING as DRAFT_WORDING

_MOST_ANSWERS = 3
_FIXED_REPLIES = ("help", "hurry", "trouble", "pause", "photos", "saved", "language")


def compose(act: Act, results: Results) -> str:
    language, report = results.language, results.report
    hello = [WORDING.say(language, "hello", name=first) for first in (results.name or "").split()[:1]]
    is_idle = not (report and (report.questions or report.ready))
    notes = results.notes
    if report and not report.understood and (is_idle or act.kind in ("hurry", "decline")):
        notes = [WORDING.say(language, "deflect")] if act.kind == STATEMENT else []
    answers = list(dict.fromkeys(answer(question, results) for question in act.questions[:_MOST_ANSWERS]))
    opening = " ".join([*hello, *_lead(act, results, is_idle), *notes, *answers])
    listed = results.mine.listings if results.mine else [results.shown] if results.shown else []
    return "\n".join(filter(None, [opening, *(_line(own, language) for own in listed), *_next(act, results, is_idle)]))


def _lead(act: Act, results: Results, is_idle: bool) -> list[str]:
    language, report = results.language, results.report
    if done := results.submitted:
        return [WORDING.say(language, f"done.{done.action}", id=done.listing.listing_id, url=done.listing.url)]
    if act.kind in ("progress", "recap"):
        return _state(act, results, is_idle)
    keys = [act.kind] if act.kind in _FIXED_REPLIES or (act.kind == "thanks" and is_idle) else []
    if {"update_draft", "get_listing"} & set(results.failed):
        owned = results.mine and any(own.listing_id == act.listing_id for own in results.mine.listings)
        unclear = "which_listing" if results.mine and results.mine.total else "mine.none"
        keys.append("already_withdrawn" if owned else "no_such_listing" if act.listing_id else unclear)
        if act.kind not in ("edit", "withdraw", "show"):
            keys = ["trouble"]
    elif results.mine:
        keys.append("mine.some" if results.mine.total else "mine.none")
    elif act.kind == "approve" and not is_idle:
        keys.append("look_first" if results.card else "not_yet")
    elif act.kind == "decline" and report and (report.ready or not report.understood) and not results.card:
        keys.append("declined")
    total = results.mine.total if results.mine else 0
    return [WORDING.say(language, key, id=act.listing_id, total=total) for key in keys]


def _state(act: Act, results: Results, is_idle: bool) -> list[str]:
    """How far the draft is. The open questions or the card follow."""
    language, report = results.language, results.report
    if is_idle or report is None:
        return [WORDING.say(language, "state.none")]
    if report.ready:
        return [WORDING.say(language, "state.complete")]
    if act.kind == "progress":
        return []
    held = " · ".join(
        f"{shown.label}: {shown.text}" for shown in report.draft.fields.values() if shown.source == "broker"
    )
    return [WORDING.say(language, "state.so_far", held=held)] if held else []


def _line(own: OwnListing, language: str) -> str:
    status = DRAFT_WORDING.say(language, f"status.{own.status}")
    line = WORDING.say(language, "mine.line", id=own.listing_id, title=own.title, price=own.price, status=status)
    return f"- {line}. {WORDING.say(language, 'mine.reason', reason=own.reason)}" if own.reason else f"- {line}"


def _next(act: Act, results: Results, is_idle: bool) -> list[str]:
    language, report = results.language, results.report
    if act.kind == "pause":
        return []
    if card := results.card:
        return [*card.warnings, WORDING.say(language, f"card.{card.action}", title=card.title)]
    if is_idle or report is None:
        has_said_enough = (
            results.submitted or results.shown or results.mine or act.kind in ("thanks", "help", "photos", "saved")
        )
        return [] if has_said_enough else [WORDING.say(language, "invite")]
    prompts = [question.prompt for question in report.questions]
    if len(prompts) <= 1 and act.kind not in ("progress", "recap"):
        return prompts
    is_first = results.submitted or not results.was_open
    return [WORDING.say(language, "ask_all" if is_first else "ask_rest"), *(f"- {prompt}" for prompt in prompts)]
