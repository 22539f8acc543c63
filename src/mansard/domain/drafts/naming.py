"""The names in a message: those that the master knows, and those to be taken as typed."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import dropwhile

from mansard.domain.catalogue.vocabulary import find_features, find_property_types
from mansard.domain.drafts.acts import is_small_talk, mentions
from mansard.domain.drafts.draft import Draft, Span, Values
from mansard.domain.drafts.records import Records
from mansard.domain.drafts.schema import data
from mansard.domain.drafts.stating import said, state
from mansard.domain.drafts.values import resolve
from mansard.domain.drafts.words import Words
from mansard.domain.masters import Masters, Named
from mansard.domain.masters.names import lacks_its_side
from mansard.language.area import find_areas
from mansard.language.gibberish import is_gibberish
from mansard.language.phrases import phrase_key
from mansard.language.places import canonical_city, country_of, find_cities

_TOKEN = re.compile(r"[^\s,;:|!?()*/]+")
_BARE_UNIT = re.compile(r"(?:(?:flat|unit|apt|no|nr)\.? ?|#)*((?:[A-Z][- ]?)?\d{1,4}[A-Z]?)", re.IGNORECASE)
_PART_WORD = r"(?:\b(?:tower|wing|block|flat|unit|apt|haus|wohnung|no|nr)\b\.?[ #]*)*"
_TITLED = re.compile(r"\b[A-Z][a-zäöü]+(?: [A-Z][a-zäöü]+){1,4}\b")
_STATE_CODE = re.compile(r"[A-Z]{2}")
_LONGEST_NAME = 5


class Naming:
    def __init__(self, masters: Masters, draft: Draft, words: Words, asked: Sequence[str]) -> None:
        self._masters = masters
        self._draft = draft
        self._words = words
        self._asked = asked
        self._records = Records(masters, draft)

    def known(self, text: str, may_replace: bool) -> list[Span]:
        """Ties the draft to the records that a text names, and gives the words that named them."""
        draft, now = self._draft, resolve(self._draft)
        named = self._masters.find_in(text, draft.project_id, draft.tower_id)
        if (at := named.project_span) and any(area.start <= at[0] and at[1] <= area.end for area in find_areas(text)):
            # "10 acres" is no project whose name ends in Acres.
            return self.known(f"{text[: at[0]]}{' ' * (at[1] - at[0])}{text[at[1] :]}", may_replace)
        used = []
        is_open = may_replace or "project" in draft.reopened or not now.get("project")
        if named.project_span and (is_open or [project.id for project in named.projects] == [draft.project_id]):
            used.append(span := self._located(text, named.project_span))
            if len(named.projects) > 1:
                labels = {p.id: f"{p.name} ({p.locality or p.city})" if p.city else p.name for p in named.projects}
                self._records.offer("project", span, labels)
            elif named.projects[0].id != draft.project_id:
                self._records.choose("project_id", named.projects[0].id)
        elif named.project_span:
            return []
        if named.location_span and not _leaves_the_side_open(named, text[slice(*named.location_span)]):
            used += self._place(named, self._located(text, named.location_span), may_replace)
        if draft.project_id and "project" not in draft.doubts:
            used += self._parts(named, text, may_replace)
        return used

    def typed(self, name: str, text: str, span: Span) -> None:
        """A name that the broker gave for this very field: the master's record if there is one, else as typed."""
        draft = self._draft
        before = (draft.project_id, draft.tower_id, draft.unit_id, dict(draft.master), set(draft.doubts))
        if phrase_key(text) == phrase_key(str(resolve(draft).get(name) or "")):
            return
        if name in ("project", "locality", "tower", "unit"):
            self.known(f"{name} {text}" if name in ("tower", "unit") else text, may_replace=True)
        found = before != (draft.project_id, draft.tower_id, draft.unit_id, draft.master, set(draft.doubts))
        if found and (name in draft.master or name in draft.doubts) and name not in draft.stated:
            return
        if name in ("project", "tower", "unit"):
            self._records.leave(name)
        if name in ("project", "locality", "city", "tower") and text.islower():
            text = text.title()
        state(draft, {name: said(canonical_city(text) if name == "city" else text, span)})

    def bare_unit(self) -> None:
        """ "1203" as the answer to "Which unit?", when the master has no such unit."""
        if "unit" in self._asked and "unit" in resolve(self._draft).missing and "unit" not in self._draft.doubts:
            for text, start, end in self._words.segments():
                if found := _BARE_UNIT.fullmatch(text):
                    span, wing = self._words.use(start, end), re.match(r"([A-Z])[- ]?(\d.*)", found[1].upper())
                    project_id = self._draft.project_id
                    towers = self._masters.search_towers(project_id, wing[1]) if wing and project_id else []
                    if wing and len(towers) == 1:
                        self._records.choose("tower_id", towers[0].id)
                    self.typed("unit", wing[2] if wing and towers else found[1].upper(), span)
                    return

    def building(self) -> None:
        """Takes "Sea View Heights" before its words can be read as a view and a height."""
        if resolve(self._draft).get("project") or "project" in self._draft.doubts or self._draft.action != "create":
            return
        for found in _TITLED.finditer(self._words.unread):
            tokens = list(_TOKEN.finditer(self._words.unread, *found.span()))
            kept = list(
                dropwhile(lambda token: phrase_key(token[0]) in fillers() or find_property_types(token[0]), tokens)
            )
            text = self._words.unread[kept[0].start() : found.end()] if kept else ""
            endings = [ending for ending in mentions(text, "names", "buildings") if ending.start]
            if endings and not mentions(text[: endings[-1].start], "names", "descriptive") and not find_cities(text):
                span = self._words.use(kept[0].start(), kept[0].start() + endings[-1].end)
                self.typed("project", span.text, span)
                return

    def unknown(self, leftover: str, is_opener: bool, has_values: bool) -> list[Span]:
        """Takes a project, locality or city from the words that nothing else explains, and gives the rest."""
        rest = []
        for span in self._pieces(leftover):
            if _STATE_CODE.fullmatch(span.text):
                continue
            values = self._as_name(span, is_opener, has_values) if self._draft.action == "create" else {}
            for name, held in values.items():
                self.typed(name, str(held.value), held.span or span)
            rest += [] if values else [span]
        return rest

    def _as_name(self, span: Span, is_opener: bool, has_values: bool) -> Values:
        now, original = resolve(self._draft), self._words.original
        clause_before = re.split(r"[,;.!?\n]", original[: span.start])[-1]
        clause_after = re.split(r"[,;.!?\n]", original[span.end :])[0].strip()
        led = any(m.end == len(clause_before.rstrip()) for m in mentions(clause_before, "names", "before"))
        led = led or any(m.start == 0 for m in mentions(clause_after, "names", "after"))
        is_talk = mentions(f"{clause_before} {span.text} {clause_after}", "names", "talk") and not (led and has_values)
        if "unit" in now.missing and "unit" in self._asked and re.fullmatch(r"\d{3,4}", span.text):
            return {"unit": said(span.text, span)}
        is_among_features = "features" in self._asked and span.start and span.text.islower() and not led
        if is_among_features and find_features(original) and not mentions(span.text, "names", "buildings"):
            return {}
        is_wordless = is_gibberish(span.text) or is_small_talk(span.text) or not any(map(str.isalpha, span.text))
        if is_talk or is_wordless or len(span.text.split()) > _LONGEST_NAME:
            return {}
        wanted = [name for name in ("locality", "city") if name in now.missing or name in self._draft.reopened]
        building = [m for m in mentions(span.text, "names", "buildings") if m.start]
        if building and (not now.get("project") or "project" in self._draft.reopened):
            end = span.start + building[-1].end
            values = {"project": said(original[span.start : end], self._words.span(span.start, end))}
            if (tail := original[end : span.end].strip()) and "locality" in wanted:
                values["locality"] = said(tail, self._words.span(span.end - len(tail), span.end))
            return values
        is_asked = bool({"locality", "city"} & set(self._asked))
        if wanted and (is_asked or (has_values and (led or is_opener))):
            is_city = "city" in wanted and (country_of(span.text) or "locality" not in wanted)
            if is_city and not is_asked and (now.get("locality") or span.text.islower()):
                return {}
            return {
                "city" if is_city else wanted[0]: said(
                    re.sub(r" [A-Z]{2}$", "", span.text) if is_city else span.text, span
                )
            }
        is_alone = not clause_before.strip() and not clause_after
        asks_project = "project" in self._draft.reopened or ("project" in self._asked and not now.get("project"))
        if asks_project and (led or (is_alone and span.text.istitle() and " " in span.text)):
            return {"project": said(span.text, span)}
        return {}

    def _pieces(self, leftover: str) -> Iterator[Span]:
        """The leftover's runs of words, cut at the words that no name holds."""
        text, position = self._words.unread, 0
        for run in leftover.split(", "):
            pattern = r"\W+".join(map(re.escape, run.split()))
            pattern = rf"(?<!\w){pattern}(?!\w)"
            found = re.compile(pattern).search(text, position) or re.search(pattern, text) if run.strip() else None
            if not found:
                continue
            position, piece = found.end(), None
            for token in _TOKEN.finditer(text, *found.span()):
                if set(phrase_key(token[0]).split()) <= fillers():
                    if piece:
                        yield self._words.span(*piece)
                    piece = None
                else:
                    piece = (piece[0] if piece else token.start(), token.start() + len(token[0].rstrip(".")))
            if piece:
                # The reader has another use for some last words of names, such as "heights".
                endings = mentions(text[piece[1] : piece[1] + 20], "names", "buildings")
                yield self._words.span(piece[0], piece[1] + next((m.end for m in endings if m.start == 1), 0))

    def _place(self, named: Named, span: Span, may_replace: bool) -> list[Span]:
        draft, now = self._draft, resolve(self._draft)
        first = named.locations[0]
        if not (first.locality or first.sub_region):
            if not now.get("city"):
                state(draft, {"city": said(first.city, span)})
            return [] if country_of(first.city) else [span]
        if draft.project_id or "project" in draft.doubts:
            return [span]
        if now.get("locality") and now.get("city") and not may_replace and "locality" not in draft.reopened:
            return []
        if len(named.locations) == 1:
            self._records.place(first)
        else:
            labels = {f"{place.name}|{place.city}": f"{place.name} ({place.city})" for place in named.locations}
            self._records.offer("locality", span, labels)
        return [span]

    def _parts(self, named: Named, text: str, may_replace: bool) -> list[Span]:
        draft, now = self._draft, resolve(self._draft)
        is_open = may_replace or bool({"unit", "tower"} & set(draft.reopened))
        used = []
        if named.units and (is_open or not now.get("unit")):
            digits = re.sub(r"^\D+", "", named.units[0].number)
            used += self._found(text, rf"{_PART_WORD}(?:\b[a-z]{{1,2}}[- ]?)??{re.escape(digits)}\b")
            if len(named.units) == 1:
                self._records.choose("unit_id", named.units[0].id)
            else:
                towers = {tower.id: tower.name for tower in named.towers}
                labels = {unit.id: f"{towers[unit.tower_id]} · {unit.number}" for unit in named.units}
                self._records.offer("unit", used[0] if used else self._located(text, (0, len(text))), labels)
        elif len(named.towers) == 1 and named.towers[0].id != draft.tower_id and (is_open or not now.get("tower")):
            number = draft.doubts["unit"].candidates[0].label.rpartition(" ")[2] if "unit" in draft.doubts else None
            number = number or now.get("unit")
            self._records.choose("tower_id", named.towers[0].id)
            same = self._masters.find_in(f"unit {number}", draft.project_id, draft.tower_id).units if number else []
            if same:
                self._records.choose("unit_id", same[0].id)
        if len(named.towers) == 1 and named.towers[0].id == draft.tower_id:
            own = re.escape(re.sub(_PART_WORD, "", named.towers[0].name, flags=re.IGNORECASE).strip())
            marked = rf"\b(?:tower|wing|block|haus|t)[ -]?{own}\b|\b{own}[ -]?(?:tower|wing|block)\b|^\W*{own}\W*$"
            used += self._found(text, marked if len(own) < _LONGEST_NAME - 1 else rf"{marked}|\b{own}\b")
        return used

    def _found(self, text: str, pattern: str) -> list[Span]:
        found = re.search(pattern, text, re.IGNORECASE)
        return [self._located(text, found.span())] if found else []

    def _located(self, text: str, at: tuple[int, int]) -> Span:
        """`text` is the unread message, or one listing's words out of it."""
        written = text[at[0] : at[1]]
        start = at[0] if self._words.original[at[0] : at[1]] == written else max(self._words.original.find(written), 0)
        return self._words.span(start, start + len(written))


def _leaves_the_side_open(named: Named, written: str) -> bool:
    return not named.projects and len(named.locations) == 1 and lacks_its_side(written, named.locations[0].name)


@cache
def fillers() -> frozenset[str]:
    return frozenset(phrase_key(data("cues")["names"]["fillers"]).split())
