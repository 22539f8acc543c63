from pathlib import Path

from mansard.agents.investigator.planner import make_planner
from mansard.agents.investigator.tools import TOOLS
from mansard.runtime.spec import AgentSpec

SPEC = AgentSpec(
    name="investigator",
    preamble="You answer questions about buildings by running measured checks on their floor plans.",
    skills_folder=Path(__file__).with_name("skills"),
    tools=TOOLS,
    planner=make_planner,
)
