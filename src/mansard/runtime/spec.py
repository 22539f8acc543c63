"""What makes an agent: its tools, its skills and its built-in planner."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from langchain_core.language_models import BaseChatModel
from pydantic import BaseModel

from mansard.domain.agency import Agency
from mansard.runtime.tools import AnyTool
from mansard.settings import Settings


class Skill(BaseModel):
    name: str
    text: str
    overridden: bool


@dataclass(frozen=True)
class AgentSpec:
    name: str
    preamble: str
    skills_folder: Path
    tools: tuple[AnyTool, ...]
    planner: Callable[[Agency], BaseChatModel]
    # Such an agent adds to its prompt only the skills that match the need.
    skills_on_demand: bool = False

    def skills(self, settings: Settings) -> list[Skill]:
        """The shipped skills, each replaced by `<home>/skills/<agent>/<skill>/SKILL.md` where that exists."""
        found: dict[str, Skill] = {}
        for folder, overridden in ((self.skills_folder, False), (settings.home / "skills" / self.name, True)):
            for path in sorted(folder.glob("*/SKILL.md")):
                text = path.read_text(encoding="utf-8-sig", errors="replace").strip()
                found[path.parent.name] = Skill(name=path.parent.name, text=text, overridden=overridden)
        return list(found.values())

    def prompt(self, settings: Settings) -> str:
        opening = f"{self.preamble} Today is {date.today():%A, %Y-%m-%d}."
        skills = [] if self.skills_on_demand else self.skills(settings)
        return "\n\n".join([opening, *(skill.text for skill in skills)])
