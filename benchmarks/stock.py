"""An invented stock of listings, written as a feed of each format."""

import csv
import json
import random
from collections.abc import Iterator
from pathlib import Path

from openpyxl import Workbook

from mansard.demo.agency import demo_listings
from mansard.evals.feeds.suite import SAMPLES
from mansard.language.text import sentences

CITIES = ("Hamburg", "Köln", "München", "Berlin", "Leipzig", "Bremen", "Essen", "Kiel", "Mainz", "Ulm")
SYLLABLES = ("al", "ber", "dor", "eich", "fal", "gar", "hol", "ken", "lin", "mar", "nor", "ros", "stein", "tan", "wald")
KINDS = ("Apartment", "House", "Penthouse", "Maisonette", "Studio")
FEATURES = ("Balcony", "Garden", "Lift", "Parking", "Cellar", "Fitted kitchen", "Terrace", "Fireplace")


def rows(size: int) -> Iterator[dict[str, object]]:
    """As an office's export: figures as text, and no two descriptions alike."""
    chance = random.Random(7)
    prose = [sentence for listing in demo_listings() for sentence in sentences(listing.description)]

    def name(syllables: int) -> str:
        return "".join(chance.choices(SYLLABLES, k=syllables)).capitalize()

    for number in range(size):
        kind, district, rooms = chance.choice(KINDS), name(2), chance.randint(1, 6)
        is_rent, area = chance.random() < 0.6, chance.uniform(20, 220)
        price = round(area * (chance.uniform(8, 24) if is_rent else chance.uniform(2500, 9000)))
        own_sentence = f"The {name(3)} tram stop is {chance.randint(50, 900)} m away."
        yield {
            "Reference": f"BM-{number:06}",
            "Title": f"{rooms}-room {kind.lower()} in {district} near {name(3)} park",
            "Property type": kind,
            "Offer type": "Rent" if is_rent else "Sale",
            "Price": f"{price:,} €".replace(",", "."),
            "Service charge": chance.randint(60, 450),
            "Address": f"{name(3)}straße {chance.randint(1, 200)}",
            "District": district,
            "Postcode": chance.randint(10_000, 99_999),
            "City": chance.choice(CITIES),
            "Living area (m²)": f"{area:.1f}".replace(".", ","),
            "Rooms": rooms,
            "Floor": chance.randint(0, 7),
            "Year built": chance.randint(1890, 2025),
            "Available from": f"{chance.randint(1, 28):02}.{chance.randint(1, 12):02}.2027",
            "Pets": chance.choice(("yes", "no", "on request")),
            "Features": ", ".join(chance.sample(FEATURES, 3)),
            "Description": " ".join([own_sentence, *chance.sample(prose, 5)]),
            "Owner": name(3),
        }


def write_csv(path: Path, size: int) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(next(rows(1))), delimiter=";")
        writer.writeheader()
        writer.writerows(rows(size))


def write_json(path: Path, size: int) -> None:
    path.write_text(json.dumps(list(rows(size)), ensure_ascii=False), encoding="utf-8")


def write_xlsx(path: Path, size: int) -> None:
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.append(list(next(rows(1))))
    for row in rows(size):
        sheet.append(list(row.values()))
    book.save(path)


def write_openimmo(path: Path, size: int) -> None:
    """The sample's second listing, which is short enough for 100,000 to stay within the limit on size."""
    record = (SAMPLES / "openimmo.xml").read_text(encoding="utf-8").split("<immobilie>")[2]
    records = (f"<immobilie>{record.replace('TH-2', f'TH-{number}')}" for number in range(size))
    path.write_text(f"<openimmo><anbieter>{''.join(records)}</anbieter></openimmo>", encoding="utf-8")
