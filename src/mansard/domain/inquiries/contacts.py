"""How to reach the person, and when they would like to come."""

import re

from mansard.domain.inquiries import cues
from mansard.language.dates import find_dates
from mansard.language.money import find_money
from mansard.language.phrases import Mention

_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+")
_PHONE = re.compile(r"(?<![\w.,/-])\(?\+?\d[\d ()/.-]{5,20}\d(?!\w)")
_CLOCK = re.compile(r"\b\d{1,2}(?::\d\d| ?[ap]m\b)", re.IGNORECASE)
_DATE = re.compile(r"\d{1,2}[./-]\d{1,2}[./-]\d{2,4}\b")
_LONGEST = 300


def contact_mentions(text: str) -> list[Mention]:
    """E-mail addresses and phone numbers, as written."""
    found = [Mention(email[0], *email.span()) for email in _EMAIL.finditer(text)]
    taken: list[cues.Span] = [*found, *(money for money in find_money(text) if money.currency)]
    for number in _PHONE.finditer(text):
        phone = Mention(number[0], *number.span())
        digits = sum(letter.isdigit() for letter in phone.name)
        dialled = phone.name[0] in "+0(" or cues.cue_before(text, phone.start, "reaching_me", reach=3)
        is_phone = (
            7 <= digits <= 15 if dialled else bool(re.fullmatch(r"\d{5} ?\d{5}|\d{3}[ -]\d{3}[ -]\d{4}", number[0]))
        )
        if is_phone and not _DATE.match(phone.name) and not cues.overlaps(phone, taken):
            found.append(phone)
    return sorted(found, key=lambda mention: mention.start)


def find_contact(text: str) -> str | None:
    return ", ".join(mention.name for mention in contact_mentions(text))[:_LONGEST] or None


def names_a_time(text: str) -> bool:
    text = cues.blank(text, [*cues.find(text, "courtesy"), *contact_mentions(text)])
    return cues.has(text, "a_time") or bool(_CLOCK.search(text)) or any(day.has_day for day in find_dates(text))
