"""Importing 100,000 listings by the command line, beside copying the same CSV into SQLite unread (Linux).

A server runs on the same database, in the retrieval mode of MANSARD_RETRIEVAL. It is asked all through the import,
about the last listing the moment that ends, and about others while it embeds.
Pass another number of listings to try a smaller size.
"""

import csv
import json
import os
import random
import secrets
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import httpx

from mansard.demo.agency import demo_listings
from mansard.language.text import sentences
from mansard.settings import Settings

SIZE, TARGET_SECONDS, TARGET_MB = 100_000, 60, 1000
WATCHED_SECONDS, READY_WITHIN_SECONDS = 20, 900
SECONDS_BETWEEN_INQUIRIES = 0.5
CITIES = ("Hamburg", "Köln", "München", "Berlin", "Leipzig", "Bremen", "Essen", "Kiel", "Mainz", "Ulm")
SYLLABLES = ("al", "ber", "dor", "eich", "fal", "gar", "hol", "ken", "lin", "mar", "nor", "ros", "stein", "tan", "wald")
KINDS = ("Apartment", "House", "Penthouse", "Maisonette", "Studio")
FEATURES = ("Balcony", "Garden", "Lift", "Parking", "Cellar", "Fitted kitchen", "Terrace", "Fireplace")


@dataclass
class Run:
    seconds: float
    cpu_seconds: float
    megabytes: float
    report: dict

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.cpu_seconds:.1f} s of CPU, {self.megabytes:.0f} MB"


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


def write_feed(path: Path, size: int) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(next(rows(1))), delimiter=";")
        writer.writeheader()
        writer.writerows(rows(size))


def copy_unread(feed: Path) -> float:
    start = time.process_time()
    with feed.open(encoding="utf-8") as file, closing(sqlite3.connect(feed.with_suffix(".db"))) as db, db:
        db.execute("CREATE TABLE listings (id TEXT PRIMARY KEY, data TEXT)")
        copies = ((row["Reference"], json.dumps(row)) for row in csv.DictReader(file, delimiter=";"))
        db.executemany("INSERT INTO listings VALUES (?, ?)", copies)
    return time.process_time() - start


def mansard(environment: dict[str, str], *arguments: str) -> subprocess.Popen:
    # Run apart from any .env, so that no real database is written to.
    command = [sys.executable, "-m", "mansard", *arguments]
    return subprocess.Popen(
        command, env=environment, cwd=environment["MANSARD_HOME"], stdout=subprocess.PIPE, text=True
    )


def run_import(environment: dict[str, str], feed: Path) -> Run:
    start = time.perf_counter()
    with mansard(environment, "import", "listings", str(feed), "--json") as process:
        report = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    return Run(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, report)


def seconds_to_answer(client: httpx.Client, listing_id: str) -> float:
    start = time.perf_counter()
    reply = client.post("/inquiries", json={"inquiry": f"How far is the tram stop from {listing_id}?"})
    if f"{listing_id}#s1" not in reply.text.partition("event: result")[2]:
        sys.exit(f"The question about {listing_id} was not answered from its description")
    return time.perf_counter() - start


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def wait_until_warm(client: httpx.Client) -> None:
    deadline = time.monotonic() + READY_WITHIN_SECONDS
    while client.get("/health").json()["retrieval"] != Settings().retrieval:
        if time.monotonic() > deadline:
            sys.exit("The models did not load. Run `mansard index` first.")
        time.sleep(0.5)
    client.post("/inquiries", json={"inquiry": "How do I apply?"}).raise_for_status()


def import_while_asking(client: httpx.Client, environment: dict[str, str], feed: Path) -> Run:
    """SQLite has one writer at a time, and an inquiry writes its turn."""
    answers = []
    with ThreadPoolExecutor(1) as pool:
        importing = pool.submit(run_import, environment, feed)
        while not wait([importing], SECONDS_BETWEEN_INQUIRIES).done:
            start = time.perf_counter()
            if "event: result" not in client.post("/inquiries", json={"inquiry": "Hello"}).text:
                sys.exit("An inquiry failed during the import")
            answers.append(time.perf_counter() - start)
    if answers:
        print(f"inquiries meanwhile: median {statistics.median(answers):.2f} s, longest {max(answers):.1f} s")
    return importing.result()


def ask_while_embedding(client: httpx.Client, server_pid: int, size: int) -> None:
    spent = cpu_seconds(server_pid)
    first = seconds_to_answer(client, f"BM-{size - 1:06}")
    print(f"first answer: {first:.1f} s, {cpu_seconds(server_pid) - spent:.1f} s of the server's CPU")
    before, start, answers = client.get("/api/embedding").json()["waiting"], time.monotonic(), []
    while time.monotonic() - start < WATCHED_SECONDS:
        answers.append(seconds_to_answer(client, f"BM-{size - 2 - len(answers):06}"))
        time.sleep(1)
    waiting = client.get("/api/embedding").json()["waiting"]
    print(f"{len(answers)} more answers, retrieval {Settings().retrieval}: median {statistics.median(answers):.2f} s")
    rate = (before - waiting) / (time.monotonic() - start)
    print(f"embedded meanwhile: {rate:.1f} listings a second, {waiting:,} waiting")


def main() -> None:
    size = int(sys.argv[1]) if sys.argv[1:] else SIZE
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as home:
        key, feed = secrets.token_urlsafe(), Path(home, "stock.csv")
        environment = {name: value for name, value in os.environ.items() if name != "MANSARD_DATABASE_URL"}
        environment |= {"MANSARD_HOME": home, "MANSARD_API_KEY": key, "MANSARD_INQUIRY_MODEL": "builtin"}
        write_feed(feed, size)
        print(f"{size:,} listings in {feed.stat().st_size / 1e6:.0f} MB of CSV")
        print(f"baseline, copied unread: {copy_unread(feed):.1f} s of CPU")
        with mansard(environment, "serve", "--port", "0") as server:
            try:
                url = server.stdout.readline().split()[-1]
                with httpx.Client(base_url=url, headers={"X-API-Key": key}, timeout=300, trust_env=False) as client:
                    wait_until_warm(client)
                    first = import_while_asking(client, environment, feed)
                    print(f"import: {first} (targets {TARGET_SECONDS} s and {TARGET_MB} MB)")
                    ask_while_embedding(client, server.pid, size)
            finally:
                server.terminate()
        again = run_import(environment, feed)
        print(f"the same file again: {again}")
        if (first.report["imported"], again.report["unchanged"]) != (size, size):
            sys.exit(f"Not every row was imported: {first.report['rejected'][:1]}")
    sys.exit(first.seconds >= TARGET_SECONDS or first.megabytes >= TARGET_MB)


if __name__ == "__main__":
    main()
