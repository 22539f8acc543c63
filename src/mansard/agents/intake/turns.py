"""One message, voice note or tap, from start to finish. Approval is decided here, where no model has a say."""

import asyncio
from collections.abc import Sequence

from mansard.agents.intake.agent import SPEC
from mansard.agents.intake.guards import ReplyGuard, SubjectGuard
from mansard.agents.intake.hearing import REPLY, hear
from mansard.agents.intake.replies import compose
from mansard.agents.intake.results import Results
from mansard.agents.intake.tools import drafts
from mansard.domain.access import Caller, Role
from mansard.domain.agency import Agency
from mansard.domain.broker_messages.reader import require_readable
from mansard.domain.buildings.readers import read_plan_file_apart
from mansard.domain.buildings.store import Buildings
from mansard.domain.chats.records import MAX_MESSAGE_LENGTH, Confirmed, Message, TurnResult, VoiceResult
from mansard.domain.chats.store import Chats
from mansard.domain.drafts.acts import STATEMENT, Act, read_act
from mansard.domain.drafts.notes import heard_amounts
from mansard.domain.drafts.showing import draft_view
from mansard.domain.submissions.submit import Submissions
from mansard.domain.values import storable
from mansard.errors import BadInputError, MansardError, OutageError, TooLargeError
from mansard.runtime.loop import run_agent
from mansard.runtime.planner import Call
from mansard.runtime.run import Step
from mansard.runtime.tools import AnyTool, ToolContext
from mansard.runtime.tracing import agent_run, current_run_id, current_span, span
from mansard.storage.attempts import Effect
from mansard.storage.files import StoredFile

MAX_AUDIO_BYTES = 32 * 1024 * 1024
_LONGEST_FILE_NAME = 200
_AUDIO_SIGNATURES = {b"OggS": "ogg", b"\x1aE\xdf\xa3": "webm", b"RIFF": "wav", b"fLaC": "flac", b"ftyp": "mp4"}


async def answer(agency: Agency, caller: Caller, chat_id: str, text: str) -> TurnResult:
    result, _ = await _turn(ToolContext(agency, caller, chat_id), text, None)
    return result


async def answer_voice(agency: Agency, caller: Caller, chat_id: str, audio: bytes) -> VoiceResult:
    """A note that cannot be transcribed raises, and leaves the chat as it was."""
    from mansard.domain.voice import transcribe

    if len(audio) > MAX_AUDIO_BYTES:
        raise TooLargeError(f"A voice note may have {MAX_AUDIO_BYTES // 1024 // 1024} MB at most")
    async with agent_run(ToolContext(agency, caller, chat_id), SPEC.name) as traced:
        fields = draft_view(await asyncio.to_thread(agency.service(Chats).bench, caller, chat_id)).fields
        hints = [fields[name].text for name in ("project", "tower", "locality") if name in fields]
        with span("step", "transcribe"):
            transcript = (await asyncio.to_thread(transcribe, agency, audio, hints)).text[:MAX_MESSAGE_LENGTH]
        traced.input = transcript
        kind = next((name for signature, name in _AUDIO_SIGNATURES.items() if signature in audio[:8]), "mpeg")
        return await answer_transcript(agency, caller, chat_id, transcript, StoredFile(f"audio/{kind}", audio))


async def answer_transcript(
    agency: Agency, caller: Caller, chat_id: str, transcript: str, audio: StoredFile
) -> VoiceResult:
    result, audio_id = await _turn(ToolContext(agency, caller, chat_id), transcript, audio)
    return VoiceResult(**dict(result), transcript=transcript, audio_id=audio_id)


def answer_plan(agency: Agency, caller: Caller, chat_id: str, content: bytes, filename: str) -> TurnResult:
    """A file that cannot be read raises, and leaves the chat as it was. Of several buildings, the largest is taken."""
    context, chats, buildings = ToolContext(agency, caller, chat_id), agency.service(Chats), agency.service(Buildings)
    with agent_run(context, SPEC.name, filename):
        chats.bench(caller, chat_id)
        with span("step", "read_plan"):
            found = read_plan_file_apart(content, filename, agency.settings.plan_timeout)
        building = max(found, key=lambda one: len(one.plan.rooms)).model_copy(update={"listing_id": None})
        [building_id] = buildings.add(caller, [building])
        with chats.editing(caller, chat_id) as chat:
            chat.append(Message(role="broker", text=storable(filename)[:_LONGEST_FILE_NAME]))
        report = drafts.attach_plan(context, building_id, building)
        steps = [
            Step(tool=drafts.update_draft.name, arguments={}, result=report.model_dump(mode="json"), duration_ms=0)
        ]
        if report.ready:
            steps.append(_step(drafts.preview_listing, context))
        results = Results.of(steps)
        return _conclude(context, compose(Act(STATEMENT), results), results)


def confirm(agency: Agency, caller: Caller, chat_id: str, preview_hash: str) -> Confirmed:
    """The broker's own tap on a card, or their plain yes to it."""
    context = ToolContext(agency, caller, chat_id)
    with agent_run(context, SPEC.name):
        was_open = _is_open(context, preview_hash)
        agency.service(Submissions).approve(caller, chat_id, preview_hash)
        steps = [_step(drafts.create_listing, context, preview_hash=preview_hash)]
        submitted = drafts.Submitted.model_validate(steps[0].result)
        if submitted.next.ready and was_open:
            steps.append(_step(drafts.preview_listing, context))
        results = Results.of(steps, approved=True)
        result = _conclude(context, compose(Act(STATEMENT), results), results, record=was_open)
    return Confirmed(**dict(result), listing_id=submitted.listing.listing_id, status=submitted.listing.status)


def _is_open(context: ToolContext, preview_hash: str) -> bool:
    """As the request's first attempt found it, which may have got as far as creating the listing."""
    tapping = Effect("tap")
    if tapping.earlier is not None:
        return bool(tapping.earlier)
    is_open = context.agency.service(Chats).bench(context.caller, context.conversation_id).previewed == preview_hash
    with context.agency.db.write_lightly() as connection:
        tapping.record(connection, is_open)
    return is_open


async def _turn(context: ToolContext, text: str, audio: StoredFile | None) -> tuple[TurnResult, str | None]:
    context.caller.require(Role.BROKER)
    text = text.strip()
    if not text or len(text) > MAX_MESSAGE_LENGTH:
        raise BadInputError(f"A message must have 1 to {MAX_MESSAGE_LENGTH} characters")
    await asyncio.to_thread(require_readable, text)
    async with agent_run(context, SPEC.name, text):
        return await _respond(context, text, audio)


async def _respond(context: ToolContext, text: str, audio: StoredFile | None) -> tuple[TurnResult, str | None]:
    heard = await asyncio.to_thread(hear, context, text, audio)
    if heard.answer:
        return heard.answer, heard.audio_id
    if heard.approves:
        return await asyncio.to_thread(_approved, context, heard.approves), heard.audio_id
    broker_words = [*(message.text for message in heard.earlier if message.role == "broker"), text]
    outcome = await run_agent(
        SPEC,
        context,
        text,
        guard=ReplyGuard(broker_words),
        hosted_guard=SubjectGuard(broker_words),
        earlier=_exchanges(heard.earlier),
        prefetch=[*([] if heard.earlier else [Call("whoami")]), Call("validate_slots")],
    )
    results = Results.of(outcome.steps)
    has_worked = any(tool not in ("whoami", "validate_slots", *results.failed) for tool in results.called)
    reply = outcome.reply or compose(read_act(text) if has_worked else Act("trouble"), results)
    spoken = heard.number if audio else None
    return await asyncio.to_thread(_conclude, context, reply, results, spoken=spoken), heard.audio_id


def _approved(context: ToolContext, preview_hash: str) -> TurnResult:
    try:
        return confirm(context.agency, context.caller, context.conversation_id, preview_hash)
    except OutageError:
        raise
    except MansardError as refusal:
        return _conclude(context, f"{refusal}.", Results(called=["create_listing"]))


def _conclude(
    context: ToolContext, reply: str, results: Results, *, spoken: int | None = None, record: bool = True
) -> TurnResult:
    if (replying := Effect(REPLY)).earlier:
        return TurnResult.model_validate(replying.earlier)
    blocks = results.blocks()
    with context.agency.service(Chats).editing(context.caller, context.conversation_id) as chat:
        bench = chat.bench
        if spoken and bench.draft and (read_back := heard_amounts(bench.draft, spoken, bench.language)):
            reply = f"{read_back}\n{reply}"
        if record:
            chat.append(Message(role="assistant", text=reply, blocks=blocks))
        view = draft_view(bench)
        result = TurnResult(
            reply=reply,
            blocks=blocks,
            draft=view,
            preview_hash=bench.previewed,
            tools_used=results.called,
            run_id=current_run_id(),
        )
        replying.record(chat.connection, result)
    current_span().output = reply
    return result


def _step(tool: AnyTool, context: ToolContext, **arguments: str) -> Step:
    result = tool.call(context, arguments).model_dump(mode="json")
    return Step(tool=tool.name, arguments=arguments, result=result, duration_ms=0)


def _exchanges(messages: Sequence[Message]) -> list[tuple[str, str]]:
    """A tap has no message of its own, so what it brought joins the reply before it."""
    exchanges: list[tuple[str, str]] = []
    for message in messages:
        if message.role == "broker":
            exchanges.append((message.text, ""))
        elif exchanges:
            exchanges[-1] = (exchanges[-1][0], f"{exchanges[-1][1]}\n{message.text}".strip())
    return [(said, replied) for said, replied in exchanges if replied]
