"""PostgreSQL matches terms by its full-text search and compares embeddings by pgvector, so only scores travel."""

import hashlib
from collections.abc import Collection, Sequence, Set
from functools import lru_cache

from sqlalchemy import bindparam, text

from mansard.domain.knowledge.entries import Entry
from mansard.domain.knowledge.stores.base import PassageStore
from mansard.domain.knowledge.tables import Vector, passage_terms
from mansard.inference.encoders import Vectors

# Both are exact and go by primary key: a search covers a few hundred passages, however many are stored.
_FREQUENCIES = text("""
    SELECT digest, CASE WHEN terms @@ CAST(:query AS tsquery) THEN (
        SELECT json_object_agg(lexeme, cardinality(positions)) FROM unnest(terms) WHERE lexeme = ANY(:lexemes)
    ) END AS counts
    FROM passage_terms WHERE digest = ANY(string_to_array(:digests, ' '))
""")
# Embeddings have length 1, so the cosine is their inner product, which pgvector gives negated.
_COSINES = text("""
    SELECT digest, -(vector <#> :query) AS cosine FROM embeddings WHERE digest = ANY(string_to_array(:digests, ' '))
""").bindparams(bindparam("query", type_=Vector))


class PostgresStore(PassageStore):
    def frequencies(self, entries: Sequence[Entry], terms: Set[str]) -> list[dict[str, int]]:
        if not terms:
            return [{} for _ in entries]
        term_of = {_lexeme(term): term for term in terms}
        passages = {entry.digest: entry for entry in entries}
        found = self._matches(passages, term_of)
        while new := {digest: _tsvector(entry) for digest, entry in passages.items() if digest not in found}:
            self._add(passage_terms, "terms", new)
            found |= self._matches(new, term_of)
        return [{term_of[lexeme]: count for lexeme, count in found[entry.digest].items()} for entry in entries]

    def cosines(self, digests: Collection[str], query: Vectors) -> dict[str, float]:
        with self._db.read() as connection:
            rows = connection.execute(_COSINES, {"digests": " ".join(digests), "query": query})
            return {row.digest: row.cosine for row in rows}

    def _matches(self, digests: Collection[str], lexemes: Collection[str]) -> dict[str, dict[str, int]]:
        """An answer for each passage that is stored, whether or not it matches."""
        asked = {"digests": " ".join(digests), "lexemes": list(lexemes), "query": " | ".join(lexemes)}
        with self._db.read() as connection:
            return {digest: counts or {} for digest, counts in connection.execute(_FREQUENCIES, asked)}


def _tsvector(entry: Entry) -> str:
    """The glossary's terms in place of PostgreSQL's stems, which know neither German compounds nor translations."""
    positions = {_lexeme(term): ",".join(map(str, range(1, count + 1))) for term, count in entry.counts.items()}
    return " ".join(f"'{lexeme}':{positions[lexeme]}" for lexeme in sorted(positions))


@lru_cache(maxsize=10_000)
def _lexeme(term: str) -> str:
    """A digest needs no quoting, is never too long, and leaves no name readable after its text was erased."""
    return hashlib.blake2b(term.encode(errors="replace"), digest_size=8).hexdigest()
