"""`panorama_read`, and the hosted model that looks for it."""

from base64 import b64encode
from collections.abc import Mapping
from time import perf_counter
from typing import Any

from langchain_core.messages import HumanMessage, SystemMessage

from mansard.agents.investigator.tools.arguments import OnBuilding
from mansard.concurrency.threads import give_way
from mansard.domain.access import Role
from mansard.domain.buildings.panoramas.reading import DESCRIPTION, PanoramaInputs, read_panoramas
from mansard.domain.buildings.results import CheckResult
from mansard.errors import UpstreamError
from mansard.runtime.providers import hosted_model
from mansard.runtime.replies import provider_failure, usable_reply
from mansard.runtime.run import RunFailedError
from mansard.runtime.tools import ToolContext, tool
from mansard.runtime.usage import Usage, record_run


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
        usage, started = Usage(model=self.name, model_calls=1), perf_counter()
        try:
            reply = self._chat.invoke([SystemMessage(instructions), HumanMessage(blocks)])
        except Exception as error:
            raise UpstreamError(provider_failure(error, self.name, self._context.agency.settings).detail) from error
        usage.add(reply, getattr(self._chat, "model", None))
        usage.latency_ms = round((perf_counter() - started) * 1000, 1)
        record_run(self._context, "investigator", usage)
        try:
            return usable_reply(reply, self.name).text
        except RunFailedError as failure:
            raise UpstreamError(failure.detail) from failure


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
