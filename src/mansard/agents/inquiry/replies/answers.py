"""Answering one question about one listing: by lookup, then in the record's own words, or not at all."""

from dataclasses import dataclass, field, replace

from mansard.agents.inquiry.replies.facts import detail_sentence, feature_sentence, field_sentence, on_top_of_rent
from mansard.agents.inquiry.replies.results import Record, Results
from mansard.agents.inquiry.replies.voice import Voice
from mansard.domain.catalogue.vocabulary import feature_mentions, find_features, label, parent_of
from mansard.domain.inquiries import cues, excerpts
from mansard.domain.inquiries.rewording import with_thing_named
from mansard.domain.inquiries.topics import Question, read_question, speaks_of, special_terms, topic, topic_mentions
from mansard.domain.knowledge.passages import Passage
from mansard.domain.measurements.asking import read_plan_question
from mansard.language.glossary import concepts, read_terms
from mansard.language.money import find_money

_MOST_QUOTES = 2


@dataclass
class Answer:
    sentences: list[str] = field(default_factory=list)
    missing: bool = False

    def __add__(self, other: "Answer") -> "Answer":
        return Answer(self.sentences + other.sentences, self.missing or other.missing)


def policy_on_topic(results: Results, question: Question) -> list[Passage]:
    """A long question can hide its topic from the search, so the topic is searched for alone."""
    named = [
        question.text[cue.start : cue.end] for cue in topic_mentions(question.text) if topic(cue.name).get("policy")
    ]
    for term in special_terms(question.text)[:1]:
        return [p for p in results.knowledge(term) if term.casefold() in p.text.casefold()][:1]
    if not named or not question.rest:
        return []
    rest = " ".join(question.rest)
    found = [p for p in results.knowledge(named[0]) if 2 * excerpts.overlap(rest, p.text) > len(question.rest)]
    return excerpts.most_relevant([p for p in found if excerpts.gives(p.text, question.wants)], question.text, 1)


@dataclass
class Answerer:
    voice: Voice
    results: Results
    record: Record
    question: Question

    def answer(self) -> Answer:
        question, listing = self.question, self.record.listing
        if cues.has(question.text, "in_general") and (policies := self._found(policies=True)):
            return self._quote("policy", policies[:1]) + self._fields(*question.topics)
        if (meant := with_thing_named(question)) and not (named := replace(self, question=meant).answer()).missing:
            return named
        if measured := self._measured():
            return measured
        details = [
            detail_sentence(self.voice, listing, key) for key in excerpts.asked_details(question, listing.details)
        ]
        if details and not (question.topics and question.plain and self._fields(*question.topics).sentences):
            return Answer(details) + self._quote("adds", self._found(policies=False)[:1])
        if question.only_hinted and (described := excerpts.describing(self.record.passages, question)):
            return self._quote("listing", described[:_MOST_QUOTES])
        if question.plain:
            return self._lookups()
        answer = self._open_question()
        if answer.missing and question.antecedent:
            together = read_question(f"{question.antecedent} {question.text}")
            is_meant = not together.plain or not question.has_subject
            if is_meant and not (joint := replace(self, question=together).answer()).missing:
                return joint
        return answer

    def _measured(self) -> Answer | None:
        """From the floor plan. What it cannot tell goes to a colleague."""
        question, listing = self.question, self.record.listing
        text = f"{question.antecedent} {question.text}".strip() if question.vague else question.text
        if not self.record.has_plan or not read_plan_question(text):
            return None
        found = self.results.measured(listing.id, text, self.voice.language)
        if found is None:
            return None
        lead = self.voice.say(
            "quotes.plan", id=listing.id, reliability=self.voice.say(f"reliability.{found.reliability}")
        )
        answer = Answer([f"{lead}: {self.voice.say('quoted', text=found.text)} [{found.chunk_id}]"])
        answer += self._quote("adds", self._found(policies=False)[:1])
        return answer + Answer([self.voice.say("missing.plan")], missing=True) if found.verdict == "unknown" else answer

    def _lookups(self) -> Answer:
        return sum([*map(self._topic, self.question.topics), *map(self._feature, self.question.features)], Answer())

    def _fits(self, text: str) -> bool:
        """A passage on another field does not answer, however alike its words."""
        named = {found.name for found in topic_mentions(text)}
        asked = set(self.question.topics)
        strays = named and asked and not named & asked and not excerpts.covers(text, self.question.rest)
        return not strays and self._gives(text)

    def _gives(self, text: str) -> bool:
        return excerpts.gives(text, self.question.wants) and not excerpts.measures_another(text, self.question)

    def _topic(self, name: str) -> Answer:
        listing, passages = self.record.listing, self.record.passages
        own = excerpts.most_relevant(excerpts.on_topic(passages, name), self.question.text, _MOST_QUOTES)
        if name == "price" and listing.offer_type == "sale" and (let := self._rent_of_a_sale()):
            return self._quote("listing", let)
        if name == "pets" and listing.pets == "yes" and any(cues.has(passage.text, "limiting") for passage in own):
            # "Cats only" would contradict a plain "pets are allowed".
            return self._quote("listing", own)
        if sentence := field_sentence(self.voice, listing, name):
            return Answer([sentence]) + self._qualifiers(name, own)
        if name == "total_rent":
            return self._rent_in_parts()
        if standing := excerpts.most_relevant(excerpts.standing_in(passages, name), self.question.text, _MOST_QUOTES):
            return self._quote("listing", standing)
        if related := self._related(name):
            return related
        valued = [passage for passage in self._found() if excerpts.gives(passage.text, topic(name).get("value"))]
        if valued and listing.offer_type == "sale" and cues.has(self.question.text, "purchase_costs"):
            return self._quote("policy" if valued[0].is_policy else "listing", valued[:1])
        found = [passage for passage in valued if speaks_of(passage.text, name)]
        missing = Answer([self.voice.say("missing.topic", id=listing.id, what=self.voice.say(f"topics.{name}"))], True)
        if found and found[0].is_policy and (role := topic(name).get("policy")):
            return Answer(missing.sentences, role != "answers") + self._quote("policy", found[:1])
        return missing

    def _rent_of_a_sale(self) -> list[Passage]:
        """What a sitting tenant pays, if it is the rent that was asked for."""
        is_asked = cues.has(self.question.text, "rent")
        stating = (p for p in self.record.passages if "rent" in concepts(p.text) and find_money(p.text))
        return list(stating)[:1] if is_asked else []

    def _qualifiers(self, name: str, own: list[Passage]) -> Answer:
        listing = self.record.listing
        if name == "price":
            limiting = [p for p in own if cues.has(p.text, "limits_a_price") and not listing.advertised]
            quoted = limiting[:1] or self._price_limits()
            if cues.has(self.question.text, "part_of"):
                quoted += [p for p in own if cues.has(p.text, "part_of") and p not in quoted]
            return Answer(on_top_of_rent(self.voice, listing)) + self._quote("adds", quoted)
        if name == "pets" and listing.pets != "yes" and cues.has(self.question.text, "assistance_animal"):
            return self._quote("policy", self._found(policies=True)[:1])
        return self._quote("adds", own) if topic(name).get("qualified") else Answer()

    def _related(self, name: str) -> Answer | None:
        """What another field says where markets record the same thing differently."""
        listing = self.record.listing
        other = topic(name).get("otherwise")
        if other and (sentence := field_sentence(self.voice, listing, other)):
            return Answer([sentence])
        entries = [entry for entry in listing.features if speaks_of(entry, name)]
        asks_for_bills = name == "heating_cost" or cues.has(self.question.text, "bills")
        bills = excerpts.on_bills(self.record.passages)[:1] if asks_for_bills else []
        if entries and excerpts.gives(entries[0], topic(name).get("value")):
            tag = self.voice.fact("features.other", listing.id, "features", what=entries[0])
            return Answer([tag]) + self._quote("adds", bills)
        if name == "available_from" and cues.has(self.question.text, "still"):
            return Answer([self.voice.fact("fields.still_listed", listing.id, "status")])
        # What the rent covers need not be the heating.
        is_told = bills and (name != "heating_cost" or cues.has(bills[0].text, "bills"))
        return self._quote("listing", bills) if is_told else None

    def _rent_in_parts(self) -> Answer:
        passages = self.record.passages
        own = [*excerpts.standing_in(passages, "total_rent"), *excerpts.standing_in(passages, "heating_cost")]
        own += [p for p in excerpts.standing_in(passages, "service_charge") if p not in own]
        own += [p for p in excerpts.on_topic(passages, "price") if cues.has(p.text, "limits_a_price") and p not in own]
        parts = self._fields("price", "service_charge", "heating_cost") + self._quote("adds", own[:_MOST_QUOTES])
        stated = excerpts.standing_in(passages, "total_rent")
        return parts if stated else parts + Answer([self.voice.say("no_total")])

    def _feature(self, name: str) -> Answer:
        listing = self.record.listing
        own = excerpts.on_feature(self.record.passages, name)[:_MOST_QUOTES]
        if sentence := feature_sentence(self.voice, listing, name):
            return Answer([sentence]) + self._quote("adds", own)
        if own := own or self._found(policies=False)[:1]:
            return self._quote("listing", own)
        if (parent := parent_of(name)) and self._lacks(parent):
            return self._feature(parent)
        what = label(name, self.voice.language)
        return Answer([self.voice.say("missing.feature", id=listing.id, what=what)], missing=True)

    def _open_question(self) -> Answer:
        question, listing = self.question, self.record.listing
        own = self._own_sentences()
        found = [passage for passage in self._found() if self._fits(passage.text)]
        best = [p for p in found if p.text in {passage.text for passage in own}] or own or found
        if not own and not question.goes_further and (question.topics or question.features):
            # The words left over were chatter, unless the search makes something of them.
            return self._lookups() + self._quote("adds", [p for p in found if not p.is_policy][:1])
        if best and not best[0].is_policy:
            lookups = self._lookups() if "pets" in question.topics and not question.goes_further else Answer()
            return lookups + self._quote("listing", best[: _MOST_QUOTES if own else 1])
        if best := best or policy_on_topic(self.results, question):
            return self._known() + self._quote("policy", best[:1])
        entries = [entry for entry in listing.features if excerpts.covers(entry, question.rest)]
        if entries and question.rest and not question.features and excerpts.gives(entries[0], question.wants):
            return Answer([self.voice.fact("features.other", listing.id, "features", what=entries[0])])
        known = self._known()
        if any(map(self._lacks, question.features)):
            # Nothing more can be asked of a lift that is not there.
            return known
        if not known.sentences:
            on_subject = excerpts.on_subject(self.record.passages, question)
            known = self._quote("listing", on_subject)
            if known.sentences and excerpts.settles(on_subject[0].text, question):
                return known
        key = "missing.beyond" if known.sentences else "missing.answer"
        return known + Answer([self.voice.say(key, id=listing.id)], missing=True)

    def _lacks(self, feature: str) -> bool:
        denied = (found.name for p in self.record.passages for found in feature_mentions(p.text) if found.denied)
        return feature in (*find_features("\n".join(self.record.listing.lacks)), *denied)

    def _own_sentences(self) -> list[Passage]:
        """The sentences that hold every word of the question, and the kind of value that it asks for."""
        question, passages = self.question, self.record.passages
        for name in question.features:
            passages = excerpts.on_feature(passages, name)
        for name in question.topics:
            passages = excerpts.on_topic(passages, name)
        fitting = [p for p in passages if excerpts.covers(p.text, question.rest) and self._gives(p.text)]
        # One word in common may be chance, so that is left to the search to judge.
        several = len(read_terms(" ".join(question.rest))) > 1
        is_pointed = (
            question.topics or question.features or question.wants or several or cues.has(question.text, "part_of")
        )
        return fitting if is_pointed and not question.vague else []

    def _known(self) -> Answer:
        """What the record does hold on the subject of a question that it cannot fully answer."""
        listing, passages = self.record.listing, self.record.passages
        known = self._fields(*self.question.topics)
        if "price" in self.question.topics:
            known += self._quote("adds", self._price_limits())
        for name in self.question.features:
            own = excerpts.on_feature(passages, name)[:1]
            sentence = None if own else feature_sentence(self.voice, listing, name)
            known += Answer([sentence.removeprefix(self.voice.say("yes_prefix"))] if sentence else [])
            known += self._quote("listing", own)
        return known

    def _fields(self, *names: str) -> Answer:
        sentences = (field_sentence(self.voice, self.record.listing, name) for name in names)
        return Answer([sentence for sentence in sentences if sentence])

    def _price_limits(self) -> list[Passage]:
        return excerpts.limiting_price(self.record.passages, self.record.listing.price)

    def _found(self, *, policies: bool | None = None) -> list[Passage]:
        found = self.results.knowledge(self.question.text, self.record.listing.id)
        return [passage for passage in found if policies in (None, passage.is_policy)]

    def _quote(self, lead: str, passages: list[Passage]) -> Answer:
        quote = self.voice.quote(lead, passages, self.question.text, id=self.record.listing.id) if passages else None
        return Answer([quote] if quote else [])
