"""The city, locality and project, listed or not."""

import re
from itertools import pairwise

from mansard.domain.broker_messages.markets import localities
from mansard.domain.broker_messages.sheet import Sheet
from mansard.domain.broker_messages.tokens import Token
from mansard.domain.broker_messages.vocabulary import data
from mansard.language.gibberish import is_gibberish
from mansard.language.places import city_mentions, country_of

_STATE = re.compile(r",? [A-Z]{2}\b")
_LONGEST_NAME = 4


def read_places(sheet: Sheet) -> None:
    city = _read_listed(sheet)
    for token in sheet.tagged("sector"):
        sheet.put("locality", f"Sector {re.sub(r'^[^0-9]+', '', token.tags['sector']).upper()}", token)
    for run in unknown_runs(sheet):
        if len(run) <= _LONGEST_NAME and not is_gibberish(sheet.text[run[0].start : run[-1].end]):
            _read_name(sheet, run, city)
    if "city" in sheet.values and (country := country_of(sheet.get("city"))) == sheet.market.code and country:
        sheet.put("country", country, Token(sheet.values["city"].start, sheet.values["city"].end))


def unknown_runs(sheet: Sheet) -> list[list[Token]]:
    """Neighbouring words and figures that nothing has explained."""
    runs: list[list[Token]] = []
    for previous, token in pairwise([None, *sheet.tokens]):
        assert token
        joined = bool(
            runs and previous is runs[-1][-1] and sheet.flat[runs[-1][-1].end : token.start] in (" ", "-", "", "'")
        )
        written = sheet.written(token)
        is_stray = token.form == "bare" and not token.label and not token.denied
        is_street = (
            joined
            and written.lower() in ("road", "rd", "garden", "gardens", "apartments", "society")
            and not token.partner
        )
        if not token.used and (token.is_unknown or is_stray or is_street or "name" in token.tags):
            if joined:
                runs[-1].append(token)
            else:
                runs.append([token])
    return runs


def _read_listed(sheet: Sheet) -> Token | None:
    """Gives the span of the city, if the text names one."""
    city = None
    quarters = list(localities().find(sheet.text))
    for mention in city_mentions(sheet.text):
        if any(quarter.start < mention.start < quarter.end for quarter in quarters):
            continue  # Little Venice is not in Venice.
        if words := _words_at(sheet, mention.start, mention.end):
            sheet.put("city", mention.name, *words)
            city = city or Token(mention.start, mention.end)
    for mention in quarters:
        home, _, name = mention.name.partition("/")
        if not (words := _words_at(sheet, mention.start, mention.end)) or country_of(home) != sheet.market.code:
            continue
        following = [
            t for t in sheet.tokens if t.is_unknown and sheet.flat[mention.end : t.start] in (" ", " (", "(", "-")
        ]
        for side, spellings in data("places")["sides"].items():
            if following and sheet.written(following[0]).lower() in spellings:
                name, words = f"{name} {side}", [*words, following[0]]
        sheet.put("locality", name, *words)
        if not sheet.known.get("city"):
            sheet.put("city", home, *words, formula=f"{name} lies in {home}")
    return city


def _words_at(sheet: Sheet, start: int, end: int) -> list[Token]:
    words = [token for token in sheet.tokens if start <= token.start < end]
    is_a_landmark = (
        words and any(earlier.cue == "nearby" for earlier in sheet.before(words[0])[:1]) and "city" in sheet.values
    )
    return words if not is_a_landmark and any(word.is_unknown or "name" in word.tags for word in words) else []


def _read_name(sheet: Sheet, run: list[Token], city: Token | None) -> None:
    if sheet.text[run[0].start].isupper() and sheet.market.code != "DE":
        run = run[: next((i for i, word in enumerate(run) if sheet.text[word.start].islower()), len(run))]
    while run and run[-1].number is not None:
        run = run[:-1]
    if not run:
        return
    start, end = run[0].start, run[-1].end
    written = sheet.text[start:end]
    name = written.title() if written.islower() else written
    lead = next(
        (t for t in sheet.tokens if t.end <= start and not sheet.flat[t.end : start].strip(" :-") and t.end > t.start),
        None,
    )
    trail = next((t for t in sheet.tokens if t.start == end + 1), None)
    is_placed = bool((lead and lead.cue == "in") or (trail and trail.cue == "in_after") or run[0].tags.get("is_town"))
    is_proper = not written[0].islower() or (sheet.text.islower() and is_placed)
    before_city = city is not None and sheet.flat[end : city.start] in (" ", ", ", ",") and end <= city.start
    after_city = city is not None and sheet.flat[city.end : start] in (" ", "-") and city.end <= start
    district = next(
        (word for word in data("places")["districts"] if f"{written.lower()} ".startswith(f"{word} ")), None
    )
    if lead and lead.cue == "nearby":
        return
    if (len(run) > 1 and sheet.written(run[-1]).lower() in data("places")["project_endings"]) or (
        lead and lead.cue == "project" and ":" in sheet.flat[lead.end : start]
    ):
        sheet.put("project", name, *run)
    elif (before_city and (is_proper or district)) or (after_city and (is_proper or sheet.flat[start - 1] == "-")):
        _put_place(sheet, "locality", name, run)
    elif district and len(written) > len(district) and not sheet.get("city"):
        sheet.put("locality", district.title(), run[0])
        sheet.put("city", name[len(district) + 1 :], *run[1:] or run)
    elif is_proper and (is_placed or (sheet.market.code == "US" and _STATE.match(sheet.text, end))):
        is_town = sheet.market.code != "IN" and not sheet.get("city") and not sheet.expecting
        town, _, quarter = name.partition("-") if is_town and sheet.market.code == "DE" else (name, "", "")
        _put_place(sheet, "city" if is_town else "locality", re.sub(r" [A-Z]{2}$", "", town), run)
        if quarter:
            sheet.put("locality", quarter, run[-1])


def _put_place(sheet: Sheet, field: str, name: str, run: list[Token]) -> None:
    """A name found by its position may be a project's, so its words stay among the leftovers."""
    sheet.put(field, name, *run)
    for word in run:
        word.used = False
