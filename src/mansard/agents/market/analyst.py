"""Answers one question about listing pages."""

import asyncio
import re
from functools import partial
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from mansard.agents.market.agent import SPEC
from mansard.agents.market.guard import check_report, check_subjects
from mansard.agents.market.planner import report_of_steps
from mansard.agents.market.turn import Note, TurnContext
from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.offers.questions import URL
from mansard.domain.offers.reading import MAX_LIMIT, PageSource
from mansard.domain.offers.sessions import Sessions, handle_of
from mansard.domain.values import Text
from mansard.errors import BadInputError, ProviderError
from mansard.runtime.loop import Outcome, run_agent
from mansard.runtime.run import Step
from mansard.runtime.tools import ToolContext
from mansard.runtime.tracing import agent_run, current_run_id
from mansard.storage.attempts import stable_id

MAX_URLS = 10
_BARE_HOST = re.compile(r"[\w-]+(\.[\w-]+)*\.[^\W\d_]{2,}(/\S*)?")


class Ask(BaseModel):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {
                    "question": "Find apartments cheaper than 2000 dollars and show price statistics",
                    "urls": ["https://kiezmiete.example/"],
                    "max_items": 50,
                }
            ]
        }
    )

    question: Annotated[Text, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]
    urls: list[Annotated[Text, Field(max_length=4000)]] | None = Field(default=None, max_length=MAX_URLS)
    max_items: int | None = Field(default=None, ge=1, le=MAX_LIMIT, description="Offers per URL. Default: 50")


class Answer(BaseModel):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    output: str
    tools_used: list[str] = Field(description="In call order")
    session_id: str = Field(alias="_session_id")
    user_id: str | None = Field(default=None, alias="_user_id", exclude_if=lambda value: value is None)
    run_id: str | None = Field(default=None, exclude=True)
    steps: list[Step] = Field(default_factory=list, exclude=True)


async def answer(agency: Agency, caller: Caller, ask: Ask, session_id: str | None = None) -> Answer:
    """Without a session id, a question with pages starts a conversation and one without continues the latest."""
    sessions = agency.service(Sessions)
    urls = _urls(ask)
    if not session_id:
        latest = None if urls else await asyncio.to_thread(sessions.latest_id, caller.key_id)
        session_id = stable_id("session") if latest is None else latest
    async with agent_run(ToolContext(agency, caller, session_id), SPEC.name, ask.question) as traced:
        answered = await _answer(agency, caller, ask, session_id, urls)
        traced.output = answered.output
    return answered


async def _answer(agency: Agency, caller: Caller, ask: Ask, session_id: str, urls: list[str]) -> Answer:
    sessions = agency.service(Sessions)
    handle = handle_of(caller.key_id, session_id)
    session = await asyncio.to_thread(sessions.get, handle)
    note = Note(
        session=handle,
        urls=urls,
        max_items=ask.max_items,
        read=[{"url": page.url, "next_url": page.next_url} for page in session.pages],
        filter=session.conditions.model_dump(mode="json", exclude_defaults=True),
        currency=session.currency,
    )
    context = TurnContext(
        agency, caller, session_id, ask.question, urls, ask.max_items, PageSource(agency, caller.key_id)
    )
    context.source.start(urls)
    pages = [*urls, *(page.url for page in session.pages)]
    outcome = await run_agent(
        SPEC,
        context,
        note.before(ask.question),
        guard=partial(check_report, question=ask.question, pages=pages),
        hosted_guard=partial(check_subjects, question=ask.question, urls=urls),
        earlier=session.exchanges,
    )
    output = outcome.reply or await asyncio.to_thread(_without_a_reply, ask.question, outcome, bool(pages))

    def remember() -> None:
        with sessions.edit(caller.key_id, session_id) as stored:
            stored.exchanges.append((ask.question, output))

    await asyncio.to_thread(remember)
    return Answer(
        output=output,
        tools_used=outcome.tools_used,
        session_id=session_id,
        run_id=current_run_id(),
        steps=outcome.steps,
    )


def _without_a_reply(question: str, outcome: Outcome, has_pages: bool) -> str:
    """A model that cannot word a grounded report may still have gathered the figures for one."""
    failure = outcome.failure
    # With no result the report asks for a page, which would puzzle someone who has named one.
    can_report = not has_pages or any(step.result for step in outcome.steps)
    if can_report and failure and failure.kind in ("guard", "turn_limit", "token_limit"):
        return report_of_steps(question, outcome.steps)
    raise ProviderError(f"The market agent gave no answer. {failure.for_people if failure else ''}")


def _urls(ask: Ask) -> list[str]:
    named = [*(url.strip() for url in ask.urls or []), *(found[0] for found in URL.finditer(ask.question))]
    urls = list(dict.fromkeys(f"https://{url}" if _BARE_HOST.fullmatch(url) else url for url in named if url))
    if len(urls) > MAX_URLS:
        raise BadInputError(f"A question may name {MAX_URLS} pages at most")
    return urls
