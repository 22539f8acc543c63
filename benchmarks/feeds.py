"""Reading a feed of each format, beside its library's time to parse it and do nothing more."""

import csv
import io
import json
from collections import deque
from functools import partial
from time import process_time

from lxml import etree
from openpyxl import load_workbook

from benchmarks import stock
from benchmarks.bench import Bench, duration, timed
from mansard.domain.imports.reading import read_feed
from proof.rig.server import scratch

WARM_UP = 20
FORMATS = {
    "CSV": (stock.write_csv, lambda content: deque(csv.reader(io.StringIO(content.decode()), delimiter=";"), 0)),
    "JSON": (stock.write_json, json.loads),
    "XLSX": (stock.write_xlsx, lambda content: deque(load_workbook(io.BytesIO(content), True).active.values, 0)),
    "OpenImmo": (stock.write_openimmo, etree.fromstring),
}


def run(bench: Bench) -> None:
    size = bench.pick(full=5000, short=200)

    def read(content: bytes) -> None:
        assert len(read_feed(content).listings) == size

    with scratch() as folder:
        for name, (write, parse) in FORMATS.items():
            write(folder / name, WARM_UP)
            read_feed((folder / name).read_bytes())
            write(folder / name, size)
            content = (folder / name).read_bytes()
            ours, theirs = (duration(timed(partial(work, content), clock=process_time)) for work in (read, parse))
            bench.show(f"Reading {size:,} listings of {name}", ours, f"parsing alone, {theirs}")
