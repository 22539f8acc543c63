"""The kinds of people who ask, with the tools that each usually needs."""

from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from mansard.domain.needs.routes import PersonaId, ToolId
from mansard.language.data import load_yaml


class Persona(BaseModel):
    id: PersonaId
    labels: dict[str, str] = Field(description="By language")
    tools: list[ToolId]
    inputs: dict[ToolId, dict[str, Any]] = Field({}, description="Presets. What the person says overrides them")

    def label(self, language: str) -> str:
        return self.labels.get(language, self.labels["en"])


@cache
def personas() -> dict[PersonaId, Persona]:
    """In order of precedence, for a sentence that shows several."""
    listed = load_yaml(Path(__file__).parent / "data" / "personas.yaml")
    return {name: Persona(id=name, **entry) for name, entry in listed.items()}
