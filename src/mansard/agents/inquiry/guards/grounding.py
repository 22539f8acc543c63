"""Each figure of a reply must equal a value of its kind in the source that it cites."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from mansard.agents.inquiry.guards import phrases
from mansard.agents.inquiry.guards.claims import Claim
from mansard.agents.inquiry.guards.evidence import Evidence, Source
from mansard.agents.inquiry.guards.figures import Figure, figures_in
from mansard.language.detect import detect_language

# Below this, a number with no unit is a count, a floor or a time of day, and could not pass for a price.
_SMALL = 100
_CODE = re.compile(r"\S+@\S+|\b[^\W\d_]+(?:[-_/]?\d+)+\w*")
_LONG_NUMBER = re.compile(r"\+?\d[\d ()/_-]{4,}\d")


def ungrounded_figures(claims: Sequence[Claim], evidence: Evidence, inquirer_said: Sequence[str]) -> Iterator[str]:
    language = detect_language(" ".join(claim.text for claim in claims))
    codes = {code for said in inquirer_said for code in _CODE.findall(said) if not figures_in(code)}
    codes |= {number for said in inquirer_said for number in _LONG_NUMBER.findall(said) if not number.isdigit()}
    names = sorted(evidence.names | codes, key=len, reverse=True)
    theirs = [figure for said in inquirer_said for figure in figures_in(_without(names, said))]
    for claim in claims:
        text = _without(names, claim.text)
        sources = _about(claim, evidence)
        currency = next((source.currency for source in sources if source.currency), None)
        for figure in figures_in(text, language, currency):
            if _is_cited(figure, text, sources) or _is_echo(figure, text, theirs, evidence):
                continue
            if not _is_harmless(figure, sources, theirs, evidence):
                yield (
                    f'The {figure.kind} "{text[figure.start : figure.end]}" is not in the source that its sentence '
                    "cites. Cite the source that states it, or leave it out."
                )


def _without(names: Iterable[str], text: str) -> str:
    for name in names:
        if name.casefold() in text.casefold():
            # An id of digits alone is still a price or an area when it is written as one.
            unit = r"(?<![€£$₹])(?<![€£$₹] )" if name.isdigit() else ""
            after = r"(?![.,]\d| ?(?:[€£$₹%]|m²|sq|eur|gbp|usd|inr|pound))" if name.isdigit() else ""
            text = re.sub(rf"{unit}(?<!\w){re.escape(name)}(?!\w){after}", "§", text, flags=re.IGNORECASE)
    return text


def _about(claim: Claim, evidence: Evidence) -> list[Source]:
    """The cited sources, less those of other listings than the sentence names."""
    named = {name for name in evidence.listing_ids if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", claim.text)}
    return [source for source in evidence.cited(claim.cites) if not named or source.listing_id in (None, *named)]


def _is_cited(figure: Figure, text: str, sources: Sequence[Source]) -> bool:
    labelled = phrases.groups("labels")
    # A later clause with a figure of its own names that one.
    own, *later = phrases.clauses("§" + text[figure.end :])
    around = ", ".join([text[: figure.end] + own, *(clause for clause in later if not figures_in(clause))])
    named = {name for name in labelled if phrases.find(around, "labels", name)}
    return any(
        any(figure.agrees_with(known) for known in source.figures)
        for source in sources
        if not (named and source.name in labelled and source.name not in named)
    )


def _is_echo(figure: Figure, text: str, theirs: Sequence[Figure], evidence: Evidence) -> bool:
    """Whether it repeats the inquirer's wish or the search that was run, and claims nothing of a listing."""
    before = text[: figure.start]
    clause = "".join(phrases.clauses(before + "§")[-1:] + phrases.clauses("§" + text[figure.end :])[:1])
    is_theirs = any(_repeats(figure, wish) for wish in theirs)
    if is_theirs and phrases.find(before, "denied"):
        return True
    if is_theirs and phrases.find(clause, "wish") and not _asserts_of_listing(before):
        return True
    was_searched = any(_repeats(figure, criterion) for criterion in evidence.searched_for)
    is_bound = phrases.find(clause, "bound") or figure.kind in ("number", "date")
    return bool(was_searched and is_bound and phrases.find(text, "search") and not phrases.find(before, "asserted"))


def _asserts_of_listing(before: str) -> bool:
    """True of "the rent is", not of "your budget is"."""
    asserted = phrases.find(before, "asserted")
    if not asserted:
        return False
    subject = asserted.string[: asserted.start()].rstrip()
    wish = phrases.find(" ".join(subject.split()[-3:]), "wish")
    return not (wish and subject.endswith(wish[0]))


def _repeats(figure: Figure, wish: Figure) -> bool:
    if isinstance(figure.value, tuple) and isinstance(wish.value, tuple):
        return all(None in pair or pair[0] == pair[1] for pair in zip(figure.value, wish.value, strict=True))
    # People leave out the unit: "under 2000".
    return figure.agrees_with(replace(wish, kind=figure.kind) if wish.kind == "number" else wish)


def _is_harmless(figure: Figure, sources: Sequence[Source], theirs: Sequence[Figure], evidence: Evidence) -> bool:
    """A count of results, or a small number that does not contradict the field it cites."""
    if figure.kind != "number" or not isinstance(figure.value, Decimal):
        return False
    if sources and all(source.typed and source.typed[0].kind == "number" for source in sources):
        return False
    if figure.value in evidence.counts:
        return True
    listings = {source.listing_id for source in sources}
    nearby = [
        known for source in evidence.sources.values() if source.listing_id in listings for known in source.figures
    ]
    return figure.value < _SMALL and (not sources or any(figure.agrees_with(known) for known in [*nearby, *theirs]))
