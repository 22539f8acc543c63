"""From a person's sentence to tools, their inputs, the buildings meant and the changes asked for."""

from mansard.domain.needs.changes import read_change
from mansard.domain.needs.personas import Persona, personas
from mansard.domain.needs.questions import InputQuestion, ToolInput, inputs_for, open_questions, read_answer
from mansard.domain.needs.router import route
from mansard.domain.needs.routes import ChosenTool, PersonaId, Route, ToolId
from mansard.domain.needs.said import Said, said_inputs
from mansard.domain.needs.scope import named_buildings

__all__ = [
    "ChosenTool",
    "InputQuestion",
    "Persona",
    "PersonaId",
    "Route",
    "Said",
    "ToolId",
    "ToolInput",
    "inputs_for",
    "named_buildings",
    "open_questions",
    "personas",
    "read_answer",
    "read_change",
    "route",
    "said_inputs",
]
