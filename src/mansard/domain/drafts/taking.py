"""Taking a message's facts into a draft."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from mansard.domain.broker_messages import Reading, Stated, read_message
from mansard.domain.catalogue.vocabulary import find_features
from mansard.domain.drafts import stating
from mansard.domain.drafts.acts import extra_features, has_cue, mentions, topics
from mansard.domain.drafts.draft import Candidate, Doubt, Draft, Span, Values, plain
from mansard.domain.drafts.naming import Naming
from mansard.domain.drafts.own_features import own_features
from mansard.domain.drafts.phrasing import Phrasing, capital
from mansard.domain.drafts.questions import Ask, Choice
from mansard.domain.drafts.records import Records
from mansard.domain.drafts.schema import kinds, rules
from mansard.domain.drafts.stating import said, state
from mansard.domain.drafts.values import as_json, resolve
from mansard.domain.drafts.words import Words
from mansard.domain.masters import Masters
from mansard.errors import BadInputError
from mansard.language.money import find_money
from mansard.language.phrases import phrase_key

_NAMES = ("project", "locality", "city", "tower", "unit")
_LABELLED = re.compile(r"([^:]{2,30}):\s*(\S.*)")
_LABEL = re.compile(r"(?:^|(?<=[\n,.;]))[ \t*]*(\w+)\*?:[ \t]*(.+)")
# Among answers about floors, "total 7" is no total price.
_TOTAL_FLOORS = re.compile(r"\b(?:total|insgesamt) (\d{1,2})(?: floors?)?(?= *(?:[,;\n]|\.?$))", re.IGNORECASE)
_FLOOR_OF = re.compile(r"(?:^|(?<=[,;\n])) *(\d{1,2}) out of (\d{1,3})\b(?! floors)", re.IGNORECASE)
_LISTS = ("features", "lacks")
_LONGEST_TEXT = {"remarks": 2000}
_LONGEST_NAME = 120
_ASIDES = {"the", "a", "is", "it", "for", "now", "please", "i", "want", "to", "no", "die", "den", "das", "bitte", "ka"}


@dataclass
class Taking:
    masters: Masters
    draft: Draft
    words: Words
    asks: Sequence[Ask]
    language: str
    unplaced: list[Span] = field(default_factory=list)
    implausible: dict[str, Span] = field(default_factory=dict)
    understood: list[str] = field(default_factory=list)
    """The fields that the message spoke of, whether or not that changed them."""

    def __post_init__(self) -> None:
        self._is_opener = self.draft.is_blank
        self._corrects = has_cue(self.words.unread, "correct") or self.draft.action == "edit"
        self._asked = [ask.field for ask in self.asks]
        self._naming = Naming(self.masters, self.draft, self.words, self._asked)

    def read(self) -> Reading:
        now = resolve(self.draft)
        still_open = {*now.missing, *now.offered, "rooms" if "bedrooms" in now.missing else ""}
        expecting = [name for name in self._asked if name in still_open and name not in _NAMES]
        expecting += ["total_floors"] if "floor" in expecting and "total_floors" in still_open else []
        # A bare figure is more often an area or a count than a deposit.
        expecting.sort(key=lambda name: name == "deposit" and name not in self.draft.doubts)
        return read_message(self.words.unread, now.country, expecting or None, known=plain(now.values))

    def everything(self) -> None:
        """A message about this one listing."""
        for text, start, end in list(self.words.segments()):
            if self._segment(text, self.words.span(start, end)):
                self.words.use(start, end)
        for span in self._naming.known(self.words.unread, self._corrects and not self._is_opener):
            self.words.use(span.start, span.end)
            self.understood.append("project")
        self._naming.bare_unit()
        self._naming.building()
        if {"floor", "total_floors"} & set(self._asked) and (total := _TOTAL_FLOORS.search(self.words.unread)):
            self._state({"total_floors": said(int(total[1]), self.words.use(*total.span()))})
        if "floor" in self._asked and (level := _FLOOR_OF.search(self.words.unread)):
            span = self.words.use(*level.span())
            self._state({"floor": said(int(level[1]), span), "total_floors": said(int(level[2]), span)})
        for found in extra_features(self.words.unread):
            if not re.search(r"\b(not|nicht|no)\s*$", self.words.unread[: found.start], re.IGNORECASE):
                self._state({"features": said([found.name], self.words.use(found.start, found.end))})
        reading = self.read()
        for stated in reading.listings:
            self._take(stated, reading.market, [])
        self._own_features(reading)

    def one_of_several(self, stated: Stated, market: str | None) -> None:
        self._take(stated, market, self._naming.known(stated.text, may_replace=False))

    def remarks(self) -> Span | None:
        """Sets aside the rest of a line that starts with "Description:", so that nothing in it is read as a fact."""
        for found in _LABEL.finditer(self.words.unread):
            if [topic.name for topic in topics(found[1])] == ["remarks"]:
                self.words.use(*found.span())
                return self.words.span(found.start(2), min(found.end(2), found.start(2) + _LONGEST_TEXT["remarks"]))
        return None

    def quoted(self, name: str, start: int, end: int) -> None:
        """One field from words that a model points at. Code reads them; the model's own reading counts for nothing."""
        span = self.words.span(start, end)
        if name in rules("free_text"):
            self._text(name, span.text, span)
            return
        self._asked, self._corrects = [name], True
        inside = {
            other: held
            for stated in self.read().listings
            for other, held in stated.values.items()
            if held.start < end and held.end > start
        }
        if inside and not any(other == name or name in rules("replaces").get(other, ()) for other in inside):
            raise BadInputError(f"Refused: in the broker's message “{span.text}” is about {min(inside)}, not {name}")
        first = min([start, *(held.start for held in inside.values())])
        self.words.use(max([end, *(held.end for held in inside.values())]), len(self.words.original))
        self.words.use(0, first)
        now = resolve(self.draft)
        stated = read_message(self.words.unread, now.country, [name], known=plain(now.values)).listings[0]
        if not inside and name not in stated.values and all(doubt.field != name for doubt in stated.doubts):
            raise BadInputError(f"Refused: “{span.text}” does not state {name}. Ask the broker")
        values = inside or stated.values
        if name in values:
            used = self._stated_at(values[name].start, values[name].end) - {*values}
            if used := {other for other in used if name not in rules("replaces").get(other, ())}:
                raise BadInputError(f"Refused: “{span.text}” already gives {min(used)}. Ask the broker for {name}")
        self._take(Stated(values, stated.doubts), None, [])

    def _stated_at(self, start: int, end: int) -> set[str]:
        """The draft's fields that rest on this part of the message."""
        spans = {name: held.span for name, held in resolve(self.draft).values.items() if held.span}
        here = {name: span for name, span in spans.items() if span.message == self.words.number}
        return {name for name, span in here.items() if span.start < end and span.end > start}

    def _segment(self, text: str, span: Span) -> bool:
        """A tapped choice, "Label: words", or an order about one field."""
        choices = [choice for ask in self.asks for choice in ask.choices]
        by_text = [choice for choice in choices if _key(choice.text) == _key(text)]
        by_label = [choice for choice in choices if _key(choice.label) == _key(text)]
        if chosen := by_text or (by_label if len(by_label) == 1 and not (text.isdigit() and len(text) < 3) else []):
            self._choose(chosen[0], span)
            return True
        words = Phrasing(resolve(self.draft), self.language)
        if labelled := _LABELLED.fullmatch(text):
            for name in rules("free_text"):
                if phrase_key(labelled[1]) in (phrase_key(words.label(name)), phrase_key(name)):
                    self._text(name, labelled[2], span)
                    return True
        return self._order(text, span)

    def _order(self, text: str, span: Span) -> bool:
        named = topics(text)
        fields = [topic.name for topic in named if topic.name in kinds()]
        if mentions(text, "remove") and (features := [*find_features(text), *(m.name for m in extra_features(text))]):
            stating.drop_items(self.draft, "features", features, span)
            self.understood.append("features")
            return True
        for order in ("skip", "remove", "change"):
            cues = mentions(text, order)
            covered = {word for m in (*cues, *named) for word in phrase_key(text[m.start : m.end]).split()}
            if not cues or not set(phrase_key(text).split()) <= covered | _ASIDES | {"and", "und", "rest"}:
                continue
            if order == "skip":
                rest = [name for name in self._asked if name in resolve(self.draft).missing]
                stating.skip(self.draft, fields or [name for name in rest if name not in self.draft.doubts])
            elif order == "remove":
                for name in fields:
                    stating.clear(self.draft, name)
            else:
                self.draft.reopened += fields
            self.understood += fields
            return bool(fields) or order == "skip"
        return False

    def _choose(self, choice: Choice, span: Span) -> None:
        self.understood.append(choice.field.removesuffix("_id"))
        if choice.value is None:
            doubt = self.draft.doubts.pop(choice.field, None)
            if doubt and doubt.kind == "record" and choice.field != "unit":
                state(self.draft, {choice.field: said(doubt.span.text.title(), doubt.span)})
            elif choice.field in resolve(self.draft).values:
                self.draft.reopened.append(choice.field)
        elif choice.field.endswith("_id"):
            Records(self.masters, self.draft).choose(choice.field, str(choice.value))
        else:
            self._state({choice.field: said([choice.value] if choice.field == "features" else choice.value, span)})

    def _text(self, name: str, text: str, span: Span) -> None:
        text = " ".join(text.split())[: _LONGEST_TEXT.get(name, _LONGEST_NAME)]
        self.understood.append(name)
        if name in _NAMES:
            self._naming.typed(name, text, span)
        else:
            state(self.draft, {name: said(text, span)})

    def _take(self, stated: Stated, market: str | None, names: Sequence[Span]) -> None:
        def is_in_a_name(start: int, end: int) -> bool:
            return any(name.start <= start and end <= name.end for name in names)

        self.draft.market = self.draft.market or market
        values = {
            name: said(as_json(held.value), self.words.span(held.start, held.end), held.formula)
            for name, held in stated.values.items()
            if name in kinds() and not is_in_a_name(held.start, held.end)
        }
        typed = {name: values.pop(name) for name in _NAMES if name in values}
        if market == "US" and re.fullmatch("[A-Z]{2}", str(plain(typed).get("locality"))):
            del typed["locality"]  # The state, as in "Austin TX".
        if (rate := values.get("rate")) and rate.span:
            periods = [money.period for money in find_money(self.words.original[rate.span.start :])[:1] if money.period]
            values |= {"rate_period": said(periods[0], rate.span)} if periods else {}
        self._state(self._without_asides(values))
        for name, held in typed.items():
            now = resolve(self.draft)
            is_unplaced = name == "locality" and "city" in typed and not now.get("city")
            is_free = (
                not now.get(name)
                or is_unplaced
                or name in self.draft.reopened
                or (self._corrects and not self._is_opener)
            )
            if held.formula and is_free:
                self._state({name: held})
            elif held.span and name not in self.draft.doubts and (is_free or name == "unit"):
                self._text(name, str(held.value), held.span)
            elif name == "locality" and held.span and not now.get("project") and now.get(name) != held.value:
                # Where the locality is known, a second name is the building's or the street's.
                self._text("address" if self._is_opener else "project", str(held.value), held.span)
        held_now = resolve(self.draft).values
        for doubt in stated.doubts:
            is_stray = doubt.field in held_now and self.understood and not self._corrects and doubt.as_written.isdigit()
            is_labelled = any(topic.name == doubt.field for topic in topics(self.words.unread[: doubt.start])[-1:])
            if is_stray and not (self._is_opener or is_labelled):
                self.unplaced.append(self.words.span(doubt.start, doubt.end))
            elif not is_in_a_name(doubt.start, doubt.end):
                candidates = [Candidate(value=as_json(option.value), label=option.label) for option in doubt.readings]
                span = self.words.span(doubt.start, doubt.end)
                stating.settle(self.draft, [doubt.field])
                self.draft.doubts[doubt.field] = Doubt(kind=doubt.kind, span=span, candidates=candidates)
                self.understood.append(doubt.field)
        for span in (*names, *(held.span for held in typed.values() if held.span)):
            self.words.use(span.start, span.end)
        self.unplaced += self._naming.unknown(stated.leftover, self._is_opener, bool(self.understood))

    def _own_features(self, reading: Reading) -> None:
        stated = [held for one in reading.listings for name, held in one.values.items() if name not in _LISTS]
        read = [(held.start, held.end) for held in stated if not held.formula]
        spans = [held.span for name, held in self.draft.stated.items() if name not in _LISTS and not held.formula]
        spans += [doubt.span for doubt in self.draft.doubts.values()]
        read += [(span.start, span.end) for span in spans if span and span.message == self.words.number]
        items, self.unplaced = own_features(self.words, read, self.unplaced, "features" in self._asked)
        for item in items:
            self._state({"features": said([capital(item.text)], item)})

    def _without_asides(self, values: Values) -> Values:
        """What a listing is changes only when the broker means that, and never by inference."""
        now = resolve(self.draft)
        about_itself = values.keys() <= {*rules("identity"), "price", "currency", "bedrooms"} and not self.understood
        kept = dict(values)
        for name in (*rules("identity"), "currency", "country"):
            if name in kept and now.get(name):
                is_generic = name == "subtype" and kept[name].value == now.schema.defaults.get("subtype")
                meant = self._corrects or name in self.draft.reopened or (about_itself and not is_generic)
                overrules_the_project = self._is_opener and not is_generic
                if kept[name].formula or not (meant or overrules_the_project):
                    del kept[name]
        if "family" in values and "family" not in kept and values["family"].value != now.get("family"):
            kept.pop("subtype", None)
        if "subtype" in values and "subtype" not in kept:
            kept.pop("property_type", None)
        is_other_area = "area_m2" in kept and plain(kept).get("area_basis", "carpet") != "carpet"
        if is_other_area and now.get("area_basis") == "carpet" and not self._corrects:
            del kept["area_m2"], kept["area_basis"]
        return kept

    def _state(self, values: Values) -> None:
        self.understood += values
        slips = {name: held for name, held in values.items() if not stating.is_plausible(name, held.value)}
        self.implausible |= {name: held.span for name, held in slips.items() if held.span}
        state(self.draft, {name: held for name, held in values.items() if name not in slips})


def _key(text: str) -> str:
    return " ".join(text.casefold().split()).rstrip(".")
