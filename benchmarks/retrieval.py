"""Search against the same two models on torch fp32 reranking 20 passages. Target: 4 times as fast, no lower recall.

Usage: python benchmarks/retrieval.py PYTHON, where PYTHON is of an environment with torch and transformers.
Both answer an even sample of the demo agency's answerable questions, which have over 20 passages to choose from.
The baseline has no threshold, so it also returns something for every unanswerable question.
"""

import json
import subprocess
import sys
from statistics import mean, median
from time import perf_counter

QUESTIONS, RERANKED, RETURNED = 25, 20, 5


def baseline(job):
    import torch
    from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

    torch.set_num_threads(job["threads"])
    torch.set_grad_enabled(False)
    tokenize = AutoTokenizer.from_pretrained(job["reranker"])
    embedder = AutoModel.from_pretrained(job["embedder"])
    reranker = AutoModelForSequenceClassification.from_pretrained(job["reranker"])

    def embed(text):
        states = embedder(**tokenize(text, return_tensors="pt")).last_hidden_state
        return torch.nn.functional.normalize(states.mean(1))[0]

    known = {text: embed(text) for text in {text for case in job["cases"] for text in case["passages"]}}
    for case in job["cases"]:
        started = perf_counter()
        query = embed(case["question"])
        best = sorted(case["passages"], key=lambda text: -float(known[text] @ query))[:RERANKED]
        pairs = tokenize([case["question"]] * RERANKED, best, padding=True, return_tensors="pt")
        order = reranker(**pairs).logits[:, 0].argsort(descending=True)[:RETURNED]
        yield perf_counter() - started, [best[at] for at in order]


def main(python):
    from mansard.domain.knowledge import Knowledge
    from mansard.evals.agencies import DEMO, open_agencies
    from mansard.evals.retrieval.golden import golden_questions
    from mansard.settings import Settings

    settings, ours, cases = Settings(retrieval="full"), [], []
    answerable = [golden for golden in golden_questions([DEMO]) if golden.answer]
    questions = answerable[:: max(1, len(answerable) // QUESTIONS)]
    with open_agencies(settings, [DEMO]) as agencies:
        knowledge = agencies[DEMO.name].service(Knowledge)
        knowledge.index()
        for golden in questions:
            started = perf_counter()
            results = knowledge.search(golden.question, golden.listing_id, RETURNED).results
            ours.append((perf_counter() - started, [result.text for result in results]))
            passages = [entry.passage for entry in knowledge.read(golden.question, golden.listing_id)[1]]
            texts = [f"{each.heading}: {each.text}" if each.is_policy else each.text for each in passages]
            cases.append({"question": golden.question, "passages": texts})
    job = {"embedder": settings.embedding_model, "reranker": settings.reranker_model, "cases": cases}
    job["threads"] = settings.inference_threads
    ran = subprocess.run([python, __file__, "-"], input=json.dumps(job), stdout=subprocess.PIPE, text=True, check=True)
    medians = []
    for name, rows in (("mansard", ours), ("torch fp32", json.loads(ran.stdout))):
        medians.append(median(seconds for seconds, _ in rows))
        found = [any(map(golden.is_answered_by, texts)) for golden, (_, texts) in zip(questions, rows, strict=True)]
        print(f"{name}: median {medians[-1] * 1000:.0f} ms, recall@{RETURNED} {mean(found):.1%}")
    print(f"{medians[1] / medians[0]:.1f} times as fast, over {len(questions)} questions")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    if sys.argv[1] == "-":
        print(json.dumps(list(baseline(json.load(sys.stdin)))))
    else:
        main(sys.argv[1])
