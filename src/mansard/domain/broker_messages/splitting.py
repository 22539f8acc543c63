"""Where one listing of a post ends and the next begins."""

import re
from dataclasses import dataclass

from mansard.domain.broker_messages.tokens import LIST_NUMBER, Token

PRICE_LABELS = ("rent", "offered", "price", "sale_price", "rate")
# No listing is looked at for more tokens than this, which keeps a long post quick.
_REACH = 120
_BULLET = re.compile(r"(?m)^ *[^\w\s₹€£$(\"'*]|^ *\* ")
_BLOCK = re.compile(r"(?m)\n[^\w\n]*\n|^(?=[^\w\n]*\*[^*\n]+\*[^\w\n]*$)|^(?=[^\d\n]+:\W*$)|(?i:\b(?=option \w\b))")
_SHARED = {
    "offer_type",
    "subtype",
    "family",
    "furnishing",
    "availability",
    "sector",
    "tenure",
    "brokerage",
    "cue",
    "name",
}


@dataclass(frozen=True)
class Part:
    tokens: list[Token]
    headings: list[list[Token]]
    """What applies to it unless it says otherwise, the nearest first."""


def split(tokens: list[Token], flat: str) -> list[Part]:
    cuts = [0]
    for index, token in enumerate(tokens):
        own = [earlier for earlier in tokens[max(0, index - _REACH) : index] if earlier.start >= cuts[-1]]
        if (cut := _cut_before(token, own, tokens[index : index + _REACH], flat)) is not None:
            cuts.append(cut)
    if len(cuts) == 1:
        return [Part(tokens, [])]
    groups = [
        [t for t in tokens if start <= t.start < end]
        for start, end in zip(cuts, [*cuts[1:], len(flat) + 1], strict=True)
    ]
    footer = _footer(groups[-1], flat)
    parts: list[Part] = []
    headings: list[list[Token]] = []
    for group in groups:
        parts.append(Part(group, [*headings, footer]))
        if heading := _heading(group, flat):
            # A new heading replaces an earlier one's names, but not its offer type or kind.
            kept = [[t for t in earlier if t.tags.keys() & {"offer_type", "subtype"}] for earlier in headings]
            has_names = any(token.is_unknown for token in heading)
            if any("offer_type" in token.tags for token in heading):
                headings = [above for above in headings if not any("offer_type" in token.tags for token in above)]
                parts[-1] = Part(group, [*headings, footer])
            headings = [heading, *(kept if has_names else headings)]
            if has_names:
                parts[-1] = Part(group, [*kept, footer])
    return parts


def _role(token: Token) -> str | None:
    """The things that a listing has one of."""
    if token.denied and not token.tags.get("subtype"):
        return None
    if token.label in ("bedrooms", "rk") or "bedrooms" in token.tags or token.tags.get("subtype") == "studio":
        return "bedrooms"
    if token.label == "rooms" or "rooms" in token.tags:
        return "rooms"
    if "price_on_request" in token.tags or (token.money and token.label in (None, *PRICE_LABELS)):
        return "price"
    if token.number is not None and token.label in PRICE_LABELS:
        return "price"
    if token.area or token.label in ("carpet_m2", "size"):
        return "area"
    return "kind" if "subtype" in token.tags else None


def _cut_before(token: Token, own: list[Token], rest: list[Token], flat: str) -> int | None:
    role = _role(token)
    same = [
        earlier
        for earlier in own
        if _role(earlier) == role or (role in ("kind", "bedrooms") and _role(earlier) in ("kind", "bedrooms"))
    ]
    if role is None or not same or token.corrects or own[-1].cue in ("part", "purpose", "nearby"):
        return None
    prices = [earlier for earlier in own if _role(earlier) == "price"]
    after = max(same[-1].end, prices[-1].end if prices else 0)
    numbered = [mark.start() for mark in LIST_NUMBER.finditer(flat, after, token.start)]
    line = flat.rfind("\n", 0, token.start) + 1
    repeats = any(_role(earlier) == role for earlier in same)
    is_priced = any(_role(later) == "price" and not later.corrects for later in rest)
    line_roles = {_role(t) for t in (*own, *rest) if t.start >= line and "\n" not in flat[line : t.start]} - {None}
    is_item = line >= after and len(line_roles) > 1 and bool(_BULLET.match(flat, line) or numbered)
    if role in ("bedrooms", "rooms") and repeats:
        differs = token.number != same[-1].number and token.number is not None and same[-1].number is not None
        is_new = (is_priced and bool(prices)) or is_item or (differs and (is_priced or line >= after))
    elif role == "price":
        is_new = bool(numbered) or (is_item and "area" in line_roles)
    else:
        rest_roles = {_role(later) for later in rest}
        both_sized = "area" in rest_roles and any(_role(earlier) == "area" for earlier in own)
        is_announced = line >= after or any(t.cue == "another" for t in own[-4:] if t.start >= after)
        is_new = (bool(prices) and is_priced and (both_sized or is_announced or bool(numbered))) or (
            is_item and repeats and bool(numbered)
        )
    if not is_new:
        return None
    if blocks := [*numbered, *(block.end() for block in _BLOCK.finditer(flat, after) if block.end() <= token.start)]:
        return min(blocks)
    if line >= after:
        bullets = [bullet.start() for bullet in _BULLET.finditer(flat, after, token.start)]
        above = [t for t in own if t.start >= after and "\n" in flat[after : t.start] and t.start < line]
        if above and all(t.is_unknown or "offer_type" in t.tags for t in above) and _heading(own, flat):
            return above[0].start
        return bullets[-1] if bullets else line
    joints = [t.start for t in own if t.start >= after and t.cue == "another"]
    stops = [stop.end() for stop in re.finditer(r"[.;|] ", flat[: token.start]) if stop.end() > after]
    return max([*joints[-1:], *stops[-1:]], default=token.start)


def _heading(group: list[Token], flat: str) -> list[Token]:
    """What stands above a listing's first figure, or before it on a line that goes on to other listings."""
    first = next((token for token in group if _role(token) not in (None, "kind")), None)
    if first is None:
        return []
    numbered = [mark.start() for mark in LIST_NUMBER.finditer(flat, max(0, group[0].start - 6), first.start)]
    end = numbered[-1] if numbered else max(flat.rfind(mark, 0, first.start) for mark in "\n:")
    if "\n" not in flat.strip() and end < 0:
        return [token for token in group if "offer_type" in token.tags and token.start < first.start]
    return [t for t in group if t.start < end and t.number is None and (not t.tags or t.tags.keys() & _SHARED)]


def _footer(group: list[Token], flat: str) -> list[Token]:
    """ "Both for rent" after the last listing."""
    last = max((token.end for token in group if _role(token) == "price"), default=len(flat))
    start = next((token.start for token in group if token.cue == "everything" and token.start > last), len(flat))
    return [token for token in group if token.start > start and token.tags.keys() & _SHARED]
