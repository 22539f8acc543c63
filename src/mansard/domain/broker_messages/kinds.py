"""What is offered, and whether for sale or for rent."""

from mansard.domain.broker_messages.binding import adjoin
from mansard.domain.broker_messages.reading import Option
from mansard.domain.broker_messages.sheet import Sheet
from mansard.domain.broker_messages.tokens import Token
from mansard.domain.broker_messages.vocabulary import data

_ASIDE_REACH = 4


def read_kind(sheet: Sheet) -> None:
    subtypes = data("kinds")["subtypes"]
    named = [token for token in sheet.tagged("subtype") if not _is_an_aside(sheet, token)]
    named = [token for token in named if token.corrects] or named
    dwelling = next(
        (t for t in sheet.tokens if not t.denied and (t.label in ("bedrooms", "rk") or "bedrooms" in t.tags)), None
    )
    if dwelling and _is_an_aside(sheet, dwelling):
        dwelling = None
    built = [token for token in named if subtypes[token.tags["subtype"]][0] != "land"]
    if dwelling:
        named = [token for token in named if subtypes[token.tags["subtype"]][0] == "home"]
    elif built and (named[0] in built or named[0].partner or sheet.figures("built_up_m2", "living")):
        named = built
    if named:
        family = subtypes[named[0].tags["subtype"]][0]
        kin = [token for token in named if subtypes[token.tags["subtype"]][0] == family]
        token = next((token for token in kin if token.tags["subtype"] not in data("kinds")["general"]), kin[0])
        sheet.put("family", family, token)
        _put_subtype(sheet, token.tags["subtype"], token)
        if token.tags["subtype"] == "studio" and sheet.market.code != "DE":
            sheet.put("bedrooms", 0, token)
    elif dwelling:
        sheet.put("family", "home", dwelling)
        if dwelling.label == "rk":
            _put_subtype(sheet, "studio", dwelling)
    elif small := sheet.cued("small_unit"):
        sheet.doubt("family", "meaning", [Option("industrial", "Industrial unit"), Option("retail", "Shop")], small[0])
    elif not sheet.known.get("family"):
        _imply_family(sheet)


def _put_subtype(sheet: Sheet, subtype: str, token: Token) -> None:
    sheet.put("subtype", subtype, token)
    sheet.put("property_type", token.tags.get("catalogue_type") or data("kinds")["subtypes"][subtype][1], token)


def _imply_family(sheet: Sheet) -> None:
    for token in sheet.tokens:
        if token.label in ("seats", "cabins") or "fit_out" in token.tags:
            sheet.put("family", "office", token)
        elif "family" in token.tags or token.label in ("rooms", "living") or "rooms" in token.tags:
            sheet.put("family", "home", token)
        elif token.area and (token.area.m2 is None or token.area.unit in ("acre", "hectare", "guntha", "cent")):
            sheet.put("family", "land", token)


def _is_an_aside(sheet: Sheet, token: Token) -> bool:
    """A kind of property that is nearby, a possible use, or a part: "opp. the showroom", "ideal for a cafe"."""
    following = token
    lead = [earlier for earlier in reversed(sheet.tokens) if earlier.start < token.start][:_ASIDE_REACH]
    for earlier in lead:
        if not adjoin(earlier, following, sheet.flat):
            break
        if earlier.cue in ("nearby", "purpose", "part"):
            return (
                any(t.start < earlier.start and ("subtype" in t.tags or t.label == "bedrooms") for t in sheet.tokens)
                or following is token
            )
        following = earlier
    return False


def read_offer_type(sheet: Sheet) -> None:
    stated = sheet.tagged("offer_type")
    if sheet.market.code != "DE":
        stated = [token for token in stated if sheet.written(token).lower() not in ("wm", "kp")]
    sales = [token for token in stated if token.tags["offer_type"] == "sale"]
    tenanted = sheet.tagged("pre_leased")
    if corrected := [token for token in stated if token.corrects and not token.partner]:
        sheet.put("offer_type", corrected[-1].tags["offer_type"], corrected[-1])
    elif sales and (tenanted or stated[0] in sales or all(token.partner for token in stated if token not in sales)):
        sheet.put("offer_type", "sale", sales[0])
    elif tenanted and not any(token.tags.get("label") == "offered" for token in stated) and _has_sale_price(sheet):
        sheet.put("offer_type", "sale", tenanted[0], formula="it has a sitting tenant")
    elif stated and not (stated[0].partner and sheet.known.get("pre_leased")):
        sheet.put("offer_type", stated[0].tags["offer_type"], stated[0])
    if sheet.get("offer_type") == "rent":
        sheet.values.pop("pre_leased", None)


def imply_offer_type(sheet: Sheet) -> None:
    """From a period, a deposit, or a price that only one of the two could have."""
    if sheet.get("offer_type"):
        return
    market = sheet.market
    for token in sheet.figures(None, "price", "rate", "rent", "total_rent", "sale_price"):
        amount, money = token.number or 0, token.money
        if token.label in ("rent", "total_rent") or (money and money.period):
            sheet.put("offer_type", "rent", token, formula="the price is a rent")
        elif money and money.per_area:
            if sheet.get("family") == "land" and amount >= market.smallest_rent:
                sheet.put("offer_type", "sale", token, formula="the rate is too high for a rent")
            elif sheet.get("family") != "land" and amount < market.rent_rate_below:
                sheet.put("offer_type", "rent", token, formula="the rate is too low for a sale")
        elif not (money or token.label):
            continue
        elif market.sale_from and amount >= market.sale_from:
            sheet.put("offer_type", "sale", token, formula="the price is too high for a rent")
        elif (
            market.rent_below
            and market.smallest_rent * 3 <= amount < market.rent_below
            and sheet.get("family") == "home"
        ):
            sheet.put("offer_type", "rent", token, formula="the price is too low for a sale")
        token.used = False
    for token in sheet.figures("deposit")[:1]:
        sheet.put("offer_type", "rent", token, formula="it has a deposit")
        token.used = False


def _has_sale_price(sheet: Sheet) -> bool:
    prices = sheet.figures(None, "price", "sale_price")
    return any(token.label or (token.money and not token.money.period) for token in prices)


def is_requirement(tokens: list[Token], flat: str) -> bool:
    """Wanting a property, as against wanting a tenant, a deposit or some repairs."""
    meant = [token for token in tokens if token.cue != "filler"]
    offers = any(flat[t.start : t.end].lower() in data("kinds")["offering"] for t in tokens)
    for index, token in enumerate(meant):
        if token.cue != "requirement" or token.denied:
            continue
        near = [t for t in meant[max(0, index - 2) : index] if adjoin(t, token, flat)]
        ahead = [t for t in meant[index + 1 : index + 3] if adjoin(token, t, flat)]
        if any(t.cue == "no_requirement" for t in ahead[:1]) or any(
            t.cue in ("denial", "denial_after") or t.tags.keys() & {"deposit"} or t.tags.get("label") == "deposit"
            for t in (*near, *ahead)
        ):
            continue
        if (
            near
            and near[-1].cue == "no_requirement"
            and flat[token.start : token.end].lower() in data("kinds")["sought"]
        ):
            continue
        # In "the owner is looking for 65,000 rent", what is sought is the price.
        seeks_a_price = any(
            t.number is not None and (t.money or t.label in ("price", "rent", "sale_price"))
            for t in ahead[:1]
            if flat[token.start : token.end].lower() not in data("kinds")["sought"]
        )
        priced = seeks_a_price or any(t.money and t.start < token.start for t in tokens)
        if (
            not priced
            and (index < 4 or not offers)
            and any("subtype" in t.tags or t.label in ("bedrooms", "rk", "rooms") or t.area for t in tokens)
        ):
            return True
    return False
