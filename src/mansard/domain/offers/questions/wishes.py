"""The words of a question that name a place or a feature. What they mean depends on what the offers say."""

from collections.abc import Iterator, Sequence

from mansard.domain.catalogue import vocabulary
from mansard.domain.offers import terms
from mansard.domain.offers.conditions import Conditions
from mansard.domain.offers.offer import MarketOffer
from mansard.domain.offers.questions.chatter import is_condition, languages_and_countries
from mansard.domain.offers.questions.marks import is_negated
from mansard.domain.offers.questions.question import Question
from mansard.domain.offers.questions.tokens import Tokens
from mansard.language.text import fold

_TERM_KINDS = ("word", "concept", "quote", "unsupported")
_MARKERS = ("in", "near", "with", "mention")
_REQUESTS = ("ask", "sort", "top", "list", "compare", "topic", "unit", "per_m2", "by", "min", "max", "offer")
_LONGEST_TERM = 100


class WishReader:
    def __init__(self, tokens: Tokens, question: Question, offers: Sequence[MarketOffer], standing: Conditions) -> None:
        self._tokens = tokens
        self._question = question
        self._standing = standing
        self._texts = [offer.text for offer in offers]
        self._places = [offer.location or "" for offer in offers]
        self._marker = ""
        self._absent: list[tuple[str, str]] = []
        self._unapplied: list[tuple[int, int]] = []

    def read(self) -> None:
        for first, last in self._runs():
            self._read_term(first, last)
        question = self._question
        # Alone, a feature that no card mentions has no matches. Beside other conditions it would only hide theirs.
        alone = not set(question.conditions) - {"property_type", "offer_type", "locality"}
        for term, said in self._absent:
            question.unmentioned.append(term)
            if alone:
                question.add("keywords", term)
            else:
                question.unapplied.append(said)
        tokens = self._tokens
        understood = question.conditions or question.currency or question.view.top or tokens.has(*_REQUESTS)
        question.unapplied += [
            tokens.quote(*span) for span in self._unapplied if not understood or is_condition(tokens, *span)
        ]

    def _runs(self) -> Iterator[tuple[int, int]]:
        """Neighbouring words stay together as far as they name one thing: "Prenzlauer Berg", but not "sunny Mitte"."""
        tokens = self._tokens
        for first in tokens.unused(*_TERM_KINDS):
            last = first
            while tokens[last].kind in ("word", "unsupported"):
                following = last + 1 + (tokens[last + 1].text == "-")
                if tokens[following].kind not in ("word", "unsupported") or tokens[following].used:
                    break
                joined = tokens.quote(first, following)
                known = self._is_known(tokens.quote(first, last)) or self._is_known(tokens[following].text)
                if known and not self._is_known(joined):
                    break
                last = following
            tokens.use(*range(first, last + 1))
            yield first, last

    def _is_known(self, term: str) -> bool:
        return bool(terms.city_of(term) or terms.matching(term, self._texts))

    def _read_term(self, first: int, last: int) -> None:
        tokens, question = self._tokens, self._question
        token = tokens[first]
        term = token.text if token.kind == "quote" else tokens.quote(first, last)[:_LONGEST_TERM]
        if token.kind == "concept" and terms.concept_of(term) != token.detail:
            term = vocabulary.label(token.detail, "en")
        lead = tokens.seek(first, -1, ("filler", "topic"))
        listed = tokens[lead].kind in ("and", "or") or tokens[lead].text in (",", "/")
        if not (listed and tokens[lead - 1].kind in _TERM_KINDS):
            self._marker = tokens[lead].kind if tokens[lead].kind in _MARKERS else ""
        if tokens[tokens.seek(last, 1)].kind == "title":
            self._marker = "mention"
        start = lead if tokens[lead].kind in _MARKERS else first
        found = terms.matching(term, self._texts)

        if token.detail == "apartment" and token.kind == "concept" and tokens[lead].kind != "not":
            question.add("property_type", "apartment")
        elif not term or (token.kind == "unsupported" and not (found and self._marker != "in")):
            self._leave(tokens.seek(start, -1) if tokens[tokens.seek(start, -1)].kind == "not" else start, last)
        elif is_negated(tokens, first, last):
            known = found or token.kind != "word" or terms.city_of(term) or term[0].isupper()
            tokens[last].detail = "negated"
            question.add("exclude", term) if known else self._leave(start, last)
        elif token.kind == "quote" and found and "text_contains" not in question.conditions and not tokens.has("or"):
            literal = any(term.casefold() in text.casefold() for text in self._texts)
            question.conditions.update({"text_contains": term}) if literal else self._keyword(term, lead)
        elif token.kind == "quote" or self._marker == "mention":
            question.unmentioned += [] if found else [term]
            self._keyword(term, lead)
        elif token.kind == "concept" and not (terms.matching(term, self._places) and self._marker != "with"):
            self._read_concept(term, token.detail, bool(found), lead, (start, last))
        else:
            self._read_words(term, bool(found), lead, (start, last))

    def _read_concept(self, term: str, name: str, found: bool, lead: int, span: tuple[int, int]) -> None:
        if vocabulary.family_of(name) and self._marker != "in":
            self._question.add("property_type", name)
        elif found or (self._tokens[lead].kind == "or" and self._question.conditions.get("keywords")):
            self._keyword(term, lead)
        elif name in vocabulary.feature_names():
            self._absent.append((term, self._tokens.quote(*span)))
        else:
            self._leave(*span)

    def _read_words(self, term: str, found: bool, lead: int, span: tuple[int, int]) -> None:
        tokens, question = self._tokens, self._question
        describes = tokens[span[1] + 1].kind in ("concept", "unit", "studio") or tokens[lead].kind in (
            "only",
            "instead",
        )
        if terms.city_of(term) or terms.matching(term, self._places) or (found and self._marker in ("in", "near")):
            for place in self._standing.locality if tokens.has("also") else []:
                question.add("locality", place)
            question.add("locality", term)
        elif found and (self._marker or describes or tokens.has("only", "compare") or term[0].isupper()):
            question.add("locality", term) if tokens.has("compare") else self._keyword(term, lead)
        elif fold(term) in languages_and_countries():
            return
        elif self._marker == "in" and term[0].isupper() and len(term.split()) < 3 and tokens[lead].text != "am":
            question.unmentioned.append(term)
            question.add("locality", term)
        elif self._marker == "with" and " " not in term and tokens[span[1] + 1].kind in ("edge", "stop", "and"):
            self._absent.append((term, tokens.quote(*span)))
        elif len(term) > 2:
            self._leave(*span)

    def _keyword(self, term: str, lead: int) -> None:
        keywords = self._question.conditions.get("keywords")
        either = "or" in (self._tokens[lead].kind, self._tokens[lead - 1].kind)
        if keywords and either and len(keywords[-1]) + len(term) < _LONGEST_TERM:
            keywords[-1] += f"|{term}"
        else:
            self._question.add("keywords", term)

    def _leave(self, first: int, last: int) -> None:
        """Note words as not applied, as one phrase with those just before them."""
        if (
            self._unapplied
            and self._tokens.seek(self._unapplied[-1][1], 1, ("filler", "to", "all", *_MARKERS)) >= first
        ):
            first = self._unapplied.pop()[0]
        self._unapplied.append((first, last))
