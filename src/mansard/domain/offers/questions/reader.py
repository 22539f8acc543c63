"""Reads a question in steps, each of which uses up the tokens that it understands."""

from collections.abc import Sequence
from decimal import Decimal

from mansard.domain.catalogue.vocabulary import family_of
from mansard.domain.offers import terms
from mansard.domain.offers.conditions import MAX_TERMS, TOPICS, Conditions
from mansard.domain.offers.offer import MarketOffer, PageOffers
from mansard.domain.offers.pool import pooled
from mansard.domain.offers.questions.chatter import drop_asides
from mansard.domain.offers.questions.figures import read_figures
from mansard.domain.offers.questions.marks import is_negated
from mansard.domain.offers.questions.question import Question
from mansard.domain.offers.questions.removals import read_removals
from mansard.domain.offers.questions.tokens import Tokens
from mansard.domain.offers.questions.views import read_view
from mansard.domain.offers.questions.wishes import WishReader
from mansard.domain.offers.reading import MAX_LIMIT, MAX_PAGES
from mansard.domain.offers.statistics import stats_by_kind
from mansard.language.detect import detect_language
from mansard.language.text import words

LANGUAGES = ("en", "de", "ru")


def language_of(questions: Sequence[str]) -> str:
    """Of the last question, or of the one before when its few words could be any language's."""
    language = "en"
    for text in questions:
        tokens = Tokens(text, lambda word: True)
        votes = tokens.votes().most_common(2)
        clear = votes and (len(votes) == 1 or votes[0][1] > votes[1][1] + 1)
        detected = detect_language(tokens.text, LANGUAGES, votes[0][0] if votes else language)
        # English vocabulary is borrowed everywhere, so one word of it decides nothing.
        language = votes[0][0] if clear and (votes[0][0] != "en" or votes[0][1] > 1) else detected
    return language


def read_question(text: str, pages: Sequence[PageOffers] = (), standing: Conditions | None = None) -> Question:
    """`pages` decide which words are places and features; `standing` is the filter that a follow-up changes."""
    offers, standing = pooled(pages), standing or Conditions()
    known = {word for offer in offers for word in words(offer.text)}
    currencies = {offer.currency for offer in offers if offer.currency}
    tokens = Tokens(text, known.__contains__, currencies.pop() if len(currencies) == 1 else None)
    question = Question()
    _read_own_stock(tokens, question)
    drop_asides(tokens)
    read_removals(tokens, question, offers, standing)
    read_figures(tokens, question, standing)
    _read_pages(tokens, question, pages)
    _read_currency(tokens, question)
    _read_kinds(tokens, question, offers)
    WishReader(tokens, question, offers, standing).read()
    read_view(tokens, question)
    if "compare" in question.asks and tokens.has("which") and len(pages) == 1:
        question.view.group_by = question.view.group_by or "locality"
    _read_follow_up(tokens, question)
    _settle(question)
    return question


def _read_own_stock(tokens: Tokens, question: Question) -> None:
    """In "which of our flats are above this market?", the flats are the agency's and filter nothing."""
    for at in tokens.unused("own"):
        named = tokens[tokens.seek(at, 1, ("filler", "offer", "word"), reach=3)]
        is_home = named.kind == "concept" and family_of(named.detail) == "home"
        is_listings = named.kind == "stock" or named.detail in ("items", "price") or tokens[at + 1].kind == "offer"
        if (is_home or is_listings) and tokens.has("compare", "above", "below", "which", "outliers", "sort"):
            question.asks.add("stock")
            question.own_type = named.detail if is_home else None
            named.kind, named.detail = "filler", ""
    if "stock" in question.asks:
        # "Above the median" says what to look for among our listings; the market stays whole.
        tokens.use(*(at for at in tokens.unused("above", "below") if tokens[at + 1].kind not in ("number", "currency")))


def _read_pages(tokens: Tokens, question: Question, pages: Sequence[PageOffers]) -> None:
    for at in tokens.unused("topic"):
        lead = tokens[tokens.seek(at, -1)]
        if tokens[at].detail != "page":
            continue
        if lead.kind == "next":
            question.next_page = True
            several = tokens[at].text.lower().endswith(("s", "n", "ы")) or tokens.has("all")
            question.pages = MAX_PAGES if several else 1
        elif lead.kind == "all" and len(pages) < 2 and not tokens.has("compare"):
            question.pages, lead.used = MAX_PAGES, True
        elif lead.kind == "ordinal" and len(pages) >= max(2, int(lead.detail)) and not tokens.has("compare"):
            question.conditions["page"] = pages[int(lead.detail) - 1].url
        elif lead.kind == "ordinal" and lead.detail != "1" and len(pages) < 2 and not tokens.has("compare"):
            question.next_page = True
        else:
            continue
        tokens.use(at)
    if tokens.has("paginate") and question.pages == 1:
        question.next_page, question.pages = True, MAX_PAGES
    reads_all = any(tokens[tokens.seek(at, 1)].kind in ("all", "rest") for at in tokens.unused("read"))
    reads_all |= any(tokens[at + 1].detail == "all" for at in tokens.unused("read"))
    if reads_all and not question.limit:
        question.limit = MAX_LIMIT
    question.read_again = tokens.has("refresh")
    _read_compared_pages(tokens, pages)
    # A page named by its host, as in "only kiezmiete".
    for at in tokens.unused("word"):
        named = [
            page.url for page in pages if tokens[at].text.lower() in words(page.url.partition("//")[2].split("/")[0])
        ]
        if named and not terms.city_of(tokens[at].text):
            tokens.use(at)
            if len(named) == 1 < len(pages) and tokens.has("only"):
                question.conditions["page"] = named[0]


def _read_compared_pages(tokens: Tokens, pages: Sequence[PageOffers]) -> None:
    """In "Leipzig against Edinburgh", places that head the pages stand for the pages."""
    if len(pages) < 2 or not tokens.has("compare", "below", "above", "which"):
        return
    titles = [page.title or "" for page in pages]
    texts = [offer.text for offer in pooled(pages)]
    names = [at for at in tokens.unused("word") if tokens[at].text.istitle()]
    if any(len(terms.matching(tokens[at].text, titles)) == 1 for at in names) and len(names) > 1:
        # A name that no offer has is another page's, written in another language.
        for at in names:
            if terms.matching(tokens[at].text, titles) or not terms.matching(tokens[at].text, texts):
                tokens.use(at)


def _read_currency(tokens: Tokens, question: Question) -> None:
    for at in tokens.unused("currency", "word"):
        token, lead = tokens[at], tokens[at - 1].kind
        is_code = len(token.text) == 3 and token.text.isascii() and token.text.isupper() and lead in ("in", "to")
        if token.kind == "currency" or (is_code and (tokens.has("convert", "topic", "ask", "same"))):
            tokens.use(at)
            replaced = tokens[tokens.seek(at, -1, ("filler", "in"))].kind in ("from", "not")
            if not replaced and not (
                question.currency and lead != "to" and tokens[tokens.seek(at, -1)].kind == "instead"
            ):
                question.currency = token.detail or token.text
    question.as_advertised = tokens.has("advertised")


def _read_kinds(tokens: Tokens, question: Question, offers: Sequence[MarketOffer]) -> None:
    wanted = set()
    for at in tokens.unused("offer"):
        other = "sale" if tokens[at].detail == "rent" else "rent"
        wanted.add(other if tokens[tokens.seek(at, -1)].kind == "not" else tokens[at].detail)
    if len(wanted) == 1:
        question.conditions["offer_type"] = wanted.pop()
    _read_period(tokens, question, offers)
    for at in tokens.unused("on_request"):
        question.conditions["priced_only"] = is_negated(tokens, at, at)
    for at in tokens.unused("outliers"):
        if is_negated(tokens, at, at):
            question.conditions["exclude_outliers"] = True
        else:
            question.take_back("outliers") if tokens.has("include", "again") else question.asks.add("outliers")
    # "Cheaper than the average"
    for at in tokens.unused("below", "above"):
        measure = tokens[tokens.seek(at, 1)]
        kinds = stats_by_kind(offers)
        if measure.kind == "ask" and measure.detail in ("average", "median") and len(kinds) == 1:
            bound = kinds[0].avg if measure.detail == "average" else kinds[0].median
            # Bounds are inclusive, and the median offer is neither above nor below itself.
            side, step = ("max_price", -1) if tokens[at].kind == "below" else ("min_price", 1)
            is_a_price = any(offer.price == bound for offer in offers)
            question.conditions |= {side: (bound or Decimal(0)) + step * is_a_price, "currency": kinds[0].currency}
            tokens.use(at)


def _read_period(tokens: Tokens, question: Question, offers: Sequence[MarketOffer]) -> None:
    named = {tokens[at].detail: is_negated(tokens, at, at) for at in tokens.unused("period")}
    shown = {offer.period for offer in offers if offer.period}
    wanted = {period for period, negated in named.items() if not negated} or (shown - set(named) if named else set())
    narrows = tokens.has("only") or {"min_price", "max_price"} & set(question.conditions)
    if len(wanted) == 1 and (narrows or (len(shown) > 1 and wanted <= shown)):
        question.conditions.setdefault("period", wanted.pop())


def _read_follow_up(tokens: Tokens, question: Question) -> None:
    question.follows_up = tokens.has("same", "instead", "also", "again")
    question.narrows = tokens.has("only")
    question.adds_pages = tokens.has("also") or "compare" in question.asks
    stated = question.conditions
    if tokens.has("instead"):
        for topic in ("text", "price", "area"):
            moves_one_bound = topic != "text" and not tokens.has("below", "above", "from", "min")
            if stated.keys() & set(TOPICS[topic]) - {"exclude"} and not moves_one_bound:
                question.take_back(topic)
    for at in tokens.unused("all"):
        indefinite = (
            tokens[at].text.lower()[:3] in ("any", "eve", "jed", "люб") and tokens[at].text.lower() != "everything"
        )
        just_converts = question.currency and not tokens.has("again")
        narrows = stated.keys() - {"property_type", "offer_type"} and not tokens.has("again")
        counts = "count" in question.asks and tokens[at].text.lower() in ("всего", "insgesamt")
        if not (indefinite or just_converts or narrows or counts or question.clear or tokens[at + 1].kind == "ask"):
            question.reset = True


def _settle(question: Question) -> None:
    stated = question.conditions
    for name in [name for name in stated if name.startswith("min_")]:
        opposite = name.replace("min_", "max_")
        if opposite in stated and stated[opposite] < 1000 <= stated[name] <= 1000 * stated[opposite]:
            stated[opposite] *= 1000  # "at least 70k and at most 130"
        elif opposite in stated and stated[name] > stated[opposite]:
            question.unapplied.append(f"≥ {stated.pop(name):g}")
    for value in stated.values():
        if isinstance(value, list):
            question.unapplied += map(str, value[MAX_TERMS:])
            del value[MAX_TERMS:]
