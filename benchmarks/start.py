"""From the command to its help or its first answer, beside Python's own start and the main libraries' import."""

import compileall
import json
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import mansard
from benchmarks.bench import Bench, duration, timed
from benchmarks.serving import FULL_RETRIEVAL, cited, inquire, require_models, wait_for_models
from proof.rig.server import Server, environment, scratch

HELP_WITHIN, ANSWER_WITHIN = 0.3, 5
# Its second half is answered only by a search of the description, with both models.
QUESTION = "Is heating included at HH-1001, and how far is the nearest station?"
LIBRARIES = "import alembic.command, fastapi, langchain.agents, uvicorn"
WAYS = ("serve --demo, in a new home", "serve, again", "ask")

Answer = tuple[float, dict[str, Any]]


def run(bench: Bench) -> None:
    compileall.compile_dir(Path(mansard.__file__).parent, quiet=2)  # as an installation does
    bare = timed(lambda: python("-c", "pass"), runs=9)
    helped = timed(lambda: python("-m", "mansard", "--help"), runs=9)
    bench.within("mansard --help", helped, HELP_WITHIN, f"Python alone, {duration(bare)}")
    require_models()
    baseline = f"importing the main libraries, {duration(timed(lambda: python('-c', LIBRARIES), runs=3))}"
    rounds, settled = zip(*(first_answers() for _ in range(bench.pick(full=3, short=1))), strict=True)
    for way, answers in zip(WAYS, zip(*rounds, strict=True), strict=True):
        bench.within(f"First answer: {way}", median(seconds for seconds, _ in answers), ANSWER_WITHIN, baseline)
    firsts = [result for answers in rounds for _, result in answers]
    alike = sum(bool(cited(result)) and essence(result) == essence(settled[0]) for result in firsts)
    bench.report.check("First answers are those of a warm server", alike == len(firsts), f"{alike} of {len(firsts)}")


def first_answers() -> tuple[list[Answer], dict[str, Any]]:
    """By each way of starting, and then the answer once the models are surely loaded."""
    with scratch() as folder:
        new, _ = served(folder, "--demo")
        again, settled = served(folder)
        started = perf_counter()
        printed = python("-m", "mansard", "ask", QUESTION, "--json", env=environment(folder / "home", FULL_RETRIEVAL))
        return [new, again, (perf_counter() - started, json.loads(printed))], settled


def served(folder: Path, *arguments: str) -> tuple[Answer, dict[str, Any]]:
    started = perf_counter()
    with Server(folder, FULL_RETRIEVAL, arguments) as server, server.client() as client:
        first = inquire(client, inquiry=QUESTION)
        seconds = perf_counter() - started
        wait_for_models(client)
        return (seconds, first), inquire(client, inquiry=QUESTION)


def essence(result: dict[str, Any]) -> object:
    """The scores tell a search with the models from one without, even where the words of the reply do not."""
    return result["reply"], [step["result"] for step in result["trace"] if step["tool"] == "search_knowledge"]


def python(*arguments: str, env: dict[str, str] | None = None) -> bytes:
    return subprocess.run([sys.executable, *arguments], env=env, stdout=subprocess.PIPE, check=True).stdout
