from pathlib import Path

from mansard.agents.inquiry import tools
from mansard.agents.inquiry.planner import make_planner
from mansard.runtime.spec import AgentSpec

SPEC = AgentSpec(
    name="inquiry",
    preamble=(
        "You are the inquiry desk of a property agency. You answer renters and buyers from the agency's record, "
        "with citations, and hand everything else to a colleague."
    ),
    skills_folder=Path(__file__).with_name("skills"),
    tools=(
        tools.search_listings,
        tools.get_listing,
        tools.search_knowledge,
        tools.measure_plan,
        tools.hand_off_to_human,
        tools.add_to_ticket,
    ),
    planner=make_planner,
)
