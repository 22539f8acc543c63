import pytest
from huggingface_hub import hf_hub_download

from mansard.inference.encoders import ENCODER, Embedder, Reranker
from mansard.inference.store import ModelStore
from mansard.inference.tokens import FastTokenizer, load_tokenizer

pytestmark = pytest.mark.models


def test_the_embedder_crosses_languages(settings):
    embedder = Embedder(ModelStore(settings.cache).fetch(settings.embedding_model, ENCODER), 1)
    question, answer, other = embedder.embed(["Are dogs allowed?", "Hunde sind erlaubt.", "Heating is included."])
    assert question @ answer > question @ other + 0.4


def test_the_reranker_prefers_the_answer(settings):
    reranker = Reranker(ModelStore(settings.cache).fetch(settings.reranker_model, ENCODER), 1)
    answer, other = reranker.judge("Is heating included?", ["Die Heizkosten sind inklusive.", "A garden."])
    assert answer.logit > other.logit + 3
    assert answer.state.shape == other.state.shape and (answer.state != other.state).any()


def test_sentencepiece_gives_the_ids_of_the_models_own_tokenizer(settings):
    pieces = load_tokenizer(ModelStore(settings.cache).fetch(settings.embedding_model, ENCODER))
    reference = FastTokenizer(hf_hub_download(settings.embedding_model, "tokenizer.json"))
    for text in ("Is heating included?", "Die Heizkosten sind inklusive.", "75 m² – 1.200 € ☃𐍈 \n x "):
        assert pieces.encode(text) == reference.encode(text)
