"""Search against the same two models on torch fp32 reranking 20 passages. Target: 4 times as fast, no lower recall.

Usage: python benchmarks/retrieval.py PYTHON, where PYTHON is of an environment with torch and transformers.
The baseline has no threshold, so it returns something for every unanswerable question.
"""

import json
import subprocess
import sys
from statistics import mean, median
from time import perf_counter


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
        best = sorted(case["passages"], key=lambda text: -float(known[text] @ query))[:20]
        pairs = tokenize([case["question"]] * len(best), best, padding=True, return_tensors="pt")
        order = reranker(**pairs).logits[:, 0].argsort(descending=True)[:5]
        yield perf_counter() - started, any(case["answer"] in best[at] for at in order)


def main(python):
    from mansard.domain.catalogue.policies import Policies
    from mansard.domain.catalogue.store import Catalogue
    from mansard.domain.knowledge.passages import listing_passages, policy_passages
    from mansard.evals.retrieval.catalogues import catalogue_files, golden_questions, open_catalogue
    from mansard.settings import Settings

    settings, ours, cases = Settings(retrieval="full"), [], []
    for path in catalogue_files():
        with open_catalogue(settings, path) as knowledge:
            knowledge.index()
            agency = knowledge._agency
            policies = [passage for page in agency.service(Policies).all() for passage in policy_passages(page)]
            for golden in (each for each in golden_questions(path) if each.answer):
                started = perf_counter()
                results = knowledge.search(golden.question, golden.listing_id, 5).results
                ours.append((perf_counter() - started, any(golden.is_answered_by(each.text) for each in results)))
                own = listing_passages(agency.service(Catalogue).get(golden.listing_id)) if golden.listing_id else []
                cases.append(golden.model_dump() | {"passages": [each.text for each in (*own, *policies)]})
    job = {"embedder": settings.embedding_model, "reranker": settings.reranker_model, "cases": cases}
    job["threads"] = settings.inference_threads
    ran = subprocess.run([python, __file__, "-"], input=json.dumps(job), stdout=subprocess.PIPE, text=True, check=True)
    print(f"{mean(min(20, len(case['passages'])) for case in cases):.1f} passages reranked by torch, on average")
    for name, rows in (("mansard", ours), ("torch fp32", json.loads(ran.stdout))):
        seconds, found = zip(*rows, strict=True)
        print(f"{name}: median {median(seconds) * 1000:.0f} ms, recall@5 {mean(found):.1%}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    if sys.argv[1] == "-":
        print(json.dumps(list(baseline(json.load(sys.stdin)))))
    else:
        main(sys.argv[1])
