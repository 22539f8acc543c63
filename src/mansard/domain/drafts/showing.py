"""Drafts as views, cards and text to pass on."""

from mansard.domain.catalogue.listing import Listing
from mansard.domain.drafts.draft import Bench, Draft, Value
from mansard.domain.drafts.payload import draft_from, title_of
from mansard.domain.drafts.phrasing import Phrasing, capital
from mansard.domain.drafts.schema import in_order, kinds, rules
from mansard.domain.drafts.values import Resolved, resolve
from mansard.domain.drafts.views import Card, DraftView, Row, ShownValue

_IN_WHATSAPP = (
    *("price", "price_on_request", "deposit", "service_charge", "area_m2", "bathrooms", "floor", "fit_out"),
    *("furnishing", "availability", "available_from", "features", "rera_number"),
)


def draft_view(bench: Bench) -> DraftView:
    if bench.draft is None:
        return DraftView()
    words = Phrasing(resolve(bench.draft), bench.language)
    fields = {
        name: ShownValue(
            value=held.value, source=held.source, label=words.label(name), text=_text(words, name), basis=_basis(held)
        )
        for name, held in words.draft.values.items()
    }
    missing = words.draft.missing
    labels = [words.label(name) for name in missing]
    return DraftView(fields=fields, missing=missing, missing_labels=labels, waiting=len(bench.drafts) - 1)


def working_title(draft: Draft, language: str) -> str:
    return title_of(resolve(draft), "de" if language == "de" else "en")


def rows_of(draft: Draft, language: str) -> list[Row]:
    """Every value of a new listing; of an edit, those that change."""
    words = Phrasing(resolve(draft), language)
    now = words.draft
    old = Phrasing(resolve(Draft(action="edit", before=draft.before)), language)
    if draft.action == "withdraw":
        return []
    rows = []
    for name in in_order([*now.values, *old.draft.values]):
        text = _text(words, name) if name in now.values else words.say("values.removed")
        before = _text(old, name) if name in old.draft.values else None
        if is_shown(name, now) and text != before:
            source = now.values[name].source if name in now.values else "broker"
            private = name in rules("private")
            rows.append(
                Row(field=name, label=words.label(name), text=text, source=source, private=private, before=before)
            )
    return rows


def is_shown(name: str, now: Resolved) -> bool:
    repeats_the_area = kinds()[name] == "area" and name != "area_m2" and now.get(name) == now.get("area_m2")
    is_usual = (name, now.get(name)) in (("onboarding_type", "master"), ("is_custom_unit", False))
    return name not in rules("unshown") and not repeats_the_area and not is_usual


def card_text(card: Card) -> str:
    rows = [f"{row.label}: {f'{row.before} → ' if row.before else ''}{row.text}" for row in card.rows]
    return "\n".join(filter(None, [card.title, *rows, card.description, *card.warnings]))


def price_text(listing: Listing, language: str) -> str:
    words = Phrasing(resolve(draft_from(listing)), language)
    return words.text("price") if listing.price else words.label("price_on_request")


def whatsapp_text(listing: Listing, url: str) -> str:
    """Public fields only."""
    draft = draft_from(listing)
    words = Phrasing(resolve(draft), draft.language)
    lines = [f"• {capital(words.pair(name))}" for name in _IN_WHATSAPP if words.draft.get(name) not in (None, False)]
    contact = ", ".join(str(listing.private[name]) for name in ("broker", "firm") if name in listing.private)
    return "\n".join(filter(None, [f"*{listing.title}*", *lines, contact, url]))


def _text(words: Phrasing, name: str) -> str:
    text = words.text(name)
    text = capital(text) if kinds()[name] != "text" or name == "availability" else text
    if name == "furnishing" and words.language != "de":
        text = text.title()
    return words.say("values.default", value=text) if words.draft.values[name].source == "default" else text


def _basis(held: Value) -> str:
    return held.formula or (held.span.text if held.span else held.record) or "default"
