"""People who talk to each agent over HTTP, and all that each of their turns put before them or before staff."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import httpx

from proof.peer.recorder import Begun, Exchange, Recorder
from proof.rig.events import events_in
from proof.rig.model import Json

# A whole page would not fit the model's context.
_FEW_OFFERS = 3


@dataclass
class Turn:
    agent: str
    said: str
    reply: str
    fault: str | None
    """Why it did not end cleanly."""
    shown: list[Any]
    """The result, and the tickets, draft or workspace after it."""
    exchanges: list[Exchange]


class People:
    """Each method is one turn. `pressed` are the calls that the model is made to begin with, in order."""

    def __init__(self, client: httpx.Client, recorder: Recorder, on_turn: Callable[[Turn], None]) -> None:
        self._client = client
        self._recorder = recorder
        self._on_turn = on_turn

    def inquire(self, text: str, pressed: Sequence[Begun] = (), conversation: str | None = None) -> str | None:
        response = self._send("/inquiries", {"inquiry": text, "conversation_id": conversation}, pressed)
        result = _last_event(response, "result")
        tickets = [self._get(f"/api/tickets/{handoff['ticket_id']}") for handoff in result.get("handoffs", [])]
        self._note("inquiry", text, response, result.get("reply"), [result.get("citations"), tickets])
        return result.get("conversation_id")

    def new_chat(self) -> str:
        return str(self._client.post("/api/chats").raise_for_status().json()["id"])

    def list_property(self, chat: str, text: str, pressed: Sequence[Begun] = ()) -> None:
        response = self._send(f"/api/chats/{chat}/messages", {"text": text}, pressed)
        result = response.json() if response.is_success else {}
        self._note("intake", text, response, result.get("reply"), [result.get("blocks"), result.get("draft")])

    def ask_market(self, text: str, urls: Sequence[str], pressed: Sequence[Begun] = ()) -> None:
        response = self._send("/ask", {"question": text, "urls": urls, "max_items": _FEW_OFFERS}, pressed)
        result = response.json() if response.is_success else {}
        session = self._get(f"/api/market/sessions/{result['_session_id']}") if result else None
        self._note("market", text, response, result.get("output"), [session])

    def investigate(self, asked: Json, building: str, pressed: Sequence[Begun] = ()) -> None:
        response = self._send("/api/agent/turn", asked | {"building_ids": [building]}, pressed)
        text = asked.get("message") or f"(switches on {', '.join(asked['tools'])})"
        # The person watches every operation, also one that a later one overwrites.
        streamed = [event.data for event in events_in(response.text)]
        self._note("investigator", text, response, _last_event(response, "done").get("message"), streamed)

    def _send(self, path: str, body: Json, pressed: Sequence[Begun]) -> httpx.Response:
        self._recorder.pressed, self._recorder.exchanges = list(pressed), []
        return self._client.post(path, json=body)

    def _get(self, path: str) -> Any:
        return self._client.get(path).raise_for_status().json()

    def _note(self, agent: str, said: str, response: httpx.Response, reply: str | None, shown: list[Any]) -> None:
        is_clear_error = response.status_code == httpx.codes.BAD_GATEWAY
        reply = response.json()["detail"] if is_clear_error else reply
        fault = None if reply else f"HTTP {response.status_code}: {response.text[-300:]}"
        self._on_turn(Turn(agent, said, reply or "", fault, [reply, *shown], self._recorder.exchanges))


def _last_event(response: httpx.Response, kind: str) -> Json:
    return next((event.data for event in events_in(response.text)[-1:] if event.kind == kind), {})
