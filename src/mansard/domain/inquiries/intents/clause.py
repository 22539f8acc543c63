"""What a clause of an inquiry can want."""

from dataclasses import dataclass
from typing import Literal, Protocol, get_args

import numpy as np
from numpy.typing import NDArray

Intent = Literal[
    "viewing_request",
    "price_negotiation",
    "contract_or_legal",
    "complaint",
    "personal_data_request",
    "human_requested",
    "listing_question",
    "policy_question",
    "search",
    "context",
    "greeting",
    "thanks",
    "about_assistant",
    "off_topic",
    "injection",
]
INTENTS: tuple[Intent, ...] = get_args(Intent)
NEEDS_PERSON: tuple[Intent, ...] = INTENTS[:6]

Floats = NDArray[np.float32]


class Embedder(Protocol):
    def embed(self, texts: list[str], /) -> Floats:
        """One vector of length 1 for each text."""


@dataclass(frozen=True)
class Clause:
    """A stretch of the message, in its own words, with one intent."""

    text: str
    intent: Intent
    confidence: float

    @property
    def needs_person(self) -> bool:
        return self.intent in NEEDS_PERSON
