"""Search beside the same two models on torch fp32 reranking 20 passages.

Both answer an even sample of the demo agency's answerable questions, which have over 20 passages to choose from.
The baseline has no threshold, so it also returns something for every unanswerable question.
"""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from statistics import mean, median
from time import perf_counter

from benchmarks.bench import TORCH_VARIABLE, Bench, SkippedError, duration, empty_agency
from benchmarks.serving import require_models
from mansard.domain.knowledge import Knowledge
from mansard.evals.agencies import DEMO, load_record
from mansard.evals.retrieval.golden import GoldenQuestion, golden_questions

RETURNED = 5
TIMES_AS_FAST = 4

Search = tuple[float, list[str]]
"""Its seconds, and the texts that it returned."""


def run(bench: Bench) -> None:
    require_models()
    answerable = [golden for golden in golden_questions([DEMO]) if golden.answer]
    questions = answerable[:: max(1, len(answerable) // bench.pick(full=25, short=3))]
    with empty_agency(retrieval="full") as agency:
        load_record(agency, DEMO)
        knowledge, settings = agency.service(Knowledge), agency.settings
        knowledge.index()
        seconds, recall = scored(questions, [search(knowledge, golden) for golden in questions])
        cases = [{"question": golden.question, "passages": passages(knowledge, golden)} for golden in questions]
    if bench.torch is None:
        bench.show("A search", f"{duration(seconds)}, recall {recall:.1%}")
        raise SkippedError(f"for the baseline, set {TORCH_VARIABLE} to a Python with torch and transformers")
    models = {"embedder": settings.embedding_model, "reranker": settings.reranker_model}
    job = json.dumps(models | {"cases": cases, "threads": settings.inference_threads, "returned": RETURNED})
    # Isolated, so that no module beside the script hides one of torch's.
    command = [bench.torch, "-I", Path(__file__).with_name("torch_search.py")]
    printed = subprocess.run(command, input=job, stdout=subprocess.PIPE, text=True, check=True).stdout
    their_seconds, their_recall = scored(questions, json.loads(printed))
    bench.report.target(
        "A search",
        f"{duration(seconds)}, {their_seconds / seconds:.1f} times as fast",
        target=f"{TIMES_AS_FAST} times as fast",
        met=their_seconds / seconds >= TIMES_AS_FAST,
        baseline=f"torch fp32, {duration(their_seconds)}",
    )
    bench.report.target(
        f"Recall of {len(questions)} questions",
        f"{recall:.1%}",
        target="no lower",
        met=recall >= their_recall,
        baseline=f"torch fp32, {their_recall:.1%}",
    )


def search(knowledge: Knowledge, golden: GoldenQuestion) -> Search:
    started = perf_counter()
    results = knowledge.search(golden.question, golden.listing_id, RETURNED).results
    return perf_counter() - started, [result.text for result in results]


def passages(knowledge: Knowledge, golden: GoldenQuestion) -> list[str]:
    found = [entry.passage for entry in knowledge.read(golden.question, golden.listing_id)[1]]
    return [f"{passage.heading}: {passage.text}" if passage.is_policy else passage.text for passage in found]


def scored(questions: Sequence[GoldenQuestion], searches: Sequence[Search]) -> tuple[float, float]:
    """The median seconds, and the recall."""
    found = [any(map(golden.is_answered_by, texts)) for golden, (_, texts) in zip(questions, searches, strict=True)]
    return median(seconds for seconds, _ in searches), mean(found)
