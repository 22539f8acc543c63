from collections import Counter

import numpy as np
import pytest

from mansard.domain.inquiries.intents import INTENTS
from mansard.domain.inquiries.intents.model import WEIGHTS, load_model
from mansard.domain.inquiries.intents.reading import classify
from mansard.evals.intents.corpus import composed_examples, digest, load_examples, load_messages, score
from mansard.evals.intents.training import fit_wording
from mansard.inference.encoders import ENCODER, Embedder
from mansard.inference.store import ModelStore
from mansard.settings import Settings

MESSAGES = [message for batch in load_messages().values() for message in batch]


@pytest.fixture(scope="module")
def embedder():
    settings = Settings()
    return Embedder(ModelStore(settings.cache).fetch(settings.embedding_model, ENCODER), threads=1)


def test_the_weights_were_trained_on_these_examples_and_cues():
    trained_on = digest(load_examples() + composed_examples())
    assert load_model().trained_on == trained_on, "run: python -m mansard.evals.intents --train"
    assert WEIGHTS.stat().st_size < 1_500_000


def test_the_examples_cover_both_languages_and_never_disagree():
    examples = load_examples()
    assert {(example.language, example.intent) for example in examples} == {
        (language, intent) for language in ("en", "de") for intent in INTENTS
    }
    labels = Counter(text for text, _ in {(example.text.lower(), example.intent) for example in examples})
    assert [text for text, count in labels.items() if count > 1] == []


def test_the_stored_weights_fit_their_examples():
    examples = load_examples()[::3]
    read = classify([example.text for example in examples])
    assert sum(clause.intent == example.intent for clause, example in zip(read, examples, strict=True)) > 0.95 * len(
        read
    )


def test_no_request_is_missed_without_a_model():
    result = score(MESSAGES)
    assert result.missed == []
    assert result.precision > 0.93


@pytest.mark.models
def test_requests_are_found_with_the_embedder(embedder):
    result = score(MESSAGES, embedder)
    # int8 vectors differ a little between processors, which can tip a message that lies on the threshold.
    assert len(result.missed) <= 3
    assert result.precision > 0.93


def test_training_reproduces_the_lexical_head():
    rows, lexical = fit_wording(load_examples() + composed_examples())
    assert rows == load_model().rows
    assert np.abs(lexical - load_model().lexical).max() < 0.05
