"""The built-in planner. The draft's state reaches it through `validate_slots`, which runs before every turn."""

from mansard.agents.intake.replies import compose
from mansard.agents.intake.results import Results
from mansard.domain.drafts.acts import STATEMENT, Act, read_act
from mansard.runtime.planner import Call, Planner, Transcript

_LONGEST_QUERY = 300


class IntakePlanner(Planner):
    def decide(self, transcript: Transcript) -> str | list[Call]:
        act, results = read_act(transcript.message), Results.of(transcript.answered)
        calls = (call for call in _plan(act, transcript.message, results) if call.tool not in results.called)
        return [call] if (call := next(calls, None)) else compose(act, results)


def _plan(act: Act, message: str, results: Results) -> list[Call]:
    """The calls that this message needs, as far as the results so far show."""
    report, calls = results.report, []
    if act.kind in ("skip", "undo", "cancel"):
        calls.append(Call("update_draft", {"action": act.kind}))
    elif act.kind in ("edit", "withdraw"):
        calls.append(Call("update_draft", {"action": act.kind, "listing_id": act.listing_id, "said": message}))
        calls += [Call("get_my_listings")] if "update_draft" in results.failed else []
    elif act.kind == "mine":
        calls.append(Call("get_my_listings"))
    elif act.kind == "show":
        calls.append(Call("get_listing", {"listing_id": act.listing_id}))
    elif act.kind in (STATEMENT, "hurry") or (act.kind == "decline" and report and report.questions):
        calls.append(Call("update_draft", {"said": message}))
    if act.questions and report:
        if not report.project_id:
            calls.append(Call("search_projects", {"query": " ".join(act.questions)[:_LONGEST_QUERY]}))
        if project_id := report.project_id or (results.found[0].id if len(results.found) == 1 else None):
            calls.append(Call("get_project", {"project_id": project_id}))
    if report and report.ready and act.kind != "decline":
        calls.append(Call("preview_listing"))
    return calls
