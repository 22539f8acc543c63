"""Converted models, in a cache that all homes and processes share."""

import hashlib
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from shutil import rmtree
from typing import Any

from filelock import FileLock

from mansard.errors import UnavailableError
from mansard.inference.progress import Progress, silent

_WEIGHTS = "model.safetensors"
# Raised when a converter changes what it writes, so that old conversions are not loaded.
_FORMAT = 1


@dataclass(frozen=True)
class Recipe:
    """How one kind of model is converted: what it reads beside the weights, and the function that does it."""

    files: tuple[str, ...]
    convert: Callable[[Path, Path], None]
    optional_files: tuple[str, ...] = ()


class ModelStore:
    """A model's name is a Hugging Face repository, or a folder that holds a copy of one."""

    def __init__(self, cache: Path) -> None:
        self._root = cache / "models"

    def converted(self, name: str) -> Path | None:
        folder = self._folder(name)
        return folder if folder.is_dir() else None

    def fetch(self, name: str, recipe: Recipe, progress: Progress = silent) -> Path:
        """The converted model, downloading and converting it first if no process has."""
        if ready := self.converted(name):
            return ready
        folder = self._folder(name)
        try:
            self._root.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{folder}.lock"):
                if not folder.is_dir():
                    _install(name, recipe, folder, progress)
        except Exception as error:  # The hub, the disk and the converter each have their own many errors.
            cause = next(iter(str(error).strip().splitlines()), type(error).__name__)
            raise UnavailableError(f"The model {name} could not be set up: {cause}") from error
        return folder

    def _folder(self, name: str) -> Path:
        readable = re.sub(r"[^\w-]+", "-", Path(name).name)
        return self._root / f"{readable}-{hashlib.sha256(name.encode()).hexdigest()[:8]}-v{_FORMAT}"


def _install(name: str, recipe: Recipe, folder: Path, progress: Progress) -> None:
    downloads, draft = Path(f"{folder}.download"), Path(f"{folder}.draft")
    source = Path(name).expanduser()
    if not source.is_dir():
        source = downloads
        _download(name, recipe, downloads, progress)
    step = f"Converting {name}"
    progress(step, 0)
    rmtree(draft, ignore_errors=True)
    draft.mkdir()
    recipe.convert(source, draft)
    draft.rename(folder)  # so that a folder that exists is a complete one
    rmtree(downloads, ignore_errors=True)
    progress(step, 1)


def _download(name: str, recipe: Recipe, folder: Path, progress: Progress) -> None:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import RemoteEntryNotFoundError
    from tqdm import tqdm  # type: ignore[import-untyped,unused-ignore]

    step = f"Downloading {name}"

    class Hidden(tqdm):  # type: ignore[type-arg,misc,unused-ignore]
        def __init__(self, *args: Any, **options: Any) -> None:
            options.pop("name", None)
            super().__init__(*args, **options | {"file": io.StringIO(), "disable": False})

    class Reported(Hidden):
        def display(self, msg: str | None = None, pos: int | None = None) -> None:
            if self.total:
                progress(step, self.n / self.total)

    progress(step, 0)
    for file in recipe.files:
        hf_hub_download(name, file, local_dir=folder, tqdm_class=Hidden)
    for file in recipe.optional_files:
        try:
            hf_hub_download(name, file, local_dir=folder, tqdm_class=Hidden)
        except RemoteEntryNotFoundError:
            continue
    hf_hub_download(name, _WEIGHTS, local_dir=folder, tqdm_class=Reported)
    progress(step, 1)
