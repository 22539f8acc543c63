from pathlib import Path

from mansard.agents.market.planner import make_planner
from mansard.agents.market.tools import compute_stats, extract_offers, filter_offers, normalize_offers_currency
from mansard.runtime.spec import AgentSpec

SPEC = AgentSpec(
    name="market",
    preamble="You are a property market analyst. You read listing pages with your tools and report on their prices.",
    skills_folder=Path(__file__).with_name("skills"),
    tools=(extract_offers, filter_offers, normalize_offers_currency, compute_stats),
    planner=make_planner,
)
