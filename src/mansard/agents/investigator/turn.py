"""One request to the investigator: hear it, ask what is missing, then start or resume the deep agent."""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import cast

from mansard.agents.investigator.agent import SPEC
from mansard.agents.investigator.deep.checkpoints import Saver, open_saver
from mansard.agents.investigator.deep.run import investigate
from mansard.agents.investigator.journal import Journal, Watcher, holding
from mansard.agents.investigator.ledger import Ledger, fresh_budget
from mansard.agents.investigator.routing import route_by_model, route_locally
from mansard.agents.investigator.skill_choice import matching
from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.buildings.forms import Language
from mansard.domain.workspaces import closing, hearing
from mansard.domain.workspaces.approving import decide, log_decisions, split_answers
from mansard.domain.workspaces.operations import assign, differences, put
from mansard.domain.workspaces.ranking import rank
from mansard.domain.workspaces.rules import ROLLUP, WORDING
from mansard.domain.workspaces.scope import Scope, lanes_of
from mansard.domain.workspaces.store import LeaseLostError, Workspaces
from mansard.domain.workspaces.turn import TurnRequest
from mansard.domain.workspaces.workspace import Answer, Message, Workspace
from mansard.errors import BadInputError
from mansard.language.detect import detect_language
from mansard.runtime.providers import Model
from mansard.runtime.spending import model_for
from mansard.runtime.tools import ToolContext
from mansard.runtime.tracing import agent_run
from mansard.storage.attempts import Effect


def open_workspace(agency: Agency, caller: Caller, request: TurnRequest) -> tuple[str, int]:
    """Refuse what can be refused before anything is stored. Gives the workspace's id and its last event's number."""
    store = agency.service(Workspaces)
    if (opening := Effect("workspace")).earlier:
        return opening.earlier["id"], opening.earlier["last"]
    Scope(agency, caller).require(request.building_ids or [])
    if request.workspace_id:
        last, workspace = store.admit(caller, request.workspace_id), store.get(caller, request.workspace_id)
    elif request.message or request.tools or request.building_ids:
        last, workspace = 0, Workspace(id="")
    else:
        raise BadInputError("Send a message, or the workspace_id of an investigation to go on with")
    decisions, answers = split_answers(workspace, request.answers or {})
    decide(workspace, decisions)
    switched = hearing.switch(workspace, request.tools or {})
    if not request.message:
        hearing.answer(switched, answers)
    with agency.db.write_lightly() as connection:
        workspace_id = request.workspace_id or store.create(caller, connection)
        opening.record(connection, {"id": workspace_id, "last": last})
    return workspace_id, last


async def take_turn(
    agency: Agency, caller: Caller, workspace_id: str, request: TurnRequest | None, watcher: Watcher | None = None
) -> Workspace:
    """For a workspace that `open_workspace` gave."""
    context = ToolContext(agency, caller, workspace_id)
    async with (
        agent_run(context, SPEC.name, request and request.message) as traced,
        holding(agency, caller, workspace_id, watcher) as journal,
        open_saver(agency) as saver,
    ):
        turn = _Turn(context, journal, saver, await asyncio.to_thread(model_for, context, SPEC))
        try:
            await turn.take(request)
        except LeaseLostError:
            if not await asyncio.to_thread(agency.service(Workspaces).summaries, caller, [workspace_id]):
                await saver.adelete_thread(workspace_id)
            raise
        end = closing.ending(journal.workspace)
        traced.output = end.message
        if end.status != "done" and not traced.failed:
            traced.outcome = "asked"
    return journal.workspace


async def run_turn(agency: Agency, caller: Caller, request: TurnRequest, watcher: Watcher | None = None) -> Workspace:
    workspace_id, _ = await asyncio.to_thread(open_workspace, agency, caller, request)
    return await take_turn(agency, caller, workspace_id, request, watcher)


class _Turn:
    def __init__(self, context: ToolContext, journal: Journal, saver: Saver, model: Model) -> None:
        self.ledger = Ledger(journal, model, context.agency.settings)
        self._context = context
        self._settings = context.agency.settings
        self._journal = journal
        self._saver = saver
        self._model = model
        self._scope = Scope(context.agency, context.caller)

    @property
    def _workspace(self) -> Workspace:
        return self._journal.workspace

    async def take(self, request: TurnRequest | None) -> None:
        """With no request, it goes on with a turn that was cut off."""
        if request:
            await self._take_once(request)
        if self._workspace.status == "running":
            skills = matching(await asyncio.to_thread(SPEC.skills, self._settings), self._workspace.enabled)
            await self._journal.write(lambda now: assign(skills=[*skills]) if now.skills != [*skills] else [])
            prompt = SPEC.prompt(self._settings)
            await investigate(
                self._context, self._journal, self.ledger, self._model, self._saver, prompt, [*skills.values()]
            )

    async def _take_once(self, request: TurnRequest) -> None:
        """A request that is sent again after a crash is not heard again if it has begun a turn or been answered."""
        now, taking = self._workspace, Effect("workspace turn")
        turn, messages = taking.earlier or (now.turn, len(now.messages))
        since = now.messages[messages:]
        if now.turn > turn or any(message.role == "investigator" for message in since):
            return
        if not taking.earlier:
            await asyncio.to_thread(self._record, taking, (turn, messages))
        decisions, answers = split_answers(now, request.answers or {})
        if request.message and not (now.enabled and hearing.only_goes_on(request.message)):
            await self._hear(request, request.message, answers, number=messages + 1)
        else:
            await self._go_on(request, answers, decisions)

    def _record(self, effect: Effect, outcome: object) -> None:
        with self._context.agency.db.write_lightly() as connection:
            effect.record(connection, outcome)

    async def _hear(self, request: TurnRequest, message: str, answers: Mapping[str, Answer], number: int) -> None:
        before, agency = self._workspace, self._context.agency
        language = request.language or cast(Language, detect_language(message, default=before.language))
        said = Message(id=f"M{number}", role="person", text=message, written_by="person")
        await self._journal.add(put("messages", said), *assign(title=hearing.titled(before, message)))
        spent_so_far = before.budget
        await self._journal.add(*assign(budget=fresh_budget(self._settings)))
        if self._model.hosted:
            route = await route_by_model(agency, self.ledger, self._workspace, message, language)
        else:
            route = await route_locally(agency, message, language)
        named = await asyncio.to_thread(self._scope.named, before, message)
        chosen_anew = bool(request.building_ids) and set(request.building_ids or ()) != set(before.focus)
        heard = await asyncio.to_thread(
            hearing.hear, self._workspace, message, route, language, bool(named) or chosen_anew
        )
        if heard is None and not any((request.tools or {}).values()):
            await self._journal.add(*(assign(budget=spent_so_far) if before.turn else []))
            await self._decline(request, route.cannot, language, named)
            return
        heard = heard or self._workspace.model_copy(update={"need": message, "language": language})
        amended = await asyncio.to_thread(self._amended, heard, request, answers, named)
        await self._settle(amended, continuing=hearing.asks_for_the_answer(before, message))

    async def _go_on(self, request: TurnRequest, answers: Mapping[str, Answer], decisions: Mapping[str, bool]) -> None:
        before = self._workspace
        agreed = hearing.confirm(before) if request.message and before.asks_for_inputs else before
        amended = await asyncio.to_thread(self._amended, agreed, request, answers, [])
        is_unstarted = before.asks_for_inputs or before.status == "needs_scope"
        is_changed = amended.enabled != before.enabled or amended.focus != before.focus
        is_continued = before.status == "done" and before.can_continue and not (request.answers or is_changed)
        if not (is_changed or is_unstarted or is_continued):
            logged = partial(log_decisions, self._context.caller, before, decisions)
            await self._journal.write(lambda workspace: decide(workspace, decisions), also=logged)
            return
        if not (is_unstarted and before.budget.max_lanes):
            amended = amended.model_copy(update={"budget": fresh_budget(self._settings)})
        await self._settle(amended, continuing=is_continued)

    def _amended(
        self, workspace: Workspace, request: TurnRequest, answers: Mapping[str, Answer], named: list[str]
    ) -> Workspace:
        if request.language and not workspace.need:
            workspace = workspace.model_copy(update={"language": request.language})
        filled = hearing.with_inputs(hearing.answer(hearing.switch(workspace, request.tools or {}), answers))
        return self._scope.choose(filled, request.building_ids or [], named)

    async def _decline(self, request: TurnRequest, cannot: list[str], language: Language, named: list[str]) -> None:
        """No tool runs in place of the missing one. What was open before stays open."""
        before = self._workspace
        after = before.model_copy(
            update={"cannot": cannot, "language": language if not before.need else before.language}
        )
        if not before.need:
            after = await asyncio.to_thread(self._scope.choose, after, request.building_ids or [], named)
        text = "\n".join(cannot) or WORDING.say(language, "asks.need")
        status = before.status if before.enabled else "done"
        await self._journal.add(*differences(before, after), *closing.reply(after, status, text, before.questions))

    async def _settle(self, wanted: Workspace, *, continuing: bool = False) -> None:
        """End the turn with what is still missing, or begin the investigation."""
        before = self._workspace
        changes = [*differences(before, wanted), *closing.withdraw_approvals(before)]
        questions = hearing.input_questions(wanted)
        if not wanted.enabled:
            ending = closing.reply(wanted, "done", self._asking(wanted, "tool" if wanted.tools else "need"))
        elif not wanted.focus and ROLLUP not in wanted.enabled:
            asked = "scope" if self._scope.visible else "no_buildings"
            ending = closing.reply(wanted, "needs_scope", self._asking(wanted, asked))
        elif questions:
            ending = closing.reply(wanted, "questions", self._asking(wanted, "inputs"), questions)
        else:
            await self._saver.adelete_thread(wanted.id)
            begun = _begun(await asyncio.to_thread(self._scope.refresh, wanted), continuing)
            await self._journal.add(*differences(before, begun), *closing.withdraw_approvals(before))
            return
        await self._journal.add(*changes, *ending)

    def _asking(self, workspace: Workspace, what: str) -> str:
        return "\n".join([*workspace.cannot, WORDING.say(workspace.language, f"asks.{what}")])


def _begun(workspace: Workspace, continuing: bool) -> Workspace:
    """Going on with the same need does not ask again what was refused, or try again what cannot be done."""
    final = [entry for entry in workspace.unchecked if continuing and entry.reason in ("refused", "not_applicable")]
    begun = workspace.model_copy(update={"turn": workspace.turn + 1, "unchecked": final, "can_continue": False})
    return begun.model_copy(
        update={"lanes": lanes_of(begun), "ranking": rank(begun), "plan": [], "questions": [], "status": "running"}
    )
