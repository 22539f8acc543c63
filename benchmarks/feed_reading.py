"""Reading a large feed of each format, beside its library's time to parse it and do nothing more (Linux).

python benchmarks/feed_reading.py [SIZE [FORMAT...]]
"""

import csv
import io
import json
import resource
import sys
import time
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from imports import rows, write_feed
from lxml import etree
from openpyxl import Workbook, load_workbook

from mansard.domain.imports.reading import read_feed
from mansard.evals.feeds.suite import SAMPLES

SIZE = 100_000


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


FORMATS = {
    "csv": (write_feed, lambda content: deque(csv.reader(io.StringIO(content.decode()), delimiter=";"), 0)),
    "json": (write_json, json.loads),
    "xlsx": (write_xlsx, lambda content: deque(load_workbook(io.BytesIO(content), read_only=True).active.values, 0)),
    "openimmo": (write_openimmo, etree.fromstring),
}


def measure(name: str, path: Path) -> str:
    content, start = path.read_bytes(), time.process_time()
    count = len(read_feed(content).listings)
    seconds, megabytes = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    start = time.process_time()
    FORMATS[name][1](content)
    baseline = time.process_time() - start
    return (
        f"{name}: {count:,} listings in {seconds:.1f} s of CPU and {megabytes:.0f} MB; parsing alone {baseline:.1f} s"
    )


def main() -> None:
    size = int(sys.argv[1]) if sys.argv[1:] else SIZE
    # A new process for each step, so that the peak of memory is the reading's own.
    pool = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
    with TemporaryDirectory() as folder, pool:
        for name in sys.argv[2:] or FORMATS:
            path = Path(folder, name)
            pool.submit(FORMATS[name][0], path, size).result()
            print(pool.submit(measure, name, path).result(), flush=True)


if __name__ == "__main__":
    main()
