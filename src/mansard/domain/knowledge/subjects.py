"""Whether a statement is about what was asked. The models take one thing for another, and no weight is enough."""

from mansard.domain.knowledge.entries import Statement
from mansard.domain.knowledge.phrasing import Asked
from mansard.domain.knowledge.questions import Reading
from mansard.domain.knowledge.signals import Match, match, states
from mansard.language.glossary import load_glossary

# What is done to a thing, and by whom. A roof and a window may both have been renewed.
_NO_SUBJECTS = frozenset({"renovate", "build", "extend", "stay", "take_over", "previous", "tenanted", "party"})
_COST = "cost"


def names_the_things(reading: Reading, statement: Statement) -> bool:
    """Whether it names each thing asked about, and not just one that settles it: the balcony, not a terrace."""
    return all(match(term, statement.whole, None) is Match.STATED for term in reading if term.role == "thing")


def adds_nothing(reading: Reading, statement: Statement) -> bool:
    """Whether the sentence before it has all that was asked: "The house is listed. It is leasehold."."""
    asked = [term for term in reading if term.role != "light"]
    is_said = bool(asked) and all(match(term, statement.around, None) is Match.STATED for term in asked)
    return is_said and all(match(term, statement.own, None) is Match.MISSING for term in asked)


def names_only_siblings(reading: Reading, statement: Statement) -> bool:
    """Whether it has none of the things asked about, but another of their kind: a bus stop for a tram stop."""
    things = [term for term in reading if term.role == "thing" and _is_subject(term) and term.part != "circumstance"]
    siblings = (load_glossary().siblings(key) for term in things for key in term.keys)
    lacks_all = not any(states(term, statement) for term in things)
    return lacks_all and any(not others.isdisjoint(statement.whole.implied) for others in siblings)


def prices_something_else(reading: Reading, statement: Statement) -> bool:
    """Whether the cost of something is asked that it does not name: the commission is no notary's fee."""
    priced = (term for term in reading if term.role == "term" and term.part in ("topic", "sought"))
    is_absent = (match(term, statement.whole, statement.around).value <= Match.RELATED.value for term in priced)
    return any(term.keys == {_COST} for term in reading) and any(is_absent)


def lacks_every_subject(reading: Reading, statement: Statement) -> bool:
    """True of "the roof was renewed in 2018", asked when the windows were."""
    matches = {match(term, statement.whole, None) for term in reading if _is_subject(term)}
    return matches == {Match.MISSING}


def _is_subject(term: Asked) -> bool:
    return term.role in ("thing", "term") and _NO_SUBJECTS.isdisjoint(load_glossary().with_broader(term.keys))
