"""An agency's retrieval questions."""

from functools import lru_cache
from pathlib import Path

from pydantic import Field

from mansard.evals.harness import Case, Strict, load_cases
from mansard.evals.inquiry.cases import says

_says = lru_cache(maxsize=20_000)(says)


class _Written(Strict):
    question: str
    listing_id: str | None = None
    answer: str | None = Field(description="A quote from the passage that answers; null if none does")


class GoldenQuestion(_Written, Case):
    agency: str

    def is_answered_by(self, text: str) -> bool:
        return self.answer is not None and (self.answer in text or _says(text, self.answer))


def golden_questions(folders: list[Path]) -> list[GoldenQuestion]:
    return [
        GoldenQuestion(id=f"{folder.name}-{number}", agency=folder.name, **written.model_dump())
        for folder in folders
        for number, written in enumerate(load_cases(folder / "retrieval.yaml", _Written), 1)
    ]
