"""Importing 100,000 listings by the command line, beside copying the same CSV into SQLite unread (Linux).

During the CSV's import a server runs on the same database. It is asked all through the import, about the last listing
the moment that ends, and about others while it embeds.
"""

import csv
import json
import os
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

import httpx

from benchmarks import stock
from benchmarks.bench import Bench, duration, timed
from benchmarks.serving import FULL_RETRIEVAL, cited, inquire, require_models, wait_for_models
from proof.rig.server import Server, environment, scratch

IMPORT_WITHIN, MOST_MEGABYTES = 60, 1000
LATER_QUESTIONS, PAUSE_SECONDS = 8, 0.5


def run(bench: Bench) -> None:
    size = bench.pick(full=100_000, short=500)
    require_models()
    with scratch() as folder:
        table, workbook = folder / "stock.csv", folder / "stock.xlsx"
        stock.write_csv(table, size)
        baseline = f"copying the CSV unread, {duration(timed(partial(copy_unread, table)))}"
        with Server(folder, FULL_RETRIEVAL, arguments=()) as server, server.client() as client:
            wait_for_models(client)
            inquire(client, inquiry="How do I apply?")
            ask_during(bench, client, partial(measure_import, bench, table, size, server.environment, baseline))
            ask_while_embedding(bench, client, size)
        bench.report.progress("Writing the workbook")
        stock.write_xlsx(workbook, size)
        measure_import(bench, workbook, size, environment(folder / "another"), baseline)


def copy_unread(feed: Path) -> None:
    with feed.open(encoding="utf-8") as file, closing(sqlite3.connect(feed.with_suffix(".db"))) as db, db:
        db.execute("CREATE TABLE listings (id TEXT PRIMARY KEY, data TEXT)")
        copies = ((row["Reference"], json.dumps(row)) for row in csv.DictReader(file, delimiter=";"))
        db.executemany("INSERT INTO listings VALUES (?, ?)", copies)


def measure_import(bench: Bench, feed: Path, size: int, settings: dict[str, str], baseline: str) -> None:
    command, started = [sys.executable, "-m", "mansard", "import", "listings", str(feed), "--json"], time.perf_counter()
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE) as process:
        printed = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    seconds = time.perf_counter() - started
    if printed["imported"] != size:
        raise RuntimeError(f"Not every row was imported: {printed['rejected'][:1]}")
    bench.within(f"Importing {size:,} rows of {feed.suffix[1:].upper()}", seconds, IMPORT_WITHIN, baseline)
    bench.memory("That import's peak memory", usage.ru_maxrss / 1024, MOST_MEGABYTES)


def ask_during(bench: Bench, client: httpx.Client, work: Callable[[], None]) -> None:
    """SQLite has one writer at a time, and an inquiry writes its turn."""
    taken = []
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(work)
        while not taken or not wait([working], PAUSE_SECONDS).done:
            taken.append(timed(lambda: inquire(client, inquiry="Hello")))
    working.result()
    bench.show("Answers during it", f"{duration(median(taken))}, the longest {duration(max(taken))}")


def ask_while_embedding(bench: Bench, client: httpx.Client, size: int) -> None:
    def ask(number: int) -> None:
        listing_id = f"BM-{number:06}"
        if f"{listing_id}#s1" not in cited(inquire(client, inquiry=f"How far is the tram stop from {listing_id}?")):
            raise RuntimeError(f"The question about {listing_id} was not answered from its description")

    taken = []
    for number in range(size - 1, size - 2 - LATER_QUESTIONS, -1):
        taken.append(timed(partial(ask, number)))
        time.sleep(PAUSE_SECONDS)
    first, *later = taken
    bench.show("Answers after it, while embedding", f"the first {duration(first)}, then {duration(median(later))}")
