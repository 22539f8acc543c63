"""A colleague acts on a ticket, so what a hosted model puts there must be the inquirer's, or gives way to what is."""

from collections.abc import Sequence
from dataclasses import dataclass

from mansard.agents.inquiry.replies.voice import WORDING
from mansard.domain.inquiries.contacts import find_contact
from mansard.domain.tickets import Reason
from mansard.language.text import words
from mansard.runtime.tools import ToolContext

_STAFF_LANGUAGE = "en"
# The last alone may be only "yes, please".
_QUOTED_MESSAGES = 3
_LONGEST_QUOTE = 3000


@dataclass(frozen=True)
class HostedContext(ToolContext):
    said: Sequence[str]
    """The inquirer's messages. The last is being answered."""

    def contact(self, written: str | None) -> str | None:
        """The latest that they gave, whatever the model made of it."""
        if not written:
            return None
        if found := next(filter(None, map(find_contact, reversed(self.said))), None):
            return found
        is_dialled = any(character.isdigit() or character == "@" for character in written)
        return written if is_dialled and any(written in message for message in self.said) else None

    def wording(self, written: str) -> str:
        return written if self._is_quoted(written) else self.said[-1]

    def summary(self, written: str, reason: Reason) -> str:
        if self._is_quoted(written):
            return written
        message = " / ".join(self.said[-_QUOTED_MESSAGES:])[-_LONGEST_QUOTE:]
        opening = WORDING.say(_STAFF_LANGUAGE, f"summaries.{reason}", about="", questions=message)
        if reason == Reason.NOT_ANSWERABLE_FROM_LISTING:
            return opening
        return WORDING.say(_STAFF_LANGUAGE, "summaries.whole", opening=opening, message=message)

    def _is_quoted(self, written: str) -> bool:
        quote = " ".join(words(written))
        return bool(quote) and any(f" {quote} " in f" {' '.join(words(message))} " for message in self.said)
