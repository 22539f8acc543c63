"""One line in answer to a broker's question, from the draft or from the project's record."""

from mansard.agents.intake.results import Results
from mansard.agents.intake.tools.masters import ProjectDetails
from mansard.agents.intake.wording import WORDING
from mansard.domain.catalogue.vocabulary import find_features, find_property_types
from mansard.domain.drafts.acts import has_cue, topics
from mansard.domain.drafts.draft import Draft, Value
from mansard.domain.drafts.phrasing import Phrasing
from mansard.domain.drafts.prices import range_text
from mansard.domain.drafts.values import resolve

_SETTING = ("project", "tower", "unit", "locality", "city")


def answer(question: str, results: Results) -> str:
    language, fields = results.language, results.report.draft.fields if results.report else {}
    # In "what is the rent range in this project", the project is only where.
    asked = sorted((topic.name for topic in topics(question)), key=lambda name: (name in _SETTING, name != "range"))
    if find_features(question) and "lifts" not in asked:
        asked.insert(0, "amenities")
    for name in asked[:1]:
        if name in fields:
            return WORDING.say(language, "facts.value", label=fields[name].label, text=fields[name].text)
        if results.project and (fact := _project_fact(name, results.project, language)):
            return WORDING.say(language, "facts.of_project", project=results.project.project.name, text=fact)
        if has_cue(question, "mean") and WORDING.has("en", f"explain.{name}"):
            return WORDING.say(language, f"explain.{name}")
    return WORDING.say(language, "unknown" if asked or find_property_types(question) else "deflect")


def _project_fact(name: str, details: ProjectDetails, language: str) -> str | None:
    project = details.project
    if name in ("range", "price"):
        place = {"country": project.country, "currency": project.currency}
        known = {key: Value(value=value, source="master", record=project.id) for key, value in place.items() if value}
        words = Phrasing(resolve(Draft(master=known)), language)
        spans = {"sale": (project.sale_min, project.sale_max), "rent": (project.rent_min, project.rent_max)}
        return ", ".join(
            WORDING.say(language, f"facts.{offer}", range=range_text((float(low or 0), float(high or 0)), words))
            for offer, (low, high) in spans.items()
            if low or high
        )
    value = {
        "towers": WORDING.join(language, (tower.name for tower in details.towers)),
        "tower": WORDING.join(language, (tower.name for tower in details.towers)),
        "amenities": ", ".join(project.amenities),
        "total_floors": max((tower.total_floors or 0 for tower in details.towers), default=0),
        "address": ", ".join(filter(None, (project.address, project.locality, project.city))),
    }.get(name, getattr(project, name, None))
    if not value:
        return None
    return WORDING.say(language, f"facts.{name}", value=value) if WORDING.has("en", f"facts.{name}") else str(value)
