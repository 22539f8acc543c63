from pathlib import Path

from mansard.agents.market import tools
from mansard.agents.market.planner import make_planner
from mansard.runtime.spec import AgentSpec

SPEC = AgentSpec(
    name="market",
    preamble="You are a property market analyst. You read listing pages with your tools and report on their prices.",
    skills_folder=Path(__file__).with_name("skills"),
    tools=(
        tools.extract_offers,
        tools.filter_offers,
        tools.normalize_offers_currency,
        tools.compute_stats,
        tools.compare_stock,
    ),
    planner=make_planner,
)
