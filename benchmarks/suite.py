"""Runs each benchmark in a new process, which has no other's caches or memory and none of the user's settings."""

import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from enum import StrEnum, auto
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from time import monotonic

from benchmarks.bench import Bench, SkippedError
from proof.rig.report import Finding, Report, console
from proof.rig.server import environment, scratch


class Name(StrEnum):
    START = auto()
    INQUIRY = auto()
    RETRIEVAL = auto()
    INTAKE = auto()
    MASTERS = auto()
    MARKET = auto()
    PAGES = auto()
    INVESTIGATOR = auto()
    LANES = auto()
    CHECKS = auto()
    FEEDS = auto()
    IMPORTS = auto()
    DECODING = auto()
    TRACING = auto()


def run_each(names: Sequence[Name], bench: Bench) -> None:
    report, started = bench.report, monotonic()
    report.progress(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores; the figures need idle ones")
    for number, name in enumerate(names, 1):
        report.progress(f"{name}, {number} of {len(names)}, after {monotonic() - started:.0f} s")
        own = replace(bench, report=Report(name, report.scale))
        with scratch() as folder, ProcessPoolExecutor(1, get_context("spawn")) as process:
            report.findings += process.submit(_run_apart, name, own, folder).result()
    report.seconds = monotonic() - started


def _run_apart(name: Name, bench: Bench, folder: Path) -> list[Finding]:
    settings = environment(folder / "home")
    os.environ.clear()
    os.environ.update(settings)
    os.chdir(folder)  # away from any .env
    try:
        import_module(f"benchmarks.{name}").run(bench)
    except SkippedError as lack:
        bench.report.skip(name.capitalize(), str(lack))
    except Exception as error:
        console.print_exception()
        bench.report.check(f"{name.capitalize()} ran to its end", False, f"{type(error).__name__}: {error}")
    return bench.report.findings
