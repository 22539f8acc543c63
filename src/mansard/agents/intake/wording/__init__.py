"""The agent's own sentences. Those about a draft's fields are in domain/drafts/wording."""

from pathlib import Path

from mansard.domain.chats.blocks import Confirmation
from mansard.domain.drafts.views import Card
from mansard.language.wording import Wording

WORDING = Wording(Path(__file__).parent)


def confirmation(card: Card, language: str) -> Confirmation:
    return Confirmation(**card.model_dump(), confirm_label=WORDING.say(language, f"confirm.{card.action}"))
