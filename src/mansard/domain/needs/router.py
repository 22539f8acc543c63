"""Turns a sentence into tools with their reasons, and says what no tool can do."""

from textwrap import shorten

from mansard.domain.inquiries.intents import Embedder
from mansard.domain.needs.clauses import Clause
from mansard.domain.needs.items import named_items
from mansard.domain.needs.meaning import load_model
from mansard.domain.needs.personas import personas
from mansard.domain.needs.reading import Reading, Unmet
from mansard.domain.needs.routes import ChosenTool, PersonaId, Route, ToolId
from mansard.domain.needs.vocabulary import READ_CHARACTERS, WORDING, data
from mansard.domain.needs.weighing import weigh

_LONGEST_QUOTE = 140


def route(text: str, language: str = "en", embedder: Embedder | None = None) -> Route:
    """The built-in router. A message in which it finds no need gets no tool, and a sentence in `cannot`."""
    text = text[:READ_CHARACTERS]
    return route_of(Reading(text, load_model(), embedder), text, language)


def route_of(reading: Reading, text: str, language: str = "en") -> Route:
    quoted, unmet = weigh(reading, proposed_tools(reading))
    tools = [ChosenTool(id=tool, reason=_reason(tool, clause, reading, language)) for tool, clause in quoted.items()]
    cannot = _cannot(unmet, language)
    if not tools and not cannot:
        cannot = [WORDING.say(language, "cannot.unclear", need=_quote(text))]
    return Route(persona=_persona(reading, set(quoted)), tools=tools, cannot=cannot)


def proposed_tools(reading: Reading) -> dict[ToolId, Clause]:
    """Each with the clause that calls for it."""
    tools: dict[ToolId, Clause] = {}
    for need in reading.needs:
        for tool in data("rules")["needs"][need.name]:
            tools.setdefault(tool, need.clause)
    for persona in personas().values() if reading.is_open else ():
        clause = _showing(reading, [persona.id])
        if clause and (not tools or persona.id in data("rules")["with_all_their_tools"]):
            names_city = any("city" in other.classes for other in reading.clauses)
            return {tool: clause for tool in persona.tools if tool != "city_rollup" or names_city} | tools
    return tools


def _persona(reading: Reading, tools: set[ToolId]) -> PersonaId | None:
    """The first that the message shows and that has a use for one of the tools."""
    for persona in personas().values():
        if "city_rollup" in tools and persona.id in data("rules")["ask_about_one_home"]:
            continue
        classes = [persona.id, *data("rules")["shows_persona"].get(persona.id, ())]
        if _showing(reading, classes) and not tools.isdisjoint([*persona.tools, *persona.inputs]):
            return persona.id
    return None


def _showing(reading: Reading, classes: list[str]) -> Clause | None:
    return next((clause for clause in reading.clauses if not clause.classes.isdisjoint(classes)), None)


def _reason(tool: ToolId, clause: Clause, reading: Reading, language: str) -> str:
    reason = WORDING.say(language, f"reasons.{tool}", need=_quote(clause.text))
    items = named_items(reading.clauses) if tool == "furniture_fit" else []
    if len(items) > 1:
        return f"{reason} {WORDING.say(language, 'one_item', item=WORDING.say(language, f'items.{items[0]}'))}"
    return reason


def _cannot(needs: list[Unmet], language: str) -> list[str]:
    """One sentence for each topic."""
    quotes: dict[str, list[str]] = {}
    for unmet in needs:
        quotes.setdefault(unmet.topic, []).append(unmet.clause.text)
    return [WORDING.say(language, f"cannot.{topic}", need=_quote(" … ".join(said))) for topic, said in quotes.items()]


def _quote(text: str) -> str:
    return shorten(text, _LONGEST_QUOTE, placeholder=" …")
