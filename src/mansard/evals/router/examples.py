"""What the router learns from: clauses with one label each, and whole messages with all of theirs."""

from dataclasses import dataclass
from pathlib import Path

from mansard.domain.needs.vocabulary import data
from mansard.evals.router.suite import Sentence
from mansard.language.data import load_yaml

# Tools that a reasonable person might add to a need, and that so count neither for nor against.
_HARMLESS = {
    "steps": ["door_widths", "turning_space"],
    "doors": ["step_free_route", "turning_space"],
    "turning": ["door_widths", "step_free_route"],
    "moving": ["door_widths"],
    "escape": ["escape_windows"],
    "windows": ["egress_routes"],
    "preplan": ["egress_routes", "escape_windows"],
    "smoke": ["egress_routes"],
    "record": ["room_census"],
    "edit": ["door_widths", "step_free_route"],
}


@dataclass(frozen=True)
class Example:
    text: str
    labels: tuple[str, ...]

    def as_sentence(self) -> Sentence:
        needs = data("rules")["needs"]
        return Sentence.model_validate(
            {
                "id": "example",
                "text": self.text,
                "tools": sorted({tool for label in self.labels for tool in needs.get(label, ())}),
                "may": [tool for label in self.labels for tool in _HARMLESS.get(label, ())],
                "cannot": any(label not in needs for label in self.labels),
            }
        )


def load_clauses() -> list[Example]:
    return [
        Example(text.strip(), (label,))
        for path in _files("examples")
        for label, texts in load_yaml(path).items()
        for text in texts.split("|")
    ]


def load_messages() -> list[Example]:
    return [
        Example(text, tuple(labels.split("+")))
        for path in _files("messages")
        for labels, texts in load_yaml(path).items()
        for text in texts
    ]


def _files(folder: str) -> list[Path]:
    return sorted(Path(__file__).with_name(folder).glob("*.yaml"))
