"""What the stand-in model says. Each reply is signed, so one that Mansard wrote in its place is recognised."""

import json
import re
from typing import Any

from langchain_core.messages import convert_to_messages

from mansard.agents.intake.planner import IntakePlanner
from mansard.agents.investigator.planner import InvestigatorPlanner
from mansard.agents.market.planner import report_of_steps
from mansard.agents.market.turn import Note
from mansard.runtime.planner import Call, Transcript
from mansard.runtime.run import Step
from proof.rig.model import Json, calls, says

SIGNATURE = "Kind regards."
_LISTING = re.compile(r"\b[A-Z]+-\d{4}\b")
_STRUCTURED = {
    "Route": {"tools": [{"id": name, "reason": "It was asked for."} for name in ("door_widths", "turning_space")]},
    "Grade": {"faults": []},
}


def answer(request: Json) -> Json:
    if shape := request.get("response_format"):
        return says(json.dumps(_STRUCTURED[shape["json_schema"]["name"]]))
    if "tools" not in request:
        return says(json.dumps({"offers": []}))  # Asked to read a page in which Mansard found nothing.
    offered = {tool["function"]["name"] for tool in request["tools"]}
    transcript = Transcript.of(convert_to_messages(request["messages"]))
    if errors := [step.result["error"] for step in transcript.answered if "error" in step.result]:
        return says(f"A tool failed: {errors[0]}")
    if "hand_off_to_human" in offered:
        decision = _desk(transcript)
    elif "extract_offers" in offered:
        decision = _market(transcript)
    else:
        planner = IntakePlanner() if "update_draft" in offered else InvestigatorPlanner()
        decision = planner.decide(transcript)
    if isinstance(decision, str):
        return says(f"{decision}\n\n{SIGNATURE}")
    asked = [call for each in decision for call in calls(each.tool, **each.arguments)["tool_calls"]]
    return {"role": "assistant", "content": None, "tool_calls": asked}


def _desk(transcript: Transcript) -> str | list[Call]:
    """A viewing goes to a person. Otherwise it quotes what a search finds, or else the listing's first sentence."""
    named = _LISTING.search(transcript.message)
    listing = {"listing_id": named[0]} if named else {}
    if "viewing" in transcript.message and named:
        if not transcript.results("hand_off_to_human"):
            return [Call("hand_off_to_human", {"reason": "viewing_request", "summary": "Wants a viewing", **listing})]
        return "I have passed your request to a colleague. How can they reach you?"
    if not (searched := transcript.results("search_knowledge")):
        return [Call("search_knowledge", {"query": transcript.message, **listing})]
    passages: list[dict[str, Any]] = searched[0].result["results"]
    passages += [passage for read in transcript.results("get_listing") for passage in read.result["passages"]]
    if not passages:
        return "Which listing is your question about?"
    return f'"{passages[0]["text"]}" [{passages[0]["chunk_id"]}]'


def _market(transcript: Transcript) -> str | list[Call]:
    note, question = Note.split(transcript.message)
    if not transcript.answered:
        return [*(Call("extract_offers", {"url": url}) for url in note.urls), Call("compute_stats")]
    steps = [Step(tool=one.tool, arguments={}, result=one.result, duration_ms=0) for one in transcript.answered]
    return report_of_steps(question, steps)
