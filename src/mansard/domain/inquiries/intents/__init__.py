"""Splits an inquiry into clauses and says what each one wants."""

from mansard.domain.inquiries.intents.clause import INTENTS, NEEDS_PERSON, Clause, Embedder, Intent
from mansard.domain.inquiries.intents.reading import read_clauses

__all__ = ["INTENTS", "NEEDS_PERSON", "Clause", "Embedder", "Intent", "read_clauses"]
