"""The advertising rules of a listing's market."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from mansard.domain.catalogue.listing import Listing
from mansard.domain.drafts.payload import draft_from
from mansard.domain.drafts.phrasing import WORDING, Phrasing
from mansard.domain.drafts.schema import data, holds
from mansard.domain.drafts.values import resolve
from mansard.language.phrases import Phrases
from mansard.language.text import sentences

_BARRED = "barred"


def blockers(listing: Listing, language: str = "en") -> list[str]:
    """A sentence for each rule that stops the listing from being published."""
    facts: dict[str, Any] = {**listing.details, **listing.model_dump(mode="json", exclude_none=True)}
    words = Phrasing(resolve(draft_from(listing)), language)
    found = []
    for rule in data("advertising")["needs"]:
        absent = [name for name in rule["fields"] if name not in facts]
        excuses = rule.get("unless", [])
        if absent and holds(rule["when"], facts) and not any(facts.get(name) for name in excuses):
            needed = WORDING.join(language, map(words.label, absent))
            key = f"advertising.needs_or_{excuses[0]}" if excuses else "advertising.needs"
            found.append(words.say(key, fields=needed, standard=rule["standard"]))
    text = "\n\n".join([listing.title, listing.description, *listing.features])
    barred = preferences(text, facts)
    return found + [words.say("advertising.preference", said=said, standard=law) for said, law in barred.items()]


def preferences(text: str, facts: Mapping[str, object]) -> dict[str, str]:
    """The words in a text that prefer or bar a protected group, each with the law that forbids them."""
    return {
        clause[found.start : found.end]: rule["standard"]
        for index, rule in enumerate(data("advertising")["preferences"])
        if holds(rule["when"], facts)
        for sentence in sentences(text)
        for clause in sentence.split(",")
        for found in _phrases(index).find(clause)
        if found.name == _BARRED
    }


@cache
def _phrases(index: int) -> Phrases:
    rule = data("advertising")["preferences"][index]
    framed = [frame.format(group) for frame in rule["frames"] for group in rule["groups"]]
    return Phrases({_BARRED: [*framed, *rule["phrases"]], "innocent": data("advertising")["innocent"]})
