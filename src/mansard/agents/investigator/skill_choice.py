"""Skills load only for a need that they serve, so a prompt holds no advice on checks that will not run."""

from collections.abc import Collection, Sequence

import yaml

from mansard.runtime.spec import Skill


def matching(skills: Sequence[Skill], tools: Collection[str]) -> dict[str, str]:
    """Each one's text by name. Its front matter lists its `tools`; one that lists none always loads."""
    chosen = {}
    for skill in skills:
        wanted, text = _split(skill.text)
        if not wanted or any(tool in tools for tool in wanted):
            chosen[skill.name] = text
    return chosen


def _split(text: str) -> tuple[list[str], str]:
    front, closed, body = text.removeprefix("---").partition("\n---")
    if not (text.startswith("---") and closed):
        return [], text
    try:
        matter = yaml.safe_load(front)
    except yaml.YAMLError:
        return [], text
    tools = matter.get("tools") if isinstance(matter, dict) else None
    return [*map(str, tools)] if isinstance(tools, list) else str(tools or "").split(), body.strip()
