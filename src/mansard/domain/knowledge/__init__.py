"""Finding the passage of a listing or policy that answers a question, or that none does."""

from mansard.domain.knowledge.service import Finding, Findings, Knowledge

__all__ = ["Finding", "Findings", "Knowledge"]
