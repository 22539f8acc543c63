from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    status: Literal["ok", "warning", "failed"]
    detail: str
    fix: str | None = None


def fine(detail: str) -> Finding:
    return Finding("ok", detail)


def warning(detail: str, fix: str) -> Finding:
    """Mansard works, but not as well as it could, or perhaps not as was meant."""
    return Finding("warning", detail, fix)


def failure(detail: str, fix: str) -> Finding:
    return Finding("failed", detail, fix)
