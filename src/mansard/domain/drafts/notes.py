"""What the broker is told about a change to a draft."""

from mansard.domain.drafts.draft import Draft
from mansard.domain.drafts.phrasing import Phrasing
from mansard.domain.drafts.prices import range_note
from mansard.domain.drafts.schema import kinds, rules
from mansard.domain.drafts.showing import is_shown
from mansard.domain.drafts.values import Resolved, resolve

_NAMES = ("project", "tower", "unit", "locality")
_WORTH_TELLING = ("bedrooms", "rooms", "area_m2", "bathrooms", "washrooms", "floor")


def change_notes(was: Resolved, draft: Draft, language: str) -> list[str]:
    now = resolve(draft)
    words, old = Phrasing(now, language), Phrasing(was, language)
    new = [name for name, held in now.values.items() if held.source != "default" and _is_news(name, was, now)]
    told = [name for name in new if now.values[name].source != "master" or name in _NAMES]
    told = [name for name in told if _is_told(name, now) and name not in ("onboarding_type", "is_custom_unit")]
    if "project" in new and "unit" not in new and draft.tower_id:
        told = [name for name in told if name != "tower"]
    told.sort(key=lambda name: name not in ("bedrooms", "rooms"))
    changed = [name for name in told if name in was.values and was.values[name].source != "default"]
    changed = [name for name in changed if kinds()[name] != "list" and old.text(name) != words.text(name)]
    notes = [words.say("notes.changed", label=words.label(n), old=old.text(n), new=words.text(n)) for n in changed]
    if added := dict.fromkeys(words.pair(name) for name in told if name not in changed):
        notes.append(words.say("notes.noted" if was.values else "notes.understood", what=" · ".join(added).rstrip(".")))
    notes += [words.say("notes.removed", label=old.label(name)) for name in was.values if _is_removed(name, draft)]
    recorded = [words.pair(name) for name in _WORTH_TELLING if name in new and now.values[name].source == "master"]
    if recorded:
        notes.append(words.say("notes.from_master", what=" · ".join(recorded)))
    return [
        *notes,
        *_custom(new, draft, words),
        *_conflicts(new, was, draft, words),
        *filter(None, [range_note(draft, words)]),
    ]


def heard_amounts(draft: Draft, message: int, language: str) -> str | None:
    """The amounts taken from a voice note, read back."""
    words = Phrasing(resolve(draft), language)
    amounts = [
        words.pair(name)
        for name, held in words.draft.values.items()
        if kinds()[name] == "money" and held.span and held.span.message == message
    ]
    return words.say("notes.heard", what=" · ".join(amounts)) if amounts else None


def _is_news(name: str, was: Resolved, now: Resolved) -> bool:
    return bool(was.get(name) != now.get(name) or was.values[name].source == "default") and now.get(name) != []


def _is_told(name: str, now: Resolved) -> bool:
    if name == "family":
        return not any(now.get(other) is not None for other in ("subtype", "bedrooms", "rooms"))
    return is_shown(name, now)


def _is_removed(name: str, draft: Draft) -> bool:
    return name in draft.cleared and name not in rules("unshown")


def _custom(new: list[str], draft: Draft, words: Phrasing) -> list[str]:
    now = words.draft
    typed = [name for name in ("project", "locality", "city") if name in new and now.values[name].source != "master"]
    if draft.action != "create":
        return []
    if "project" in typed:
        return [words.say("notes.custom_project", name=now.get("project"))]
    if "locality" in typed and not now.get("project"):
        return [words.say("notes.custom_place", name=now.get("locality"))]
    if "unit" in new and now.get("is_custom_unit") and draft.project_id:
        return [words.say("notes.custom_unit", name=now.get("unit"))]
    return []


def _conflicts(new: list[str], was: Resolved, draft: Draft, words: Phrasing) -> list[str]:
    now, notes = words.draft, []
    for name in ("bedrooms", "rooms"):
        recorded = draft.master.get(name)
        if "unit" in new and recorded and now.get(name) not in (None, recorded.value):
            theirs = Phrasing(resolve(Draft(master=draft.master)), words.language).pair(name)
            notes.append(words.say("notes.differs", master=theirs, own=words.pair(name)))
    floor, total = now.get("floor"), now.get("total_floors")
    if {"floor", "total_floors"} & set(new) and None not in (floor, total) and floor > total:
        notes.append(words.say("notes.above_the_top", floor=floor, total=total))
    return notes
