"""The baseline of retrieval.py, run by a Python that has torch and transformers. JSON in, JSON out."""

import json
import sys
from collections.abc import Iterator
from time import perf_counter
from typing import Any

import torch
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

RERANKED = 20


def search(job: dict[str, Any]) -> Iterator[tuple[float, list[str]]]:
    torch.set_num_threads(job["threads"])
    torch.set_grad_enabled(False)
    tokenize = AutoTokenizer.from_pretrained(job["reranker"])
    embedder = AutoModel.from_pretrained(job["embedder"])
    reranker = AutoModelForSequenceClassification.from_pretrained(job["reranker"])

    def embed(text: str) -> torch.Tensor:
        states = embedder(**tokenize(text, return_tensors="pt")).last_hidden_state
        return torch.nn.functional.normalize(states.mean(1))[0]

    known = {text: embed(text) for text in {text for case in job["cases"] for text in case["passages"]}}
    for case in job["cases"]:
        started = perf_counter()
        query = embed(case["question"])
        best = sorted(case["passages"], key=lambda text: -float(known[text] @ query))[:RERANKED]
        pairs = tokenize([case["question"]] * RERANKED, best, padding=True, return_tensors="pt")
        order = reranker(**pairs).logits[:, 0].argsort(descending=True)[: job["returned"]]
        yield perf_counter() - started, [best[at] for at in order]


if __name__ == "__main__":
    print(json.dumps(list(search(json.load(sys.stdin)))))
