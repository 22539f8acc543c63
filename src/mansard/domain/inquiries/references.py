"""Which listings a text refers to: by id, by name or place, or by position in the last results."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain

from pyroaring import BitMap

from mansard.domain.catalogue.terms import count_key, id_key, key
from mansard.domain.catalogue.vocabulary import feature_mentions, property_type_mentions, with_kinds
from mansard.domain.inquiries import cues
from mansard.domain.inquiries.criteria import room_counts
from mansard.domain.inquiries.directory import Names, Place
from mansard.domain.inquiries.fitting import Fitting
from mansard.domain.inquiries.titles import is_whole_title, title_runs
from mansard.domain.inquiries.topics import topic_mentions
from mansard.language.area import find_areas
from mansard.language.glossary import concepts
from mansard.language.money import find_money
from mansard.language.phrases import Mention, phrase_key
from mansard.language.places import city_mentions

_TOKEN = re.compile(r"[^\W_]+")
_CODE = re.compile(r"(?<![\w@.+-])(?:([^\W\d_]{1,6})[ ](?=\d{3}))?[^\W_]+(?:[-_/][^\W_]+)*(?![\w@])")
_USUAL_ID = re.compile(r"[A-Z]{1,5}(?:-[A-Z]{1,5})?[-_]\d{3,}")
_NAME_BEFORE = re.compile(r"(\w+) ([A-Z][a-z]{2,}(?: [A-Z][a-z]+){1,2}) $")
_NAME_AFTER = re.compile(r" (\w+)(?: der| dem)? ([A-ZÄÖÜ][a-zäöüß]{2,}(?:[ -][A-ZÄÖÜ][a-zäöüß]+){0,2})")
_MOST_TOKENS = 16
_ORDINALS = ("ordinal_1", "ordinal_2", "ordinal_3", "ordinal_4", "ordinal_5", "ordinal_last")


@dataclass(frozen=True)
class Reference:
    """One listing, several that the words fit equally, or none: an id that the catalogue does not have."""

    ids: Sequence[str]
    start: int
    end: int
    typed: str = ""


def id_references(text: str, names: Names) -> list[Reference]:
    figures: list[cues.Span] = [*find_areas(text), *(money for money in find_money(text) if money.currency)]
    found = [
        known for known in _known_ids(text, names) if not (known.typed.isdigit() and cues.overlaps(known, figures))
    ]
    found += [other for other in _other_ids(text, names) if not cues.overlaps(other, [*found, *figures])]
    return sorted(found, key=lambda reference: reference.start)


def position_references(text: str, shown: Sequence[str], current: Sequence[str]) -> list[Reference]:
    """ "The second one" and "the other one"."""
    found = []
    for cue in cues.find(text, "not_an_ordinal", "the_other", *_ORDINALS) if shown else []:
        if cue.name == "the_other":
            if others := tuple(other for other in shown if other not in current):
                found.append(Reference(others, cue.start, cue.end))
        elif cue.name in _ORDINALS:
            index = len(shown) - 1 if cue.name == "ordinal_last" else _ORDINALS.index(cue.name)
            pointed = cues.cue_before(text, cue.start, "definite") or cues.cue_after(text, cue.end, "a_property")
            if index < len(shown) and (pointed or text[cue.end - 1].isdigit()):
                found.append(Reference((shown[index],), cue.start, cue.end))
    return found


def named_references(text: str, names: Names, near: Sequence[str], *, strict: bool) -> list[Reference]:
    """Listings called by title, street or place. `near` are those of the conversation, which win a tie.

    When `strict`, a place must be part of a description ("the flat in Ottensen"), since it may be only a landmark.
    """
    streets = names.streets(text)
    mentions = [_reference(names, street.members, street.mention) for street in streets]
    mentions += [
        title
        for title in _titles(text, names, strict and bool(near))
        if not any(_cuts_short(title, place, names) for place in (*streets, *names.localities(text)))
    ]
    places = [(place.mention, place.members, strict) for place in names.localities(text)]
    places += [(city, names.in_city(city.name), True) for city in city_mentions(text, names.cities)]
    mentions += [
        _reference(names, members, place)
        for place, members, must_describe in places
        if members and (not must_describe or _describes(text, place))
    ]
    if not mentions and len(near) > 1:
        kinds = [kind for kind in property_type_mentions(text) if cues.cue_before(text, kind.start, "definite")]
        mentions = [Reference(tuple(near), kind.start, kind.end) for kind in kinds[:1]]
        return [found for mention in mentions if len((found := _narrowed(mention, text, names, ())).ids) == 1]
    merged = _merged(mentions, names)
    return [_narrowed(mention, text if len(merged) == 1 else "", names, near) for mention in merged]


def unknown_names(text: str, names: Names, near: Sequence[str]) -> list[Reference]:
    """ "The house in Mill Lane", where no listing is called so, must not be taken for the listing at hand."""
    known = phrase_key(" ".join(entry.described() for entry in names.entries(near)))
    for kind in property_type_mentions(text):
        after, before = _NAME_AFTER.match(text, kind.end), _NAME_BEFORE.search(text[: kind.start])
        is_located = after and cues.has(after[1], "located") and cues.cue_before(text, kind.start, "definite", reach=2)
        if name := after if is_located else before if before and cues.has(before[1], "definite") else None:
            is_word = all(concepts(word) for word in name[2].split()) or cues.has(name[2], "a_time")
            if not is_word and not cues.has(name[2], "not_a_place") and phrase_key(name[2]) not in known:
                return [Reference((), *name.span(2), name[2])]
    return []


def _reference(names: Names, members: BitMap, span: cues.Span) -> Reference:
    return Reference(Fitting(names, [members]), span.start, span.end)


def _known_ids(text: str, names: Names) -> Iterator[Reference]:
    tokens = list(_TOKEN.finditer(text))
    spelled = [token[0].casefold() for token in tokens]
    keys = [list(accumulate(spelled[at : at + _MOST_TOKENS])) for at in range(len(tokens))]
    known = names.ids_by_key(chain(*keys))
    reached = 0
    for at, first in enumerate(tokens) if known else []:
        best = None
        for typed, last in zip(keys[at], tokens[at : at + _MOST_TOKENS], strict=True):
            if typed in known and first.start() >= reached:
                best = Reference((known[typed],), first.start(), last.end(), text[first.start() : last.end()])
        if best and _is_meant_as_id(text, best):
            reached = best.end
            yield best


def _is_meant_as_id(text: str, found: Reference) -> bool:
    """A short number is an id only where it is introduced as one."""
    if not id_key(found.typed).isdecimal() or len(found.typed) > 4 or _is_marked(text, found.start):
        return True
    introduced = cues.cue_before(text, found.start, "before_an_id") or not text[: found.start].strip()
    return len(found.typed) > 2 and bool(introduced) and int(id_key(found.typed)) % 50 != 0


def _is_marked(text: str, start: int) -> bool:
    return text[:start].endswith("#") or bool(cues.cue_before(text, start, "id_marker"))


def _other_ids(text: str, names: Names) -> Iterator[Reference]:
    """The number of an id without its prefix, and ids that no published listing has."""
    for code in _CODE.finditer(text):
        prefixed = bool(code[1]) and bool(cues.content_words(code[1])) and names.is_id_prefix(code[1])
        start = code.start() if prefixed or not code[1] else code.end(1) + 1
        typed = text[start : code.end()]
        digits = sum(letter.isdigit() for letter in typed)
        found = Reference((), start, code.end(), typed)
        may_be_a_tail = typed.isdigit() and not typed.endswith("000") and _is_meant_as_id(text, found)
        if may_be_a_tail and (ids := names.ids_ending_in(typed)):
            yield Reference(ids, start, code.end(), typed)
        elif digits > 1:
            own_prefix = not typed[0].isdigit() and names.is_id_prefix(re.split(r"[\W\d_]", typed)[0])
            own_shape = not typed.isdigit() and names.is_shaped_like_an_id(typed)
            marked = digits > 2 and _is_marked(text, start) and not re.match(r"0|\d+ \d", text[start:])
            if own_prefix or own_shape or marked or _USUAL_ID.fullmatch(typed):
                yield found


def _titles(text: str, names: Names, strict: bool) -> Iterator[Reference]:
    """Runs of a title's words that say more than what any listing might have."""
    tokens = list(_TOKEN.finditer(text))
    spans = title_runs([phrase_key(token[0]) for token in tokens], names)
    if not spans:
        return
    places = [*(place.mention for place in names.localities(text)), *city_mentions(text, names.cities)]
    common: list[cues.Span] = [*feature_mentions(text), *topic_mentions(text), *property_type_mentions(text), *places]
    for (first, last), ids in spans.items():
        if any(other != (first, last) and other[0] <= first and last <= other[1] for other in spans):
            continue
        span = Mention("", tokens[first].start(), tokens[last].end())
        telling = cues.content_words(cues.blank(text, common)[span.start : span.end])
        said = phrase_key(text[span.start : span.end])
        whole = is_whole_title(said, ids, names)
        described = _describes(text, span) and cues.overlaps(span, property_type_mentions(text))
        is_name = any(not concepts(word) for word in telling) and (
            not strict or len(telling) > 1 or _describes(text, span)
        )
        if whole or is_name or (described and (telling or not strict) and len(ids) == 1):
            yield Reference(ids, span.start, span.end)


def _cuts_short(title: Reference, place: Place, names: Names) -> bool:
    """The title "House in Oxford" is not meant by "the house in Oxford Road", unless it lies there."""
    ends_within = place.mention.start < title.end < place.mention.end
    return ends_within and not Fitting.of(names, title.ids).among(place.members)


def _describes(text: str, place: cues.Span) -> bool:
    """True of "the Ottensen flat" and "die Wohnung in Ottensen"."""
    for noun in [*property_type_mentions(text), *cues.find(text, "a_property")]:
        gap = text[min(noun.end, place.end) : max(noun.start, place.start)]
        if len(gap.split()) <= 3 and not cues.has(gap, "a_distance"):
            start = min(noun.start, place.start)
            opening = cues.cue_before(text, start, "definite", "indefinite", reach=3)
            if opening == "definite" or cues.cue_after(text, start, "definite"):
                return True
    return False


def _merged(mentions: list[Reference], names: Names) -> list[Reference]:
    """Names that fit the same listings are one reference: "Holly Court, Bower Way"."""
    merged: list[Reference] = []
    for mention in sorted(mentions, key=lambda found: found.start):
        last = merged[-1] if merged else None
        if last and (shared := Fitting.of(names, last.ids).among(Fitting.of(names, mention.ids).members)):
            end = max(last.end, mention.end) if mention.start - last.end < 8 else last.end
            merged[-1] = Reference(shared, last.start, end)
        elif not (last and cues.overlaps(mention, [last])):
            merged.append(mention)
    return merged


def _narrowed(reference: Reference, text: str, names: Names, near: Sequence[str]) -> Reference:
    ids = Fitting.of(names, reference.ids)
    if len(ids) > 1:
        for kind in property_type_mentions(text)[:1]:
            ids = ids.among(names.having(*(key("property_type", name) for name in with_kinds(kind.name)))) or ids
        for count in room_counts(text)[:1]:
            ids = ids.among(names.having(count_key(count.unit, count.low))) or ids
        ids = ids.among(Fitting.of(names, near).members) or ids
    return Reference(ids, reference.start, reference.end)
