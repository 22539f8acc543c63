from pathlib import Path

from mansard.agents.intake.planner import IntakePlanner
from mansard.agents.intake.tools import drafts, listings, masters
from mansard.runtime.spec import AgentSpec

SPEC = AgentSpec(
    name="intake",
    preamble="You help a property agency's brokers turn a hurried message into a complete listing, in few turns.",
    skills_folder=Path(__file__).with_name("skills"),
    tools=(
        listings.whoami,
        masters.search_projects,
        masters.get_project,
        masters.search_towers,
        masters.search_units,
        masters.get_unit_details,
        masters.reference_data,
        masters.search_locations,
        drafts.update_draft,
        drafts.validate_slots,
        drafts.preview_listing,
        drafts.create_listing,
        listings.get_listing,
        listings.get_my_listings,
    ),
    planner=lambda agency: IntakePlanner(),
)
