"""Checks what is on this machine: free disk, the local models and the extras."""

import os
import shutil
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path

from mansard.doctor.findings import Finding, failure, fine, warning
from mansard.inference.encoders import Embedder, Reranker
from mansard.inference.speech import Whisper
from mansard.inference.store import ModelStore
from mansard.settings import Settings

_GB = 10**9
_LEAST_FREE_BYTES = _GB // 10
# Room for the largest upload, or for a model while it is converted.
_AMPLE_FREE_BYTES = 2 * _GB
_EXTRAS = {
    "ifc": ("ifcopenshell", "IFC plans"),
    "voice": ("faster_whisper", "voice notes"),
    "postgres": ("psycopg", "PostgreSQL"),
    "bedrock": ("langchain_aws", "Bedrock"),
}
# The checks of the database and the provider fail without these, if the settings ask for them.
_BY_SETTING = ("postgres", "bedrock")


def nearest_existing(path: Path) -> Path:
    return next(place for place in (path.absolute(), *path.absolute().parents) if os.access(place, os.F_OK))


def check_disk(settings: Settings) -> Iterator[Finding]:
    """PostgreSQL's own disk cannot be seen from here."""
    folders = [settings.cache] if settings.database_url else [settings.cache, settings.home]
    disks = {nearest_existing(folder).stat().st_dev: folder for folder in folders}
    for folder in disks.values():
        free = shutil.disk_usage(nearest_existing(folder)).free
        detail, fix = f"{free / _GB:.1f} GB free for {folder}", "Free some space, or move the folder to a larger disk"
        if free < _LEAST_FREE_BYTES:
            yield failure(detail, fix)
        else:
            yield warning(detail, fix) if free < _AMPLE_FREE_BYTES else fine(detail)


def check_local_models(settings: Settings) -> Iterator[Finding]:
    threads, index = settings.inference_threads, "Run: mansard index. The server does it too, in the background"
    if settings.retrieval == "lexical":
        yield fine("Retrieval is lexical, which needs no model")
    else:
        yield _model(settings, settings.embedding_model, lambda folder: Embedder(folder, threads).embed(["a"]), index)
    if settings.retrieval == "full":
        yield _model(
            settings, settings.reranker_model, lambda folder: Reranker(folder, threads).judge("a", ["b"]), index
        )
    if find_spec(_EXTRAS["voice"][0]):
        first_note = "Send a voice note, which waits for the download"
        yield _model(settings, settings.speech_model, lambda folder: Whisper(folder, threads), first_note)


def _model(settings: Settings, name: str, use: Callable[[Path], object], how_to_fetch: str) -> Finding:
    folder = ModelStore(settings.cache).converted(name)
    if folder is None:
        cache = nearest_existing(settings.cache / "models")
        if cache.is_dir() and os.access(cache, os.W_OK):
            return warning(f"{name} is not downloaded yet", how_to_fetch)
        return failure(f"{name} cannot be downloaded to {cache}", "Point MANSARD_CACHE at a folder that can be written")
    try:
        use(folder)
    except Exception:  # The runtime and the tokenizers each have their own many errors.
        return failure(f"{name} does not load", f"Check the model's name, and delete {folder}. {how_to_fetch}")
    return fine(f"{name} loads")


def check_extras(settings: Settings) -> Iterator[Finding]:
    installed = [extra for extra, (module, _) in _EXTRAS.items() if find_spec(module)]
    if installed:
        yield fine(f"Installed: {', '.join(installed)}")
    for extra, (_, use) in _EXTRAS.items():
        if extra not in (*installed, *_BY_SETTING):
            yield warning(f"{use} need the {extra} extra", f'In the Mansard folder, run: pip install ".[{extra}]"')
