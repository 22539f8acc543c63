"""Running a search and saying what it found, or what was searched for in vain."""

from collections.abc import Sequence
from datetime import date

from mansard.agents.inquiry.replies.facts import summary_line
from mansard.agents.inquiry.replies.results import Results, together
from mansard.agents.inquiry.replies.voice import Voice
from mansard.domain.catalogue.search import Matches
from mansard.domain.catalogue.vocabulary import label
from mansard.domain.inquiries import cues
from mansard.domain.inquiries.criteria import Wishes, in_each_place, relaxations
from mansard.domain.inquiries.parts import Part
from mansard.language.area import format_area
from mansard.language.dates import format_date

_MOST_SHOWN = 8
_SHOWN_WITH = {"pet": "pets", "available_by": "available_from", "min_bedrooms": "bedrooms", "max_bedrooms": "bedrooms"}


def search_reply(voice: Voice, results: Results, part: Part, currencies: Sequence[str]) -> str:
    if not part.wishes:
        return voice.say("search.ask")
    replies = together(lambda wishes: _reply(voice, results, wishes, part, currencies), in_each_place(part.wishes))
    return "\n\n".join(replies)


def _reply(voice: Voice, results: Results, asked: Wishes, part: Part, currencies: Sequence[str]) -> str:
    wishes, matches = _search(results, asked, currencies)
    if matches.total:
        return _found(voice, wishes, matches, part.text)
    nothing = voice.say("search.nothing", wishes=_described(voice, wishes))
    options = list(relaxations(wishes))
    searches = together(lambda option: _search(results, option[1], currencies), options)
    for (given_up, _), (wider, nearest) in zip(options, searches, strict=True):
        if nearest.total and part.intent == "relaxed":
            return _found(voice, wider, nearest, "")
        if nearest.total:
            listings = voice.count("listings", nearest.total)
            offer = voice.say("search.nearest", how=voice.say(f"search.without.{given_up}"), listings=listings)
            return f"{nothing} {offer}"
    return f"{nothing} {voice.say('search.widen')}"


def _search(results: Results, wishes: Wishes, currencies: Sequence[str]) -> tuple[Wishes, Matches]:
    step = results.of("search_listings", **wishes, limit=_MOST_SHOWN)
    if step.error and currencies and "currency" not in wishes:
        # A budget without a currency is taken to be in the agency's usual one, and the reply says so.
        return _search(results, wishes | {"currency": currencies[0]}, currencies)
    return wishes, Matches(total=0, listings=[]) if step.error else Matches.model_validate(step.result)


def _found(voice: Voice, wishes: Wishes, matches: Matches, asked: str) -> str:
    also = [shown for name, shown in _SHOWN_WITH.items() if name in wishes]
    wishes = {"currency": matches.listings[0].currency} | wishes
    lines = [summary_line(voice, listing, also) for listing in matches.listings]
    opening = voice.say(
        "search.found", listings=voice.count("listings", matches.total), wishes=_described(voice, wishes)
    )
    notes = []
    if any(listing.note for listing in matches.listings):
        notes.append(voice.say("search.pets_on_request"))
    if cues.has(asked, "all_in") and "max_price" in wishes:
        notes.append(voice.say("search.base_rents"))
    more = matches.total > len(lines)
    notes.append(voice.say("search.more", count=len(lines)) if more else voice.say("search.next"))
    listed = "\n".join(f"- {line}" for line in lines)
    return f"{opening}\n\n{listed}\n\n{' '.join(notes)}"


def _described(voice: Voice, wishes: Wishes) -> str:
    """The criteria in words, so that a misunderstanding shows."""
    parts = [
        label(wishes[name], voice.language) for name in ("property_type", "family", "offer_type") if name in wishes
    ]
    place = ", ".join(wishes[name] for name in ("locality", "city") if name in wishes)
    parts = [" ".join([*parts, *([voice.say("search.place", place=place)] if place else [])])]
    for name in ("price", "rooms", "bedrooms", "area_m2"):
        parts.append(_range(voice, wishes, name))
    if features := wishes.get("features"):
        parts.append(voice.say("search.features", features=voice.join(label(f, voice.language) for f in features)))
    if "furnishing" in wishes:
        parts.append(label(wishes["furnishing"], voice.language))
    if "pet" in wishes:
        parts.append(voice.say("search.pet"))
    if "available_by" in wishes:
        day = date.fromisoformat(wishes["available_by"])
        parts.append(
            voice.say("search.now" if day == date.today() else "search.by", day=format_date(day, voice.language))
        )
    if "sort" in wishes:
        parts.append(voice.say(f"search.sort.{wishes['sort']}"))
    return ", ".join(filter(None, parts))


def _range(voice: Voice, wishes: Wishes, name: str) -> str:
    low, high = wishes.get(f"min_{name}"), wishes.get(f"max_{name}")

    def shown(value: float) -> str:
        if name == "price":
            period = voice.say("periods.month") if wishes.get("offer_type") == "rent" else ""
            return f"{voice.money(value, wishes.get('currency'))} {period}".strip()
        return format_area(value, voice.language) if name == "area_m2" else voice.count(name, value // 1 or value)

    if low and high and high - low < 1:
        return shown(low)
    if low and high:
        return voice.say("search.between", low=shown(low), high=shown(high))
    bounds = (("at_least", low), ("at_most", high))
    return voice.join(voice.say(f"search.{key}", value=shown(value)) for key, value in bounds if value is not None)
