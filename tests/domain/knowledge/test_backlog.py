import numpy as np

from mansard.domain.knowledge import Knowledge
from mansard.domain.knowledge.backlog import Backlog
from mansard.domain.knowledge.embeddings import EmbeddingCache
from mansard.domain.knowledge.ranking import Models
from mansard.storage.schema import now
from tests.support.feeds import feed, flat


class Recorder:
    def __init__(self):
        self.texts = []

    def embed(self, texts):
        self.texts += texts
        return np.ones((len(texts), 3), np.float32)


def test_listings_are_embedded_step_by_step_and_again_when_they_change(any_agency):
    any_agency.settings.retrieval = "no-rerank"
    backlog, embedder = any_agency.service(Backlog), Recorder()
    rows = [flat(f"A{number}", description=f"It has {number} doors.") for number in range(6)]
    feed(any_agency, *rows, flat("S", status="sold", description="It is gone."))
    assert (backlog.step(), backlog.progress().waiting) == (False, 6)

    knowledge = any_agency.service(Knowledge)
    knowledge.models = Models(EmbeddingCache(knowledge.store, "recorder", embedder))
    assert (backlog.step(), backlog.progress().waiting) == (True, 2)
    assert (backlog.step(), backlog.step(), len(embedder.texts)) == (True, False, 6)

    feed(any_agency, *rows[1:], flat("A0", description="It has 0 doors. Bikes go in the cellar."))
    assert backlog.progress().waiting == 1
    assert (backlog.step(), embedder.texts[6:]) == (True, ["Bikes go in the cellar."])

    feed(any_agency, flat("B"))
    backlog.done_until(now())
    assert (backlog.progress().published, backlog.progress().waiting) == (7, 0)
