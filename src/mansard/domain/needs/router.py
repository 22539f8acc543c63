"""Turns a sentence into tools with their reasons, and says what no tool can do."""

from mansard.domain.inquiries.intents import Embedder
from mansard.domain.needs.clauses import read_clauses
from mansard.domain.needs.personas import personas
from mansard.domain.needs.routes import ChosenTool, PersonaId, Route
from mansard.domain.needs.vocabulary import WORDING

_SHOWN_BY: dict[str, PersonaId] = {
    "aid": "wheelchair_user",
    "water": "homeowner",
    "upright_piano": "mover",
    "sofa": "mover",
}


def route(text: str, language: str = "en", embedder: Embedder | None = None) -> Route:
    shown = [
        (persona, clause)
        for name, persona in _SHOWN_BY.items()
        for clause in read_clauses(text)
        if name in clause.classes
    ]
    tools = [
        ChosenTool(id=tool, reason=WORDING.say(language, f"reasons.{tool}", need=clause.text))
        for persona, clause in shown
        for tool in personas()[persona].tools
    ]
    cannot = [] if tools else [WORDING.say(language, "cannot.other", need=text)]
    return Route(persona=shown[0][0] if shown else None, tools=tools, cannot=cannot)
