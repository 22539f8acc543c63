"""OpenImmo XML, versions 1.1 and 1.2."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import Any

from mansard.domain.imports.feed import Feed
from mansard.domain.imports.formats.markup import Element, Values, elements, name_of, text_at, values_of
from mansard.domain.imports.formats.spec import Cells, add_address, flag, is_zero, spec_of, translated
from mansard.domain.imports.rows import Row, limited

_ROOT = re.compile(r"<(?:\w+:)?(?:openimmo|immoxml)[\s>]")
_ROOT_WITHIN = 10_000
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")


def is_openimmo(text: str) -> bool:
    return _ROOT.search(text, 0, _ROOT_WITHIN) is not None


def rows(text: str, feed: Feed) -> Iterator[Row]:
    feed.format, feed.usual_currency, feed.usual_area_unit = "openimmo", "EUR", "m2"
    read = limited(_read(text, feed))
    # Some programs write one placeholder into every openimmo_obid.
    uses = Counter(row.cells.get("id") for row in read if "action" not in row.cells)
    for row in read:
        if uses[row.cells.get("id")] > 1 and "reference" in row.cells:
            row.cells["id"] = row.cells.pop("reference")
    return iter(read)


def _read(text: str, feed: Feed) -> Iterator[Row]:
    senders: list[str] = []
    usual_action, number = "", 0
    for element in elements(text, "uebertragung", "immobilie", "anbieter"):
        if name_of(element) == "uebertragung":
            usual_action = element.get("modus", "")
            feed.is_full = element.get("umfang", "").upper() == "VOLL" and usual_action.upper() != "DELETE"
        elif name_of(element) == "anbieter":
            senders += filter(None, (text_at(element, name) for name in ("anbieternr", "firma", "openimmo_anid")))
        else:
            number += 1
            yield Row(number, _cells(element, usual_action))
    feed.source = " ".join(["openimmo", *senders[:1]])


def _cells(element: Element, usual_action: str) -> Cells:
    photos = _take_photos(element)
    values = values_of(element)
    action = values.get("verwaltung_techn/aktion@aktionart", usual_action).upper()
    if action == "DELETE":
        return _ids(values) | {"action": "delete"}
    cells = _ids(values) | translated(values, _spec()) | _kind(element, values) | _equipment(values)
    cells |= {"photos": photos, "description": _description(element, values)}
    _settle_offer(cells, values)
    _settle_status(cells, values, is_reference=action == "REFERENZ")
    street = f"{values.get('geo/strasse', '')} {values.get('geo/hausnummer', '')}"
    add_address(cells, street, is_public=bool(flag(values.get("verwaltung_objekt/objektadresse_freigeben"))))
    for path, feature in _spec()["any_of"].items():
        if not is_zero(values.get(path, "")):
            cells["features"].append(feature)
    if cellar := flag(values.get("ausstattung/unterkellert@keller", "").replace("TEIL", "JA")):
        cells["features"].append("Keller")
    elif cellar is False:
        cells["lacks"].append("Keller")
    return cells


def _ids(values: Values) -> Cells:
    names = ("openimmo_obid", "objektnr_extern", "objektnr_intern")
    ids = dict.fromkeys(filter(None, (values.get(f"verwaltung_techn/{name}") for name in names)))
    return dict(zip(("id", "reference"), ids, strict=False)) or {"id": ""}


def _take_photos(element: Element) -> list[str]:
    """The title picture first. Documents, links and logos are left out."""
    photos: list[str] = []
    for attachments in element.findall("{*}anhaenge"):
        for attachment in attachments:
            group = attachment.get("gruppe", "").upper()
            address = (attachment.findtext("{*}daten/{*}pfad") or "").strip()
            is_document = address.lower().endswith(".pdf") or "pdf" in text_at(attachment, "format").lower()
            if address and group not in _spec()["not_photos"] and not is_document:
                photos.insert(0 if group == "TITELBILD" else len(photos), address)
        element.remove(attachments)
    return photos


def _kind(element: Element, values: Values) -> Cells:
    kind = element.find("{*}objektkategorie/{*}objektart/*")
    if kind is None or name_of(kind) not in _spec()["kinds"]:
        return {}
    name, family = _spec()["kinds"][name_of(kind)]
    subtype = next(iter(kind.values()), "").upper()
    if flag(values.get("objektkategorie/nutzungsart@wohnen")) and family != "land":
        family = "home"
    return {"property_type": _spec()["subtypes"].get(subtype, name), "family": family}


def _equipment(values: Values) -> Cells:
    """Elements such as <heizungsart FUSSBODEN="true"/>, whose attributes are the choices."""
    cells: Cells = {}
    for path, (heading, words) in _spec()["choices"].items():
        if chosen := [word for name, word in words.items() if flag(values.get(f"{path}@{name}", ""))]:
            cells[heading] = ", ".join(chosen)
    if "heating_fuel" in cells and "zustand_angaben/energiepass/primaerenergietraeger" not in values:
        cells["energy_source"] = cells.pop("heating_fuel")
    return cells


def _description(element: Element, values: Values) -> list[str]:
    texts = [values[f"freitexte/{name}"] for name in _spec()["texts"] if f"freitexte/{name}" in values]
    if "freitexte/objektbeschreibung" not in values and "freitexte/objekt_text" in values:
        texts.insert(0, values["freitexte/objekt_text"])
    return texts


def _settle_offer(cells: Cells, values: Values) -> None:
    marketed = {
        offer
        for name, offer in _spec()["marketing"].items()
        if flag(values.get(f"objektkategorie/vermarktungsart@{name}"))
    }
    priced = {"sale"} if "sale_price" in cells else {"rent"} if "rent" in cells or "total_rent" in cells else set()
    if offers := marketed if len(marketed) == 1 else priced or marketed:
        cells["offer_type"] = max(offers)
    if cells.get("offer_type") == "sale":
        cells.pop("price_period", None)
        # Of a home for sale, these are what its tenant pays.
        for heading in ("rent", "total_rent"):
            if heading in cells:
                cells[f"current_{heading}"] = cells.pop(heading)
    if not {"sale_price", "rent", "total_rent"} & set(cells):
        cells["price"] = "on request"
    if flag(values.get("preise/provisionspflichtig")) is False:
        cells.setdefault("commission", "provisionsfrei")
    if (
        "commission" in cells
        and flag(values.get("preise/aussen_courtage@mit_mwst"))
        and "st" not in cells["commission"].lower()
    ):
        cells["commission"] += " inkl. MwSt."


def _settle_status(cells: Cells, values: Values, is_reference: bool) -> None:
    last_day = _ISO_DAY.match(values.get("verwaltung_techn/aktiv_bis", ""))
    if is_reference or cells.get("status") == "sold":
        cells["status"] = "let" if cells.get("offer_type") == "rent" else "sold"
    elif last_day and "1971" < last_day[0] < date.today().isoformat():  # Earlier ones stand for "no date".
        cells["status"] = "expired"


def _spec() -> Any:
    return spec_of("openimmo")
