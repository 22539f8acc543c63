"""What a locale such as "de", "en_GB" or "pt-br" says about how figures are written."""

from dataclasses import dataclass
from functools import lru_cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.numbers import get_decimal_symbol, get_territory_currencies


@dataclass(frozen=True)
class Conventions:
    """Every field is None when the locale is unknown."""

    language: str | None = None
    territory: str | None = None
    decimal_mark: str | None = None
    currency: str | None = None


@lru_cache(maxsize=512)
def conventions(locale: str | None) -> Conventions:
    if not locale:
        return Conventions()
    language, territory = _split(locale)
    territory = territory or _split(get_global("likely_subtags").get(language, ""))[1]
    currencies = get_territory_currencies(territory) if territory else []
    decimal_mark = "," if get_decimal_symbol(babel_locale(locale)) == "," else "."
    return Conventions(language, territory, decimal_mark, currencies[-1] if currencies else None)


@lru_cache(maxsize=512)
def babel_locale(locale: str | None) -> Locale:
    """The nearest locale that Babel has data for."""
    language, territory = _split(locale or "en")
    for name in (f"{language}_{territory}" if territory else language, language):
        try:
            return Locale.parse(name)
        except (UnknownLocaleError, ValueError):
            continue
    return Locale("en")


def main_language(territory: str) -> str | None:
    """The language most used in a country: "ja" for "JP"."""
    likely = get_global("likely_subtags").get(f"und_{territory}")
    if likely:
        return _split(likely)[0]
    return "en" if territory in get_global("territory_languages") else None


def _split(locale: str) -> tuple[str, str | None]:
    language, *rest = locale.strip().replace("-", "_").split("_")
    return language.lower(), next((part.upper() for part in rest if len(part) == 2 and part.isalpha()), None)
