"""From a message to the listings in it."""

from collections.abc import Mapping, Sequence
from datetime import date

from mansard.domain.broker_messages.reading import Reading, Stated
from mansard.language.detect import detect_language


def read_message(
    text: str,
    market: str | None = None,
    expecting: Sequence[str] | None = None,
    *,
    known: Mapping[str, object] | None = None,
    today: date | None = None,
) -> Reading:
    """`market` is a country code, used where the text shows none. `expecting` names the fields just asked for, in
    order, so that a bare "3" can be read. `known` holds the draft's values so far, which formulas may use.
    """
    return Reading(detect_language(text, ("en", "de", "hi")), [Stated(leftover=text, text=text)], market=market)
