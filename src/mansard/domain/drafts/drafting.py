"""One step of work on a chat's drafts: a statement, a skip, an undo or a cancellation."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import isclose

from mansard.domain.broker_messages import Stated
from mansard.domain.buildings.building import Building
from mansard.domain.drafts import stating
from mansard.domain.drafts.acts import LISTING_ID, has_cue, mentions, question_spans
from mansard.domain.drafts.advertising import preferences
from mansard.domain.drafts.attachments import page_values, plan_values
from mansard.domain.drafts.draft import Bench, Draft, Span, plain
from mansard.domain.drafts.notes import change_notes
from mansard.domain.drafts.phrasing import WORDING, Phrasing
from mansard.domain.drafts.prices import market_note
from mansard.domain.drafts.questions import Ask, Questions
from mansard.domain.drafts.schema import rules
from mansard.domain.drafts.taking import Taking
from mansard.domain.drafts.values import CHANGE, as_json, resolve
from mansard.domain.drafts.words import Words
from mansard.domain.masters import Masters
from mansard.domain.offers.comparables import Comparison, Property
from mansard.domain.offers.offer import PageOffers

MAX_DRAFTS = 20
UNDO_STEPS = 10
_KIND = {"subtype", "family", "bedrooms", "rooms"}
_DISTINCTIVE = ("family", "offer_type", "bedrooms", "rooms", "price", "area_m2", "city", "locality", "project")
_LONGEST_QUOTE = 60
_SAME_AREA = 0.05


class Drafting:
    def __init__(self, masters: Masters, bench: Bench) -> None:
        self._masters = masters
        self.bench = bench
        self.notes: list[str] = []
        self.understood = True
        self._at_start = [draft.model_copy(deep=True) for draft in bench.drafts]

    def asks(self) -> list[Ask]:
        draft = self.bench.draft
        return Questions(self._masters, draft, self._words(draft)).next() if draft else []

    def take(self, words: Words, last_listing: Callable[[], Draft | None]) -> None:
        """`last_listing` gives an edit of what this chat submitted last, which an afterthought is about."""
        for start, end in [*question_spans(words.unread), *(m.span() for m in LISTING_ID.finditer(words.unread))]:
            words.use(start, end)
        current, asks = self.bench.draft, self.asks()
        taking = self._taking(current or self._new(), words, asks)
        remarks = taking.remarks()
        reading = taking.read()
        listings = [stated for stated in reading.listings if _is_a_listing(stated)]
        if reading.is_requirement and (current is None or listings):
            self._note("requirement")
            return
        if len(listings) > 1:
            self._several(listings, reading.market, words)
            return
        if current is None and not (listings and not has_cue(words.unread, "correct")):
            is_afterthought = not listings or _KIND.isdisjoint(listings[0].values) or _opens_with_correction(words)
            taking = self._taking((last_listing() if is_afterthought else None) or taking.draft, words, [])
        elif current and listings and self._is_another(current, listings[0], words.unread):
            self._note("another")
            taking = self._taking(self._new(), words, [])
        self._one(taking, remarks, asks if taking.draft is current else [])

    def quoted(self, name: str, words: Words, start: int, end: int) -> None:
        draft = self.bench.draft or self._new()
        was = resolve(draft)
        self._taking(draft, words, []).quoted(name, start, end)
        self._put_first(draft)
        self.notes += change_notes(was, draft, self.bench.language)

    def start_from(self, page: PageOffers) -> None:
        """A page about one property begins a new draft."""
        if len(page.offers) != 1:
            self._note("page_several" if page.offers else "page_unread")
        elif len(self.bench.drafts) >= MAX_DRAFTS:
            self._note("too_many", count=MAX_DRAFTS)
        else:
            draft = self._new()
            stating.state(draft, page_values(page, page.offers[0]))
            self._put_first(draft)
            self._note("page_read")
            self.notes += change_notes(resolve(Draft()), draft, self.bench.language)

    def attach(self, building_id: str, building: Building) -> None:
        """The plan fills the gaps. Where it differs from what the draft holds, the broker is told."""
        draft = self.bench.draft or self._new()
        was, measured = resolve(draft), plan_values(building)
        stating.state(draft, {name: held for name, held in measured.items() if name not in was.values})
        draft.building_id = building_id
        self._put_first(draft)
        self._note("plan_attached")
        self.notes += change_notes(was, draft, self.bench.language)
        words = self._words(draft)
        plan = Phrasing(replace(words.draft, values=words.draft.values | measured), self.bench.language)
        for name in measured.keys() & was.values.keys():
            if not isclose(was.get(name), plan.draft.get(name), rel_tol=_SAME_AREA):
                self._note("plan_differs", plan=plan.pair(name), own=words.pair(name))

    def check_price(self, compare: Callable[[Property], Comparison | None]) -> None:
        if draft := self.bench.draft:
            self.notes += filter(None, [market_note(draft, self._words(draft), compare)])

    def open(self, draft: Draft, title: str) -> None:
        """Start an edit or a withdrawal, or go on with the one that is open."""
        same = (
            other for other in self.bench.drafts if (other.listing_id, other.action) == (draft.listing_id, draft.action)
        )
        draft = next(same, draft)
        self.bench.drafts = [draft, *(other for other in self.bench.drafts if other.listing_id != draft.listing_id)]
        if draft.action == "edit":
            self._note("editing", id=draft.listing_id, title=title)

    def skip(self) -> None:
        draft, asks = self.bench.draft, self.asks()
        if draft is None or not asks or asks[0].field == CHANGE:
            self._note("nothing_to_skip")
            return
        words = self._words(draft)
        needed = {*words.draft.schema.required, "rooms", "rate"} - {*draft.reopened}
        needed -= set() if words.draft.schema.least_features else {"features"}
        skipped = [ask.field for ask in asks if ask.field not in needed]
        stating.skip(draft, skipped)
        for key, names in (("skipped", skipped), ("cannot_skip", [ask.field for ask in asks if ask.field in needed])):
            if names:
                self._note(key, what=WORDING.join(words.language, map(words.label, names)))

    def cancel(self) -> None:
        self._note("cancelled" if self.bench.drafts else "nothing_to_cancel")
        self.bench.drafts = self.bench.drafts[1:]
        self.announce()

    def undo(self) -> None:
        if not self.bench.earlier:
            self._note("nothing_to_undo")
            return
        was = self.bench.draft
        self.bench.drafts = self._at_start = self.bench.earlier.pop()
        self.bench.void_preview()
        for draft in self.bench.drafts:
            draft.reopened = []
        self._note("undone")
        if was and self.bench.draft and was.id == self.bench.draft.id:
            self.bench.draft.price_flagged = was.price_flagged
            self.notes += change_notes(resolve(was), self.bench.draft, self.bench.language)

    def announce(self) -> None:
        """Say which draft has come to the front."""
        if draft := self.bench.draft:
            self._note("next")
            self.notes += change_notes(resolve(Draft()), draft, self.bench.language)

    def finish(self) -> None:
        """Any change can be undone, and voids the card and its approval."""
        if self.bench.drafts != self._at_start:
            self.bench.earlier = [*self.bench.earlier, self._at_start][-UNDO_STEPS:]
            self.bench.void_preview()

    def _one(self, taking: Taking, remarks: Span | None, asks: Sequence[Ask]) -> None:
        draft = taking.draft
        was, untouched = resolve(draft), draft.model_copy(deep=True)
        if draft.action == "withdraw":
            self._not_understood(taking.words)
            return
        taking.everything()
        if remarks:
            stating.state(draft, {"remarks": stating.said(remarks.text.strip(), remarks)})
        now = resolve(draft)
        barred = preferences(taking.words.unread, plain(now.values) | {"country": now.country})
        if draft.model_copy(update={"market": untouched.market}) == untouched and not taking.implausible and not barred:
            draft.market = untouched.market
            if taking.understood:
                self._note("unchanged")
            elif not (draft.action == "edit" and self.notes):
                self._not_understood(taking.words)
            return
        if draft is not self.bench.draft and draft.action == "edit":
            self.notes.append(WORDING.say(self.bench.language, "notes.editing_last", id=draft.listing_id))
        if any(ask.field in taking.understood for ask in asks):
            draft.skipped += [ask.field for ask in asks if not ask.is_needed and ask.field not in draft.skipped]
        self._put_first(draft)
        self.notes += change_notes(was, draft, self.bench.language)
        self._caveats(taking, barred, [name for name in draft.skipped if name not in untouched.skipped])

    def _caveats(self, taking: Taking, barred: dict[str, str], skipped: list[str]) -> None:
        words = self._words(taking.draft)
        for name, span in taking.implausible.items():
            self._note("implausible", label=words.label(name), said=span.text)
        for phrase, standard in barred.items():
            self._note("preference", said=phrase, standard=standard)
        for name in dict.fromkeys(taking.understood):
            is_held = name in words.draft.values or name in taking.draft.doubts
            if name in taking.draft.stated and not is_held and name not in rules("unshown"):
                self._note("not_for_this", label=words.label(name))
        unanswered = set(taking.understood) - {*words.draft.values, *words.draft.missing, *taking.draft.cleared}
        if passed := [name for name in skipped if name in unanswered]:
            self._note("skipped", what=WORDING.join(words.language, map(words.label, passed)))
        unplaced = [span.text for span in taking.unplaced if not any(span.text in phrase for phrase in barred)]
        if unplaced:
            self._note("left_out", said=_clipped(", ".join(unplaced)))

    def _several(self, listings: Sequence[Stated], market: str | None, words: Words) -> None:
        drafts = [self._new() for _ in listings[: max(MAX_DRAFTS - len(self.bench.drafts), 0)]]
        for draft, stated in zip(drafts, listings, strict=False):
            self._taking(draft, Words(words.number, words.original), []).one_of_several(stated, market)
        self.bench.drafts = [*drafts, *self.bench.drafts]
        if drafts:
            self._note("several", count=len(drafts))
            self.notes += change_notes(resolve(Draft()), drafts[0], self.bench.language)
        if len(drafts) < len(listings):
            self._note("too_many", count=MAX_DRAFTS)

    def _is_another(self, current: Draft, stated: Stated, text: str) -> bool:
        """A second property, and no correction of the first."""
        if _KIND.isdisjoint(stated.values) or len(self.bench.drafts) >= MAX_DRAFTS:
            return False
        if has_cue(text, "another"):
            return True
        now = resolve(current)
        given = {name: as_json(held.value) for name, held in stated.values.items()}
        named = self._masters.find_in(text)
        if named.projects:
            given["project"] = named.projects[0].name
        if named.locations and named.locations[0].locality:
            given["locality"] = named.locations[0].locality
        differing = [name for name in _DISTINCTIVE if name in given and now.get(name) not in (None, given[name])]
        is_placed = bool(given.keys() & {"project", "locality", "city"} or stated.leftover)
        return len(differing) > 1 and is_placed and not has_cue(text, "correct")

    def _put_first(self, draft: Draft) -> None:
        if draft is not self.bench.draft and not draft.is_blank:
            self.bench.drafts.insert(0, draft)

    def _not_understood(self, words: Words) -> None:
        self.understood = False
        self._note("not_understood", said=_clipped(words.unread.strip(" ,\n") or words.original))

    def _new(self) -> Draft:
        return Draft(language="de" if self.bench.language == "de" else "en")

    def _taking(self, draft: Draft, words: Words, asks: Sequence[Ask]) -> Taking:
        return Taking(self._masters, draft, words, asks, self.bench.language)

    def _words(self, draft: Draft) -> Phrasing:
        return Phrasing(resolve(draft), self.bench.language)

    def _note(self, key: str, **values: object) -> None:
        self.notes.append(WORDING.say(self.bench.language, f"notes.{key}", **values))


def _is_a_listing(stated: Stated) -> bool:
    return not _KIND.isdisjoint(stated.values)


def _opens_with_correction(words: Words) -> bool:
    return any(cue.start == 0 for cue in mentions(words.unread.lstrip(), "within", "correct"))


def _clipped(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE].rsplit(' ', 1)[0]} …"
