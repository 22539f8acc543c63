"""What must still be asked, and the inputs that a tool runs with. Code writes the questions, never a model."""

from collections.abc import Collection, Mapping
from typing import Any

from pydantic import BaseModel, Field

from mansard.domain.buildings.forms import form_of
from mansard.domain.buildings.moving.items import rules as moving
from mansard.domain.needs.changes import read_change
from mansard.domain.needs.items import OTHER
from mansard.domain.needs.personas import personas
from mansard.domain.needs.routes import Route, ToolId
from mansard.domain.needs.said import NOT_ROLLED_UP, Said, shape_of
from mansard.domain.needs.sizes import SIDES
from mansard.domain.needs.vocabulary import WORDING, marked
from mansard.errors import BadInputError
from mansard.language.length import find_lengths
from mansard.language.numbers import format_number, parse_number

MOST_QUESTIONS = 4
_LONGEST_ANSWER = 200
_OWN_CHAIR = ("chair_width_m", "chair_length_m")


class ToolInput(BaseModel):
    tool: ToolId
    input: str


class InputQuestion(BaseModel):
    id: str = Field(description="The name of the input that it fills")
    text: str
    unit: str | None = Field(None, description="Of a bare number. An answer in words may name another: `90 cm`")
    suggested: float | str | None = Field(None, description="What the person said, for them to confirm")
    fills: list[ToolInput]


def open_questions(route: Route, said: Said, answered: Collection[str], language: str = "en") -> list[InputQuestion]:
    """The required inputs that nothing fills, then the sizes that the person said. `answered` holds question ids."""
    questions = _questions(route, said, language)
    missing = [question for question in questions if question.suggested is None]
    to_confirm = [question for question in questions if question.suggested is not None]
    asked = missing + to_confirm[: max(0, MOST_QUESTIONS - len(missing))]
    return [question for question in questions if question in asked and question.id not in answered][:MOST_QUESTIONS]


def inputs_for(tool: ToolId, route: Route, said: Said, answers: Mapping[str, Any]) -> dict[str, Any]:
    """The persona's presets, overridden by what was said, overridden by the answers."""
    inputs = _known(tool, route, said)
    for question in _questions(route, said, "en"):
        if question.id in answers and any(filled.tool == tool for filled in question.fills):
            value = read_answer(question, answers[question.id])
            inputs |= value if isinstance(value, dict) else {question.id: value}
    if tool == "city_rollup" and inputs.get("check") in route.tool_ids:
        inputs["inputs"] = inputs_for(inputs["check"], route, said, answers)
    return inputs


def read_answer(question: InputQuestion, answer: object, language: str = "en") -> Any:
    """The value of an answer such as 0.9, "90 cm" or "yes". One that cannot be used raises BadInputError."""
    text = str(answer if answer is not None else "").strip()[:_LONGEST_ANSWER]
    agrees = not text or answer is True or any("agrees" in classes for _, classes in marked(text, "inputs"))
    if agrees and question.suggested is not None:
        text = str(question.suggested)

    def refusal(key: str, **values: object) -> BadInputError:
        return BadInputError(WORDING.say(language, f"refusals.{key}", answer=text, question=question.text, **values))

    if question.id == "action":
        if not (edits := read_change(text)):
            raise refusal("change")
        return edits[0].model_dump(mode="json", exclude_none=True)
    if question.unit != "m":
        if not text or isinstance(answer, bool):
            raise refusal("empty")
        return text
    lengths = find_lengths(text)
    metres = lengths[0].metres if len(lengths) == 1 else parse_number(text, "en" if "." in text else "de")
    if metres is None:
        raise refusal("length")
    metres = -abs(metres) if text.startswith("-") else metres
    shape = shape_of(form_of(question.fills[0].tool).input_schema["properties"][question.id])
    least, most = shape.get("minimum", 0), shape["maximum"]
    if not least <= float(metres) <= most:
        raise refusal("range", least=format_number(least, language), most=format_number(most, language))
    return float(metres)


def _known(tool: ToolId, route: Route, said: Said) -> dict[str, Any]:
    presets = personas()[route.persona].inputs.get(tool, {}) if route.persona else {}
    stated = said.get(tool, {})
    if "standard" in stated:
        presets = {name: value for name, value in presets.items() if name not in _OWN_CHAIR}
    if tool == "city_rollup":
        checks = [other for other in route.tool_ids if other not in NOT_ROLLED_UP]
        presets = presets | {"check": checks[0] if checks else "room_census"}
    return {name: value for name, value in (presets | stated).items() if value is not None}


def _questions(route: Route, said: Said, language: str) -> list[InputQuestion]:
    """One for each input, however many tools take it."""
    found: dict[str, InputQuestion] = {}
    for tool in route.tool_ids:
        known, schema = _known(tool, route, said), form_of(tool).input_schema
        preset = moving()["items"].get(known.get("item"), {})
        for name, shape in schema["properties"].items():
            is_missing = name in schema.get("required", ()) and name not in known and name not in preset
            # An edit is confirmed by its approval.
            is_said_size = shape.get("unit") == "m" and name in said.get(tool, {}) and tool != "plan_edit"
            if is_missing or is_said_size:
                text = _text(name, known, preset, shape, language)
                question = InputQuestion(
                    id=name, text=text, unit=shape.get("unit"), suggested=known.get(name), fills=[]
                )
                found.setdefault(name, question).fills.append(ToolInput(tool=tool, input=name))
    return list(found.values())


def _text(name: str, known: dict[str, Any], preset: dict[str, Any], shape: dict[str, Any], language: str) -> str:
    if not WORDING.has(language, f"questions.{name}"):
        return WORDING.say(language, "questions.other", title=shape["title"])
    item = WORDING.say(language, f"items.{known.get('item', OTHER)}")
    text = WORDING.say(language, f"questions.{name}", item=item)
    usual = [
        WORDING.say(language, f"sides.{side}", size=format_number(preset[side], language))
        for side in SIDES
        if side in preset and side not in known
    ]
    if name not in SIDES or not usual:
        return text
    size = format_number(known[name], language)
    return f"{text} {WORDING.say(language, 'questions.taken', size=size, usual=WORDING.join(language, usual))}"
