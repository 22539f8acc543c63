"""Both databases must give a search the same figures, or the calibrated threshold would hold on one only."""

from contextlib import closing
from zlib import crc32

import numpy as np
import pytest

from mansard.domain.agency import Agency
from mansard.domain.catalogue.policies import Policy
from mansard.domain.knowledge import Knowledge
from mansard.domain.knowledge.embeddings import EmbeddingCache
from mansard.domain.knowledge.entries import policy_entries
from mansard.domain.knowledge.ranking import Models, rank
from mansard.evals.agencies import AGENCIES, load_record
from mansard.evals.retrieval.golden import golden_questions
from mansard.language.text import words
from mansard.settings import Settings


class Hashed:
    """Stands in for a model: texts that share words are near each other."""

    def __init__(self, dimension):
        self.dimension = dimension

    def embed(self, texts):
        sums = np.array([sum(map(self._word, words(text) or [text])) for text in texts], np.float32)
        return sums / np.linalg.norm(sums, axis=1, keepdims=True)

    def _word(self, word):
        return np.random.default_rng(crc32(word.encode())).normal(size=self.dimension)


@pytest.mark.parametrize("mode", ["lexical", "no-rerank", pytest.param("full", marks=pytest.mark.models)])
def test_both_databases_rank_and_score_alike(agency, postgres_url, mode):
    folder = AGENCIES / "exposes"
    with closing(Agency(Settings(home=agency.settings.home, database_url=postgres_url))) as other:
        models = Models()
        if mode == "full":
            agency.settings.retrieval, agency.settings.offline = mode, False
            agency.service(Knowledge).prepare()
            models = agency.service(Knowledge).models
        embedder = models.embeddings.embedder if models.embeddings else Hashed(32)
        both = []
        for each in (agency, other):
            load_record(each, folder)
            knowledge = each.service(Knowledge)
            cache = None if mode == "lexical" else EmbeddingCache(knowledge.store, "model", embedder)
            own = Models(cache, models.reranker, models.reranker_name)
            asked = [knowledge.read(golden.question, golden.listing_id) for golden in golden_questions([folder])[:40]]
            both.append([found for pair in asked for found in rank(*pair, knowledge.store, own)])
    on_sqlite, on_postgres = both
    assert len(on_sqlite) > 40
    assert [found.passage for found in on_postgres] == [found.passage for found in on_sqlite]
    assert [found.score for found in on_postgres] == pytest.approx([found.score for found in on_sqlite], abs=1e-4)


def test_terms_are_counted_whatever_a_passage_holds(any_agency):
    store = any_agency.service(Knowledge).store
    many = " ".join(f"zq{''.join(chr(97 + int(digit)) for digit in str(number))}k" for number in range(5000))
    sections = ["Dogs bark. " * 300, "O'Brien's \\ & | ! :* <-> कुत्ता " + "x" * 3000, many, "The."]
    markdown = "\n\n".join(f"## Part\n\n{section}" for section in sections)
    entries = policy_entries(Policy(slug="odd", title="Odd", markdown=markdown))
    everything = {term for entry in entries for term in entry.counts}
    assert store.frequencies(entries, everything) == [entry.counts for entry in entries]
    assert store.frequencies(entries, {"dog", "~absent"}) == [{"dog": 100}, {}, {}, {}]
    assert store.frequencies(entries, set()) == [{}, {}, {}, {}]


def test_models_of_different_dimensions_share_the_store(any_agency):
    store, texts = any_agency.service(Knowledge).store, ["red door", "blue window"]
    for dimension in (8, 3000, 8):
        model = Hashed(dimension)
        cache, query = EmbeddingCache(store, f"model-{dimension}", model), model.embed(["red window"])[0]
        assert np.array_equal(cache.vectors(texts), model.embed(texts))
        assert list(cache.cosines(texts, query).values()) == pytest.approx(model.embed(texts) @ query, abs=1e-5)
