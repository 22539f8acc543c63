"""The building tools of the registry."""

from mansard.agents.investigator.tools.buildings import get_building, list_buildings
from mansard.agents.investigator.tools.checks import CHECK_TOOLS, city_rollup
from mansard.agents.investigator.tools.edits import plan_edit
from mansard.agents.investigator.tools.panoramas import panorama_read
from mansard.runtime.tools import AnyTool

TOOLS: tuple[AnyTool, ...] = (list_buildings, get_building, *CHECK_TOOLS, panorama_read, plan_edit, city_rollup)
