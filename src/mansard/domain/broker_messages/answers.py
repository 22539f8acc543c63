"""Words and figures that mean something only as the answer to a question."""

import re

from mansard.domain.broker_messages.binding import accepts
from mansard.domain.broker_messages.places import unknown_runs
from mansard.domain.broker_messages.sheet import Sheet
from mansard.domain.broker_messages.vocabulary import data, field_kinds
from mansard.language.lexicon import listed
from mansard.language.phrases import Phrases, phrase_key
from mansard.language.places import canonical_city

_LABELS = {"area_m2": "size", "washrooms": "bathrooms", "deposit_months": "deposit"}
_GRADES = {"energy_class": r"A\+|[A-H]", "council_tax_band": "[A-I]"}
_NAMES = ("project", "locality", "city")
_VERBATIM = (
    "tower",
    "unit",
    "address",
    "postcode",
    "rera_number",
    "rera_agent_number",
    "owner_name",
    "flooring",
    "view",
    "heating",
    "brokerage",
    "commission",
    "dimensions",
)


def label_answers(sheet: Sheet) -> None:
    """Give the figures without a label to the fields asked for, in order."""
    labels = [_LABELS.get(name, name) for name in sheet.expecting]
    taken = {token.label for token in sheet.tokens} | {name for token in sheet.tokens for name in token.tags}
    taken |= {"price"} if taken & {"rent", "sale_price"} else set()
    taken |= {"size"} if taken & {"carpet_m2", "built_up_m2", "super_built_up_m2", "living"} else set()
    labels = [label for label in labels if label in data("labels") and label not in taken]
    for token in sheet.figures(None):
        label = next((label for label in labels if accepts(label, token)), None)
        if (
            token.form == "bare"
            and (length := next((name for name in labels if field_kinds().get(name) == "length"), None))
            and not label
        ):
            label, token.form = length, "m" if sheet.market.area_unit == "m2" else "ft"
        is_in_a_name = token.form == "bare" and any(
            t.is_unknown and t.end + 1 == token.start and len(sheet.written(t)) > 4 for t in sheet.tokens
        )
        if (
            label
            and not (is_in_a_name and set(sheet.expecting) & set(_NAMES))
            and not (token.corrects and label != "price" and token.money)
        ):
            labels.remove(label)
            token.label = label


def read_choices(sheet: Sheet) -> None:
    for name in sheet.expecting:
        choices = data("kinds")["answers"].get(name, {})
        if name == "area_basis" and sheet.figures("carpet_m2", "built_up_m2", "super_built_up_m2"):
            continue
        for mention in Phrases({str(value): listed(terms) for value, terms in choices.items()}).find(sheet.text):
            words = [token for token in sheet.tokens if mention.start <= token.start < mention.end]
            follows_a_name = bool(words) and any(t.is_unknown and t.end + 1 == words[0].start for t in sheet.tokens)
            if (
                words
                and words[-1].end == mention.end
                and not words[0].partner
                and not (name == "facing" and follows_a_name)
            ) and not any(name in token.tags for token in sheet.tokens):
                sheet.put(name, mention.name, *words)
                for word in words:
                    word.tags = {"cue": "chatter"}
    for token in sheet.tagged("phone") if "owner_contact" in sheet.expecting else ():
        sheet.put("owner_contact", token.tags["phone"], token)


def read_plain_answers(sheet: Sheet) -> None:
    """Yes, no, a grade or a name."""
    missing = [name for name in sheet.expecting if name in field_kinds() and name not in sheet.values]
    if not missing or not sheet.tokens:
        return
    whole, first = sheet.text.strip(" .!\n"), missing[0]
    answer = next((word for word in ("yes", "no") if phrase_key(whole) in map(phrase_key, data("kinds")[word])), None)
    if first in _GRADES and re.fullmatch(_GRADES[first], whole.upper()):
        sheet.put(first, whole.upper(), *sheet.tokens)
    elif answer:
        if len(sheet.expecting) == 1 and field_kinds()[first] == "flag":
            sheet.put(first, answer == "yes", *sheet.tokens)
        elif (
            len(sheet.expecting) == 1
            and answer == "no"
            and first in ("deposit", "parking", "balconies", "cabins", "docks")
        ):
            sheet.put(first, 0, *sheet.tokens)
    elif (
        first in _VERBATIM
        and not sheet.values.keys() - {"features"}
        and not sheet.doubts
        and len(whole) <= 80
        and "?" not in whole
    ):
        sheet.put(first, whole, *sheet.tokens)
    elif "?" not in whole:
        runs = [run for run in unknown_runs(sheet) if run[0].number is None and len(run) <= 5]
        for name, run in zip([name for name in missing if name in _NAMES], runs, strict=False):
            written = sheet.text[run[0].start : run[-1].end]
            written = written.title() if written.islower() else written
            sheet.put(name, canonical_city(written) if name == "city" else written, *run)
