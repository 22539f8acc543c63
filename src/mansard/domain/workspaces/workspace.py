"""All that a person sees of an investigation, and all that its next turn needs."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from mansard.domain.buildings.forms import Language
from mansard.domain.buildings.results import CheckResult, Verdict

Answer = bool | int | float | str
Status = Literal["running", "questions", "needs_scope", "done"]
LaneStatus = Literal["queued", "running", "waiting", "done", "stopped", "failed"]
Omission = Literal["budget", "refused", "failed", "not_applicable", "left_out"]


class Part(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class ChosenTool(Part):
    id: str
    title: str
    reason: str
    enabled: bool = True
    inputs: dict[str, Any] = Field({}, description="From the persona, the person's words and their answers")


class Subject(Part):
    """A building that is being investigated."""

    id: str
    name: str
    city: str | None
    property_id: str
    property_name: str
    revision: int = Field(description="Of the plan that checks run on")
    branch: str | None = Field(None, description="The workspace's what-if of this building, once it has one")
    basis: str = Field(description="A digest of the plan's revision and all else that a check reads")
    basis_before: str | None = Field(None, description="The same before the latest what-if changed it")
    edit_ids: list[str] = Field([], description="The results of that what-if's edits")


class Question(Part):
    id: str
    kind: Literal["input", "approval"]
    text: str
    suggested: Answer | None = None
    unit: str | None = Field(None, description='Of an answer that is a number. Text such as "90 cm" is read too')
    tool: str | None = None
    building_id: str | None = None


class Approval(Part):
    id: str
    tool: str
    building_id: str | None
    text: str
    status: Literal["open", "approved", "refused", "done"] = "open"


class Todo(Part):
    content: str
    status: Literal["pending", "in_progress", "completed"]


class Lane(Part):
    """One subagent's work: a building, or the chosen buildings of one property."""

    id: str
    title: str
    building_ids: list[str]
    status: LaneStatus = Field("queued", description="`waiting` is for an approval; `stopped` is out of budget")
    activity: str | None = Field(None, description="The title of the tool that is running")
    error: str | None = None


class Result(CheckResult):
    id: str = Field(description="Such as `R3`. Its second finding is cited as `R3.2`")
    key: str = Field(description="The same for the same tool, plan and inputs")
    places: dict[str, str] = Field({}, description="For each finding's subject, the kinds of room that it lies at")
    before_id: str | None = Field(None, description="The same check before the what-if's last change")
    remembered: bool = Field(False, description="Taken from an earlier investigation of the unchanged plan")


class Note(Part):
    id: str
    building_id: str
    source: Literal["case", "memory"] = Field(description="This investigation's note, or what an earlier one found")
    text: str
    revision: int
    stale: bool = Field(False, description="The plan has changed since")


class Standing(Part):
    """A building's row in the comparison."""

    building_id: str
    rank: int = Field(description="1 is best; equals share a rank")
    verdict: Verdict = Field(description="The worst of its checks; at best `unknown` while one is missing")
    results: dict[str, str] = Field(description="For each tool, the id of the result that counts")


class Unchecked(Part):
    id: str = Field(description="The key that its result would have")
    building_id: str | None
    tool: str
    reason: Omission
    detail: str = ""


class Budget(Part):
    """One turn's ledger, across all lanes and pauses."""

    model_calls: int = 0
    tool_runs: int = 0
    max_model_calls: int = 0
    max_tool_runs: int = 0
    max_lanes: int = 0


class Message(Part):
    id: str
    role: Literal["person", "investigator"]
    text: str = Field(description="Plain text with line breaks")
    cites: list[str] = Field([], description="The results (`R3`) and findings (`R3.2`) that it rests on")
    written_by: Literal["person", "model", "code"] = "code"


class Workspace(Part):
    id: str
    title: str = ""
    language: Language = "en"
    status: Status = "needs_scope"
    turn: int = Field(0, description="Counts the runs of the investigator. A pause does not end one")
    need: str = Field("", description="The person's words that the tools were chosen for")
    persona: str | None = None
    tools: list[ChosenTool] = []
    cannot: list[str] = []
    said: dict[str, dict[str, Any]] = Field({}, description="For each tool, the inputs found in the person's words")
    answers: dict[str, Answer] = {}
    edits: list[dict[str, Any]] = Field([], description="The what-if that this turn tries, as inputs of `plan_edit`")
    edit_in: list[str] = Field([], description="The ids of the buildings that it is tried in")
    what_if: int = Field(0, description="Counts the what-ifs, so that an edit asked for twice is made twice")
    buildings: list[Subject] = []
    focus: list[str] = Field([], description="The ids of the buildings that the current need is about")
    questions: list[Question] = Field([], description="Those that are open, approvals included")
    approvals: list[Approval] = []
    skills: list[str] = Field([], description="Those that match the need")
    plan: list[Todo] = []
    lanes: list[Lane] = []
    results: list[Result] = []
    notes: list[Note] = []
    ranking: list[Standing] = Field([], description="Best first")
    unchecked: list[Unchecked] = []
    can_continue: bool = Field(False, description="A turn with only the workspace's id would check more")
    budget: Budget = Budget()
    messages: list[Message] = []

    def subject(self, building_id: str) -> Subject:
        return next(subject for subject in self.buildings if subject.id == building_id)

    @property
    def asks_for_inputs(self) -> bool:
        return any(question.kind == "input" for question in self.questions)

    def handle(self, building_id: str) -> str:
        """What a model calls a building, such as `B3`."""
        return f"B{[subject.id for subject in self.buildings].index(building_id) + 1}"

    def behind(self, handle: object) -> Subject | None:
        return next((subject for at, subject in enumerate(self.buildings, start=1) if handle == f"B{at}"), None)

    def result_with(self, key: str) -> Result | None:
        return next((result for result in self.results if result.key == key), None)

    def result(self, result_id: str) -> Result | None:
        return next((result for result in self.results if result.id == result_id), None)

    def lane(self, lane_id: object) -> Lane | None:
        return next((lane for lane in self.lanes if lane.id == lane_id), None)

    def approval(self, approval_id: str) -> Approval | None:
        return next((approval for approval in self.approvals if approval.id == approval_id), None)

    @property
    def enabled(self) -> dict[str, ChosenTool]:
        return {tool.id: tool for tool in self.tools if tool.enabled}
