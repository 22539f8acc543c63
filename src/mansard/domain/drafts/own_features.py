"""Items in a list of features that no vocabulary has. They are kept in the broker's own words."""

import re
from collections.abc import Sequence

from mansard.domain.catalogue.vocabulary import find_features
from mansard.domain.drafts.acts import extra_features, has_cue, mentions, topics
from mansard.domain.drafts.draft import Span
from mansard.domain.drafts.naming import fillers
from mansard.domain.drafts.words import Words
from mansard.language.gibberish import is_gibberish
from mansard.language.phrases import phrase_key

_ITEM = re.compile(r"[^\s\d]{1,30}( [^\s\d]{1,30}){0,3}")


def own_features(
    words: Words, read: Sequence[tuple[int, int]], unplaced: Sequence[Span], is_asked: bool
) -> tuple[list[Span], list[Span]]:
    """The items that are features, and all that is then left unplaced. `read` is what has stated other fields."""
    items = [words.span(start, end) for _, start, end in Words(words.number, words.original).segments()]
    known = [item for item in items if find_features(item.text) or extra_features(item.text)]
    if len(known) < (1 if is_asked else 2):
        return [], list(unplaced)
    features, left = [], list(unplaced)
    for item in items:
        if words.unread[item.start : item.end] != item.text or not _ITEM.fullmatch(item.text):
            continue
        strays = [span for span in unplaced if item.start <= span.start and span.end <= item.end]
        is_read = item in known or any(start < item.end and item.start < end for start, end in read)
        is_passed_over = not is_read and not _is_talk(item.text) and (is_asked or item.start > known[0].start)
        # Unasked, an unknown word at either end of the list, or a name, may as well be about something else.
        is_a_name = item.text.istitle() and " " in item.text
        is_inside = is_asked or (known[0].start <= item.start <= known[-1].start and not is_a_name)
        if (strays and is_inside) or (is_passed_over and not strays):
            if _may_be_a_feature(item.text, item in known):
                features.append(item)
                left = [span for span in left if span not in strays]
            elif not strays:
                left.append(item)
    return features, left


def _is_talk(text: str) -> bool:
    return set(phrase_key(text).split()) <= fillers() or has_cue(text, "correct")


def _may_be_a_feature(text: str, holds_one: bool) -> bool:
    is_about_a_field = bool(topics(text)) and not holds_one
    return not (
        is_about_a_field or is_gibberish(text) or mentions(text, "no_feature") or mentions(text, "names", "talk")
    )
