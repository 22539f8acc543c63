"""What the converters of all architectures share."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open


class Weights:
    """A checkpoint's tensors, read one at a time and named without the model's own prefix."""

    def __init__(self, folder: Path, prefixes: tuple[str, ...]) -> None:
        self._file: Any = safe_open(folder / "model.safetensors", framework="numpy")
        self._names: dict[str, str] = {}
        for stored in self._file.keys():  # type: ignore[no-untyped-call]  # noqa: SIM118 (not a mapping)
            prefix = next((prefix for prefix in prefixes if stored.startswith(prefix)), "")
            self._names[stored.removeprefix(prefix)] = stored

    def __contains__(self, name: str) -> bool:
        return name in self._names

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._file.get_tensor(self._names[name]), dtype=np.float32)

    def fill_linear(self, spec: Any, *names: str) -> None:
        """Several names are fused, as query, key and value are. A missing bias is zero."""
        matrices = [self[f"{name}.weight"] for name in names]
        spec.weight = np.concatenate(matrices)
        spec.bias = np.concatenate(
            [
                self[f"{name}.bias"] if f"{name}.bias" in self else np.zeros(len(matrix), np.float32)
                for name, matrix in zip(names, matrices, strict=True)
            ]
        )

    def fill_norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]


def read_json(path: Path) -> dict[str, Any]:
    return dict(json.loads(path.read_text(encoding="utf-8")))


def save(spec: Any, vocabulary: list[str], target: Path) -> None:
    spec.register_vocabulary(vocabulary)
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
