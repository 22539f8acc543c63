"""Which word each figure belongs to, and which figures and words are taken back."""

import re
from collections.abc import Iterator
from itertools import pairwise

from mansard.domain.broker_messages.tokens import Token
from mansard.domain.broker_messages.vocabulary import data

_BREAK = re.compile(r"[,;|\n+!?&•।]|(?<!\w)/|\.\.| - ")
_LEADS_ON = re.compile(r"[ *.]*[:=–-]+[ *\n]*")
_COLON_BONUS = 4
_FILLER_COST = 0.2
_FURTHEST = 4
_PRICES = (None, "rent", "price", "offered", "sale_price", "rate")


def bind(tokens: list[Token], flat: str) -> None:
    """Pair neighbouring labels and figures so that the most claims hold: "85k rent 3L deposit" makes two pairs."""
    best: list[tuple[float, list[tuple[Token, Token]]]] = [(0, [])]
    for index in range(len(tokens)):
        best.append(best[-1])
        for earlier, label, figure, strength in _claims(tokens, index, flat):
            if best[earlier][0] + strength > best[-1][0]:
                best[-1] = (best[earlier][0] + strength, [*best[earlier][1], (label, figure)])
    for label, figure in best[-1][1]:
        figure.label = _label_for(label, figure)
        figure.partner, label.partner = label, figure
    _mark_second_thoughts(tokens, flat)


def accepts(label: str, figure: Token) -> bool:
    rule = data("labels")[label]
    low, high = rule.get("range", (0, float("inf")))
    return figure.form in rule["takes"] and (figure.form != "bare" or low <= (figure.number or 0) <= high)


def adjoin(first: Token, second: Token, flat: str) -> bool:
    """Whether no comma, line break or full stop parts two tokens."""
    gap = flat[first.end : second.start]
    ends_sentence = "." in gap and first.end - first.start > 5 and " " in gap
    ends_figure = ". " in gap and first.number is not None and second.tags.get("label") != "floor"
    return not (_BREAK.search(gap) or ends_sentence or ends_figure or re.search(r"[^\x00-\u24ff]|/", gap))


def _label_for(label: Token, figure: Token) -> str:
    name: str = label.tags["label"]
    if figure.form == "money" and name in ("parking", "other_area"):
        return "other_cost"
    if figure.form == "bare" and name == "other_area" and label.tags.get("counts"):
        return str(label.tags["counts"])
    if name == "service_charge" and label.tags.get("counts") and (figure.number or 0) < 7:
        return str(label.tags["counts"])
    return name


def _claims(tokens: list[Token], index: int, flat: str) -> Iterator[tuple[int, Token, Token, float]]:
    second = tokens[index]
    for earlier in range(index - 1, max(index - 1 - _FURTHEST, -1), -1):
        first, following = tokens[earlier], tokens[earlier + 1]
        leads_on = "label" in first.tags and bool(_LEADS_ON.fullmatch(flat, first.end, following.start))
        if not (leads_on or adjoin(first, following, flat)):
            return
        for label, figure, side in ((first, second, "before"), (second, first, "after")):
            if "label" in label.tags and figure.number is not None and not figure.label:
                name = _label_for(label, figure)
                if side == "after" and re.search(r"[:(]", flat[first.end : second.start]) and figure.form == "bare":
                    continue
                strength = data("labels")[name][side] if accepts(name, figure) else 0
                if name != label.tags["label"] and figure.form == "money":
                    strength = 1.5 if side == "before" and _is_an_extra(tokens[:earlier], figure) else 0
                if strength:
                    yield earlier, label, figure, strength + _COLON_BONUS * leads_on - _FILLER_COST * (index - earlier)
        passes = first.cue in ("filler", "correction", "in") or "negotiable" in first.tags
        if not (passes or first.tags.get("label") in ("rate", "size", "price")):
            return


def _is_an_extra(before: list[Token], figure: Token) -> bool:
    """ "Garage 60 €" is a cost of its own only beside a far larger amount."""
    return any(token.form != "area" and (token.number or 0) > 4 * (figure.number or 0) for token in before)


def _mark_second_thoughts(tokens: list[Token], flat: str) -> None:
    meant = [token for token in tokens if token.cue != "filler" and token.end > token.start]
    for index, (cue, following) in enumerate(pairwise(meant)):
        previous = meant[index - 1] if index else None
        close = adjoin(cue, following, flat)
        is_restart = cue.cue in ("denial", "denial_after") and previous is not None and _figure(previous) is not None
        is_restart = (
            is_restart and _figure(following) is not None and flat[cue.start : cue.end].lower() not in ("not", "nicht")
        )
        if cue.cue == "correction" or is_restart:
            for token in meant[index + 1 : index + 5]:
                if token.number is not None or token.tags.keys() - {"cue", "label"}:
                    (_figure(token) or token).corrects = token.corrects = True
                    break
        elif close and (cue.cue == "former" or (cue.cue == "denial" and following.tags.get("label") != "deposit")):
            has_other = (
                cue.cue == "denial" or sum(token.form == (_figure(following) or following).form for token in meant) > 1
            )
            following.denied = has_other and not (cue.cue == "former" and _figure(following) is None)
            if following.partner and following.tags.get("label") != "offered":
                following.partner.denied = (
                    following.denied and following.partner.start > cue.start
                ) or following.partner.denied
    for previous, cue in pairwise(meant):
        if (
            cue.cue == "denial_after"
            and previous.number is None
            and not previous.partner
            and adjoin(previous, cue, flat)
        ):
            previous.denied = True
    _inherit_labels(tokens)


def _figure(token: Token) -> Token | None:
    return token if token.number is not None else token.partner


def _inherit_labels(tokens: list[Token]) -> None:
    """In "deposit 2L, sorry 3L" the second figure is a deposit too."""
    figures = [token for token in tokens if token.number is not None]
    for index, figure in enumerate(figures):
        if not figure.corrects:
            continue
        for earlier in reversed(figures[:index]):
            is_alike = earlier.form == figure.form or {earlier.form, figure.form} == {"money", "bare"}
            if figure.form == "bare" and earlier.form == "area" and not figure.label and earlier is figures[index - 1]:
                figure.label, figure.area = earlier.label or "size", earlier.area
            elif not is_alike or (earlier.label and not accepts(earlier.label, figure)):
                continue
            elif not figure.label:
                figure.label = earlier.label
            elif (earlier.label not in (None, figure.label) and not {earlier.label, figure.label} <= set(_PRICES)) or (
                earlier.label is None and earlier.form == "money" and figure.label not in _PRICES
            ):
                continue
            earlier.denied = True
            figure.tags["replaces"] = earlier
            break
