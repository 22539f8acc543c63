"""What the benchmarks of a real server share (Linux)."""

import os
from pathlib import Path
from typing import Any

import httpx

from benchmarks.bench import SkippedError
from mansard.errors import UnavailableError
from mansard.inference.encoders import ENCODER
from mansard.inference.progress import progress_bars
from mansard.inference.store import ModelStore
from mansard.settings import Settings
from proof.rig.events import events_in
from proof.rig.waiting import wait_until

# The product's default, which the rig turns off.
FULL_RETRIEVAL = {"MANSARD_RETRIEVAL": "full"}


def require_models() -> None:
    """A download is no part of any figure, so it happens here."""
    settings = Settings()
    try:
        with progress_bars() as progress:
            for name in (settings.embedding_model, settings.reranker_model):
                ModelStore(settings.cache).fetch(name, ENCODER, progress)
    except UnavailableError as error:
        raise SkippedError(str(error)) from error


def wait_for_models(client: httpx.Client) -> None:
    """Until they are loaded and have embedded every listing."""
    wait_until(lambda: client.get("/health").json()["retrieval"] == "full", "the models")
    wait_until(lambda: not client.get("/api/embedding").json()["waiting"], "the listings' embeddings")


def inquire(client: httpx.Client, **body: Any) -> dict[str, Any]:
    """The result. A turn that failed is quick, and must not count as an answer."""
    last = events_in(client.post("/inquiries", json=body).raise_for_status().text)[-1]
    if last.kind != "result" or last.data["outcome"] not in ("answered", "handed_off"):
        raise RuntimeError(f"No answer to {body}: {last.data}")
    return dict(last.data)


def cited(result: dict[str, Any]) -> list[str]:
    return [citation["chunk_id"] for citation in result["citations"]]


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024
