"""Searches the record's passages, with whichever models are ready."""

import re
import sys
from threading import Event, Lock, Thread

from pydantic import BaseModel

from mansard.domain.agency import Agency
from mansard.domain.catalogue.listing import PublicListing, Status
from mansard.domain.catalogue.policies import Policies
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.knowledge.embeddings import EmbeddingCache, Embeds
from mansard.domain.knowledge.entries import Entry, listing_entries, policy_entries, statement_texts
from mansard.domain.knowledge.questions import Question, read_question
from mansard.domain.knowledge.ranking import Models, rank
from mansard.domain.knowledge.scoring import load_scorer
from mansard.domain.knowledge.stores import open_store
from mansard.errors import MansardError, NotFoundError
from mansard.inference.encoders import ENCODER, Embedder, Reranker
from mansard.inference.progress import Progress, progress_bars, silent
from mansard.inference.store import ModelStore
from mansard.settings import RetrievalMode

_ID_LIKE = re.compile(r"\b(?=[\w-]{0,40}\d)\w[\w-]{2,40}\b")
_IDS_TRIED = 5
_INDEX_BATCH = 64
# Among passages about as likely, the one that names the very thing asked about comes first.
_EXACT_BONUS = 0.2


class Finding(BaseModel):
    chunk_id: str
    text: str
    score: float


class Findings(BaseModel):
    found: bool
    results: list[Finding]


class Indexed(BaseModel):
    retrieval: RetrievalMode
    passages: int
    embedded: int
    dropped: int


class Knowledge:
    """Passages are derived from the record at each search, so they cannot fall out of step with it."""

    def __init__(self, agency: Agency) -> None:
        self._agency = agency
        self._settings = agency.settings
        self._model_store = ModelStore(agency.settings.cache)
        self.store = open_store(agency.db)
        self._loading = Lock()
        self._loaded = Event()
        self._loaded.set()
        self._preparing: Thread | None = None
        self.models = Models()
        self.failure: str | None = None
        """Why the models could not be set up in the background."""

    @property
    def mode(self) -> RetrievalMode:
        """The mode in force now, which is lexical until the models are ready."""
        return self.models.mode

    @property
    def embedder(self) -> Embeds | None:
        embeddings = self.ready_models().embeddings
        return embeddings.embedder if embeddings else None

    def ready_models(self) -> Models:
        """Waits the second that loading takes, so that a first answer is like any other, but never for a download."""
        self._loaded.wait()
        return self.models

    def search(self, query: str, listing_id: str | None = None, k: int = 3) -> Findings:
        """What answers the query, best first, from the policies and one listing: that given, or else named in it."""
        models = self.ready_models()
        threshold = load_scorer(models.mode, models.reranker_name).threshold
        question, entries = self.read(query, listing_id)
        passed = [found for found in rank(question, entries, self.store, models) if found.passes(threshold)]
        passed.sort(key=lambda found: (found.passage.is_policy, -found.score - _EXACT_BONUS * found.is_exact))
        results = [
            Finding(chunk_id=found.passage.chunk_id, text=found.passage.text, score=round(found.score, 3))
            for found in passed[: max(k, 1)]
        ]
        return Findings(found=bool(results), results=results)

    def read(self, query: str, listing_id: str | None = None) -> tuple[Question, list[Entry]]:
        """The question, and the passages among which its answer is sought."""
        listing = self._listing(query, listing_id)
        entries = [*(listing_entries(listing) if listing else ()), *self._policy_entries()]
        return read_question(query, listing), entries

    def prepare(self, progress: Progress | None = None) -> None:
        """Download, convert and load the models that the settings ask for. Raises UnavailableError."""
        settings = self._settings
        with self._loading:
            if settings.retrieval != "lexical" and not self.models.embeddings:
                folder = self._model_store.fetch(settings.embedding_model, ENCODER, progress or silent)
                embedder = Embedder(folder, settings.inference_threads)
                self.models = Models(EmbeddingCache(self.store, settings.embedding_model, embedder))
            if settings.retrieval == "full" and not self.models.reranker:
                folder = self._model_store.fetch(settings.reranker_model, ENCODER, progress or silent)
                reranker = Reranker(folder, settings.inference_threads)
                self.models = Models(self.models.embeddings, reranker, settings.reranker_model)

    def prepare_if_converted(self) -> None:
        """Begin to load the models if that needs no download. It takes another core, so call it before imports."""
        if self._is_converted():
            self.prepare_in_background()

    def prepare_in_background(self) -> Thread:
        """Searches go on during a download, and after a failure, in the best mode that is ready."""
        if self._preparing is None:
            if self._is_converted():
                self._loaded.clear()
            self._preparing = Thread(target=self._prepare_and_report, name="prepare-models", daemon=True)
            self._preparing.start()
        return self._preparing

    def index(self, progress: Progress = silent) -> Indexed:
        """Embed every published passage now instead of at its first search, and drop embeddings no longer used."""
        self.prepare(progress)
        self.store.forget_terms()
        texts = statement_texts(self._policy_entries())
        for listing in self._agency.service(Catalogue).all(status=Status.PUBLISHED):
            texts.extend(statement_texts(listing_entries(listing)))
        cache = self.models.embeddings
        if cache is None:
            return Indexed(retrieval=self.mode, passages=len(texts), embedded=0, dropped=0)
        for start in range(0, len(texts), _INDEX_BATCH):
            cache.vectors(texts[start : start + _INDEX_BATCH])
            progress("Embedding passages", min(1, (start + _INDEX_BATCH) / len(texts)))
        return Indexed(retrieval=self.mode, passages=len(texts), embedded=len(texts), dropped=cache.keep_only(texts))

    def close(self) -> None:
        """A process that ends while a thread is inside a model may abort. A download is not waited for."""
        if self._preparing and self._is_converted():
            self._preparing.join()

    def _is_converted(self) -> bool:
        embedder, reranker = self._settings.embedding_model, self._settings.reranker_model
        needed = {"lexical": [], "no-rerank": [embedder], "full": [embedder, reranker]}[self._settings.retrieval]
        return all(map(self._model_store.converted, needed))

    def _prepare_and_report(self) -> None:
        try:
            try:
                with progress_bars() as progress:
                    self.prepare(progress)
            finally:
                self._loaded.set()
            texts = statement_texts(self._policy_entries())
            if self.models.embeddings:
                self.models.embeddings.vectors(texts)
        except (MansardError, RuntimeError, OSError) as error:
            self.failure = str(error)
            print(f"{error}\nRetrieval goes on in {self.mode} mode. `mansard index` tries again.", file=sys.stderr)

    def _policy_entries(self) -> list[Entry]:
        return [entry for policy in self._agency.service(Policies).all() for entry in policy_entries(policy)]

    def _listing(self, query: str, listing_id: str | None) -> PublicListing | None:
        catalogue = self._agency.service(Catalogue)
        if not listing_id:
            # A bare number in a question is far more often an amount than an id.
            named = [word for word in _ID_LIKE.findall(query) if not word.isdigit()][:_IDS_TRIED]
            return next(filter(None, map(catalogue.published, named)), None)
        if listing := catalogue.published(listing_id):
            return listing
        raise NotFoundError(f"There is no listing {listing_id}")
