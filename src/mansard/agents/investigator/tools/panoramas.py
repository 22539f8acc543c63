"""`panorama_read`, and the hosted model that looks for it."""

from base64 import b64encode
from collections.abc import Mapping
from typing import Any

from langchain_core.messages import BaseMessage, HumanMessage, SystemMessage

from mansard.agents.investigator.tools.arguments import OnBuilding
from mansard.concurrency.threads import give_way
from mansard.domain.access import Role
from mansard.domain.buildings.panoramas.reading import DESCRIPTION, PanoramaInputs, read_panoramas
from mansard.domain.buildings.results import CheckResult
from mansard.errors import UpstreamError
from mansard.runtime.failure import RunFailedError
from mansard.runtime.providers import hosted_model
from mansard.runtime.replies import provider_failure, usable_reply
from mansard.runtime.tools import ToolContext, tool
from mansard.runtime.tracing import model_call, tool_run


class HostedVision:
    def __init__(self, context: ToolContext, name: str) -> None:
        self.name = name
        self._context = context
        self._chat = hosted_model(name, context.agency.settings)

    def look(self, instructions: str, pictures: Mapping[str, bytes]) -> str:
        blocks: list[str | dict[str, Any]] = []
        for name, picture in pictures.items():
            blocks.append({"type": "text", "text": name})
            blocks.append({"type": "image", "base64": b64encode(picture).decode(), "mime_type": "image/jpeg"})
        try:
            # Whoever asks, what it costs counts towards their key's cap.
            with tool_run(self._context, "investigator", "panorama_read", None):
                return self._ask([SystemMessage(instructions), HumanMessage(blocks)])
        except RunFailedError as failure:
            raise UpstreamError(failure.for_people) from None

    def _ask(self, messages: list[BaseMessage]) -> str:
        with model_call(self.name, messages) as (call, spent):
            try:
                call.output = reply = self._chat.invoke(messages)
            except Exception as error:
                raise provider_failure(error, self.name, self._context.agency.settings) from None
            spent.add(reply, getattr(self._chat, "model", None))
            return usable_reply(reply, self.name).text


def vision_for(context: ToolContext) -> HostedVision | None:
    name = context.agency.settings.model_for("vision")
    return None if name == "builtin" else HostedVision(context, name)


class PanoramasOfBuilding(PanoramaInputs, OnBuilding):
    pass


@tool(role=Role.GUEST, description=DESCRIPTION, heavy=True)
def panorama_read(context: ToolContext, arguments: PanoramasOfBuilding) -> CheckResult:
    building = arguments.building(context)
    give_way()
    return read_panoramas(context.agency, context.caller, building, arguments, vision_for(context), arguments.language)
