"""The inquiry desk's built-in planner."""

from mansard.domain.agency import Agency
from mansard.runtime.planner import Call, Planner, Transcript


class InquiryPlanner(Planner):
    def decide(self, transcript: Transcript) -> str | list[Call]:
        if not transcript.results("hand_off_to_human"):
            return [Call("hand_off_to_human", {"reason": "not_answerable_from_listing", "summary": transcript.message})]
        return "I have passed your message to a colleague."


def make_planner(agency: Agency) -> InquiryPlanner:
    return InquiryPlanner()
