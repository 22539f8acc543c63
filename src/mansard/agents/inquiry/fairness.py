"""What a model gets to read of an inquiry: not the inquirer's name, and no question about who lives somewhere."""

from dataclasses import dataclass
from pathlib import Path

from mansard.domain.agency import Agency
from mansard.domain.inquiries.directory import Directory
from mansard.domain.inquiries.introductions import without_name, without_placeholder
from mansard.domain.inquiries.references import id_references, named_references
from mansard.domain.inquiries.residents import screen
from mansard.language.detect import detect_language
from mansard.language.wording import Wording

_WORDING = Wording(Path(__file__).with_name("fallback_wording"))


@dataclass(frozen=True)
class FairInquiry:
    text: str
    listing_id: str | None
    name: str | None
    # The language to decline in, if part of the message is declined.
    declined_in: str | None

    def reply_with(self, answer: str) -> str:
        """Code declines, so that no model can leave it out."""
        answer = without_placeholder(answer) if self.name else answer
        if not self.declined_in:
            return answer
        declining = _WORDING.say(self.declined_in, "no_steering")
        return f"{declining}\n\n{answer}" if answer else f"{declining} {_WORDING.say(self.declined_in, 'instead')}"


def make_fair(agency: Agency, said: str, listing_id: str | None) -> FairInquiry:
    nameless, name = without_name(said)
    screened = screen(nameless)
    if not screened.declined:
        return FairInquiry(nameless, listing_id, name, None)
    # In "Who lives in HH-1001, and what is the rent?" the listing is named only in the part that goes.
    names = agency.service(Directory).names()
    declined = " ".join(screened.declined)
    found = id_references(declined, names) or named_references(declined, names, (), strict=True)
    named = next((reference.ids[0] for reference in found if len(reference.ids) == 1), listing_id)
    return FairInquiry(screened.rest, named, name, detect_language(nameless))
