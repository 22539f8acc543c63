"""Vocabulary, wording and thresholds are YAML files beside the code that uses them."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

VOCABULARY = Path(__file__).parent / "vocabulary"

# PyYAML built without libyaml has only the slow loader.
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def load_yaml(path: Path) -> Any:
    """The file's content, read once and shared between callers: do not change it."""
    return yaml.load(Path(path).read_text(encoding="utf-8"), Loader=_Loader)
