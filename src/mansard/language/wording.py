"""Sentences for people, kept as one YAML file of templates per language."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

from babel.lists import format_list

from mansard.language.data import load_yaml

FALLBACK_LANGUAGE = "en"
# Babel's plain English puts a comma before "and", and Hinglish is written in Latin letters.
_LIST_LOCALES = {"en": "en_GB", "hi": "hi_Latn"}


class Wording:
    """Templates in `<folder>/<language>.yaml`. A dotted key reaches into nested sections."""

    def __init__(self, folder: Path) -> None:
        self.folder = Path(folder)
        self._files = {path.stem: path for path in self.folder.glob("*.yaml")}
        self.languages = tuple(sorted(self._files))

    def say(self, language: str, key: str, /, **values: object) -> str:
        """Fill the template's `{names}`. What a language lacks is said in English."""
        template = self._find(language, key)
        if template is None:
            template = self._find(FALLBACK_LANGUAGE, key)
        if template is None:
            raise KeyError(f"No wording for {key!r} in {self.folder}")
        return str(template).format(**values)

    def has(self, language: str, key: str) -> bool:
        return self._find(language, key) is not None

    def texts(self, *sections: str) -> list[str]:
        """Every language's templates in these sections, or in all."""
        files = [load_yaml(path) for path in self._files.values()]
        return [text for file in files for name in sections or file for text in _leaves(file.get(name, {}))]

    def join(self, language: str, items: Iterable[str], word: Literal["and", "or"] = "and") -> str:
        """ "a, b and c" in that language."""
        locale = _LIST_LOCALES.get(language, language)
        return format_list(list(items), style="or" if word == "or" else "standard", locale=locale)

    def _find(self, language: str, key: str) -> Any:
        if language not in self.languages:
            return None
        section = load_yaml(self._files[language]) or {}
        if key in section:
            return section[key]
        for name in key.split("."):
            section = section.get(name) if isinstance(section, dict) else None
        return section


def _leaves(section: Any) -> list[str]:
    if isinstance(section, dict):
        return [text for part in section.values() for text in _leaves(part)]
    return [str(section)]
