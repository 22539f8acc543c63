"""A model that is asked again after a crash may hand over for another reason. That is still the same ticket."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from threading import Lock
from typing import NamedTuple

from mansard.domain.tickets.records import OpenQuestion, Reason
from mansard.storage.attempts import earlier_outcomes

TICKET = "ticket"


class Topic(NamedTuple):
    """A conversation has one open ticket for each."""

    reason: Reason
    listing_id: str | None
    whose: str

    @property
    def subject(self) -> str:
        return f"{self.reason}|{self.listing_id or ''}|{self.whose}"


@dataclass(frozen=True)
class Wish:
    topic: Topic
    summary: str
    contact: str | None
    questions: Sequence[OpenQuestion]


class Refiling:
    """Each ticket of an earlier attempt meets one wish of this one. Only the wishes that are left over are filed."""

    def __init__(self) -> None:
        filed = [outcome["topic"] for outcome in earlier_outcomes(TICKET)]
        self._spare = {Topic(Reason(reason), listing_id, whose) for reason, listing_id, whose in filed}
        self._settled: dict[Topic, Topic] = {}
        # By the topic of the earlier ticket that stands in for each.
        self._displaced: dict[Topic, Wish] = {}
        # A model's tool calls run side by side.
        self._lock = Lock()

    def settle(self, wish: Wish) -> Wish:
        """What to file in its place."""
        with self._lock:
            if wish.topic in self._settled:
                return replace(wish, topic=self._settled[wish.topic])
            # If its own ticket already stands in for another wish, both were meant, and that one is still unmet.
            unmet = self._displaced.pop(wish.topic, wish)
            topic = unmet.topic
            if self._spare and topic not in self._spare:
                topic = min(self._spare, key=lambda spare: spare.subject)
                self._displaced[topic] = unmet
            self._spare.discard(topic)
            self._settled[wish.topic] = topic
            return replace(unmet, topic=topic)
