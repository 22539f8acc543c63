"""What to ask next, in one group, with the choices that answer each question."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import JsonValue

from mansard.domain import masters as master_data
from mansard.domain.catalogue.vocabulary import canonical_feature
from mansard.domain.drafts.counting import count_features
from mansard.domain.drafts.draft import Doubt, Draft
from mansard.domain.drafts.phrasing import Phrasing, capital
from mansard.domain.drafts.prices import readings
from mansard.domain.drafts.schema import choices_of, in_order, kinds, rules
from mansard.domain.drafts.values import Resolved, as_json
from mansard.domain.drafts.views import Option, Question
from mansard.domain.masters import Masters
from mansard.language.data import load_yaml

_MOST_CHIPS = 12
_MOST_PLACES = 6
_WEEKS_PER_MONTH = 52 / 12
_BASICS = ("family", "offer_type", "locality", "city", "price", "rate")
_AVAILABILITY = ("immediately", "within a month", "within three months", "under construction")


@dataclass(frozen=True)
class Choice:
    label: str
    text: str
    field: str
    value: JsonValue
    """None for "Other". For a field that ends in `_id`, a master record's id."""


@dataclass(frozen=True)
class Ask:
    field: str
    prompt: str
    choices: list[Choice]
    is_needed: bool

    def shown(self, now: Resolved) -> Question:
        options = [Option(label=choice.label, text=choice.text) for choice in self.choices]
        if self.field != "features":
            return Question(field=self.field, prompt=self.prompt, options=options)
        picked = [choice.text for choice in self.choices if choice.value in (now.get("features") or ())]
        repeats = len(picked) - count_features(now.get("features") or ())
        least = now.schema.least_features + repeats if now.schema.least_features else 0
        return Question(field=self.field, prompt=self.prompt, options=options, at_least=least, selected=picked)


class Questions:
    def __init__(self, masters: Masters, draft: Draft, words: Phrasing) -> None:
        self._masters = masters
        self._draft = draft
        self._words = words
        self._now = words.draft

    def next(self) -> list[Ask]:
        return [self._ask(name) for name in self._fields()]

    def _fields(self) -> list[str]:
        missing, draft = self._now.missing, self._draft
        if not missing or draft.reopened:
            return in_order(set(missing) & set(draft.reopened)) or missing
        names = in_order([*missing, *self._now.offered])
        nowhere = "locality" in missing and "city" in missing
        if "family" in missing or "offer_type" in missing:
            names = [name for name in missing if name in _BASICS or name in draft.doubts]
        if "unit" in missing or "project" in draft.doubts or (nowhere and self._masters.names(1)):
            names = [name for name in names if name not in rules("known_from_unit") or name in draft.doubts]
        if "project" in draft.doubts:
            return [name for name in names if name not in ("locality", "city", "currency", "tenure")]
        hidden = {"city", "project"} if nowhere else set()
        hidden |= {"currency"} if "city" in missing else set()
        hidden |= {"area_basis"} if "area_m2" in missing else set()
        hidden |= {"total_floors"} if "floor" in names else set()
        if "unit" in names and not self._now.get("tower") and not self._units():
            names.insert(names.index("unit"), "tower")
        rooms = self._now.market.rooms_field
        return [rooms if name == "bedrooms" else name for name in names if name not in hidden]

    def _ask(self, name: str) -> Ask:
        now, words = self._now, self._words
        if (doubt := self._draft.doubts.get(name)) and name not in self._draft.reopened:
            keys = (f"doubts.{name}", f"doubts.{doubt.kind}", "doubts.meaning")
            prompt = words.first(*keys, label=words.label(name), said=doubt.span.text)
            return Ask(name, str(prompt), self._readings(name, doubt), True)
        variants = {
            "locality": "anywhere" if "city" in now.missing else "",
            "unit": "" if now.get("tower") or name != "unit" or not self._units() else "and_tower",
            "floor": "of" if "total_floors" in now.missing else "",
            "features": ("more" if now.get("features") else "least") if now.schema.least_features else "",
            "area_m2": "land" if now.get("family") == "land" else now.market.area_unit,
            "price": now.get("offer_type"),
        }
        least = now.schema.least_features
        keys = (f"ask.{name}_{variants.get(name)}", f"ask.{name}", "ask.any")
        more = least - count_features(now.get("features") or ())
        prompt = words.first(*keys, label=words.label(name), least=least, more=more)
        return Ask(name, str(prompt), self._choices(name), name not in now.offered)

    def _readings(self, name: str, doubt: Doubt) -> list[Choice]:
        words = self._words
        found = [(candidate.label, candidate.value) for candidate in doubt.candidates]
        if name == "price" and doubt.kind == "magnitude":
            found = [(words.money(value), as_json(value)) for value in readings(doubt, self._draft, self._now)]
        elif kinds().get(name) == "choice":
            found = [(capital(words.value(name, value)), value) for _, value in found]
        target = f"{name}_id" if doubt.kind == "record" else name
        chips = [self._named(name, label, value, target) for label, value in found]
        return [*chips, self._named(name, words.say("values.other"), None)]

    def _choices(self, name: str) -> list[Choice]:
        now, words, masters = self._now, self._words, self._masters
        if name == "features":
            return [Choice(text := capital(words.feature(own)), text, name, own) for own in self._features()]
        if name == "tower" and self._draft.project_id:
            towers = masters.search_towers(self._draft.project_id, unit_type=now.get("family"))
            return [Choice(tower.name, tower.name, "tower_id", tower.id) for tower in towers[:_MOST_CHIPS]]
        if name == "unit":
            return [self._named(name, label, unit_id, "unit_id") for label, unit_id in self._units()]
        if name == "project" and (place := now.get("locality")):
            near = [p for p in masters.search_projects(place, limit=_MOST_PLACES) if p.locality == place]
            near = [project for project in near if project.family in (None, now.get("family"))]
            return [Choice(project.name, project.name, "project_id", project.id) for project in near]
        if name == "deposit":
            spans = [(words.say("values.weeks", count=n), n / _WEEKS_PER_MONTH) for n in now.market.deposit_weeks]
            spans += [
                (words.say("values.months" if n > 1 else "values.month", count=n), n) for n in now.market.deposit_months
            ]
            chips = [self._named(name, label, months, "deposit_months") for label, months in spans]
            return [*chips, Choice(text := words.say("values.no_deposit"), text, name, 0)]
        if name in rules("counts"):
            return [self._named(name, words.value(name, count), count) for count in rules("counts")[name]]
        own = {"subtype": now.schema.subtypes, "availability": _AVAILABILITY, **now.market.choices}
        return [Choice(text := capital(words.value(name, v)), text, name, v) for v in own.get(name) or choices_of(name)]

    def _named(self, name: str, label: str, value: JsonValue, target: str | None = None) -> Choice:
        return Choice(label, f"{self._words.label(name)}: {label}", target or name, value)

    def _units(self) -> list[tuple[str, str]]:
        """The units that fit what the broker has said, if they are few enough to tap."""
        draft, now = self._draft, self._now
        if not draft.project_id:
            return []
        fits = {"unit_type": now.get("family"), "bedrooms": now.get("bedrooms"), "floor": now.get("floor")}
        units = self._masters.search_units(draft.project_id, draft.tower_id, **fits, limit=_MOST_CHIPS + 1)
        if len(units) > _MOST_CHIPS:
            return []
        towers = {} if draft.tower_id else {t.id: t.name for t in self._masters.search_towers(draft.project_id)}
        units.sort(key=lambda unit: towers.get(unit.tower_id, ""))
        return [(f"{towers[u.tower_id]} · {u.number}" if towers else u.number, u.id) for u in units]

    def _features(self) -> list[str]:
        family = self._now.get("family") or "home"
        listed = self._masters.reference_lists(family)["key_features"]
        shipped = load_yaml(Path(master_data.__file__).with_name("lists.yaml"))["key_features"]["home"]
        names = [canonical_feature(name) or name for name in listed]
        if listed == shipped and self._now.market.features:
            names = self._now.market.features
        return list(dict.fromkeys([*names, *(self._now.get("features") or ())]))
