import numpy as np
import pytest

from mansard.domain.inquiries.intents.clause import INTENTS
from mansard.domain.inquiries.intents.reading import _decide

DOUBTFUL = np.array([{"price_negotiation": 0.6, "policy_question": 0.4}.get(intent, 0) for intent in INTENTS])


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("Kann man die Kaution auch abstottern?", "policy_question"),
        ("Can the deposit be paid bit by bit?", "policy_question"),
        ("Would the landlord let me pay the deposit bit by bit?", "price_negotiation"),
        ("Kann man die Kaution senken oder abstottern?", "price_negotiation"),
        ("Kann man den Kaufpreis abstottern?", "price_negotiation"),
    ],
)
def test_in_doubt_a_deposit_in_parts_is_a_matter_of_policy(text, intent):
    assert _decide(text, DOUBTFUL).intent == intent
