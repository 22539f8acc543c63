"""Which language a chat's replies are in."""

from mansard.domain.drafts.acts import mentions
from mansard.domain.drafts.phrasing import WORDING
from mansard.language.detect import detect_language

_ENOUGH_WORDS = 3


def mirrored_language(text: str, current: str, is_first: bool) -> str:
    """The first message decides. A later one must be a sentence: "2 bath, Gym" in a Hinglish chat changes nothing."""
    found = detect_language(text, WORDING.languages, current)
    if is_first or found == current:
        return found
    evidence = mentions(text, "english") if found == "en" else text.split()
    return found if len(evidence) >= _ENOUGH_WORDS else current
