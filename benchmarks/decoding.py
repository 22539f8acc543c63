"""How many CSV files in undeclared code pages are decoded exactly, beside charset-normalizer.

Their words are Babel's names of countries, languages and currencies, which neither detector was made from.
"""

import random
from collections.abc import Iterator

from babel import Locale
from charset_normalizer import from_bytes

from benchmarks.bench import Bench
from mansard.language.encodings import decode

GROUPS = {
    "Western": [(language, "cp1252") for language in ("de", "fr", "es", "pt", "it", "sv", "da")],
    "Central European": [
        (language, encoding)
        for language in ("pl", "cs", "hu", "sk", "hr", "sl")
        for encoding in ("cp1250", "iso8859_2")
    ],
    "Cyrillic": [("ru", "cp1251"), ("uk", "cp1251"), ("bg", "cp1251"), ("ru", "koi8_r"), ("ru", "cp866")],
}
CANDIDATES = sorted({encoding for pairs in GROUPS.values() for _, encoding in pairs})
DETECTORS = (
    decode,
    lambda content: str(from_bytes(content).best()),
    lambda content: str(from_bytes(content, cp_isolation=CANDIDATES).best()),
)


def files(language: str, encoding: str) -> Iterator[str]:
    chance, locale = random.Random(1), Locale(language)
    names = [*locale.territories.values(), *locale.languages.values(), *locale.currencies.values()]
    names = [name for name in names if name.encode(encoding, "replace").decode(encoding) == name]
    for size in (2, 10, 50) * 5:
        rows = (
            f"A-{number};{' '.join(chance.sample(names, 3))};{chance.choice(names)};{chance.randint(500, 900_000)}"
            for number in range(size)
        )
        text = "\r\n".join(["id;title;city;price", *rows])
        if not text.isascii():
            yield text


def run(bench: Bench) -> None:
    for group, pairs in GROUPS.items():
        cases = [(text, text.encode(encoding)) for language, encoding in pairs for text in files(language, encoding)]
        ours, theirs, told = (sum(read(saved) == text for text, saved in cases) for read in DETECTORS)
        baseline = f"charset-normalizer {theirs}; told the candidates, {told}"
        bench.show(f"{group} files decoded exactly", f"{ours} of {len(cases)}", baseline)
