"""Strategies that damage a good file, as a broken transfer or a careless program does."""

import copy
import re

from hypothesis import strategies as st

ODD_TEXTS = [
    *(
        "",
        " ",
        "-",
        "0",
        "-1",
        "0,0",
        ".",
        "NaN",
        "inf",
        "1e999",
        "1e-999",
        "1e999999",
        "9" * 20,
        "9" * 400,
        "9" * 5000,
    ),
    *(
        "²",
        "③",
        "٤٢",
        "1/0",
        "0001-01-01",
        "31.12.9999",
        "30.02.2027",
        "\0",
        "\ud83d",
        "İ",
        "{x}",
        "%s",
        "//[",
        "a" * 300,
    ),
]
ODD_VALUES = [None, True, 0, -1, 1e-9, 5e-324, 2**63, 10**400, 1e308, float("nan"), float("inf"), [], {}, [[]], [None]]
_MARKS = [bytes([mark]) for mark in b"\0\xff\n\r\"'<>&;,^~{}[]()#$\\"]
_WORD = re.compile(rb"[\w.]+")


@st.composite
def damaged(draw, content):
    """Cut short, or with a few pieces dropped, doubled, put in or replaced."""
    for _ in range(draw(st.integers(1, 4))):
        random = draw(st.randoms(use_true_random=True))
        start = random.randrange(len(content) + 1)
        end = start + random.choice([1, 10, 300])
        odd = random.choice(ODD_TEXTS).encode(errors="surrogatepass")
        word = _WORD.search(content, start)
        replaced = content[: word.start()] + odd + content[word.end() :] if word else content
        cut, dropped, doubled = content[:start], content[:start] + content[end:], content[:end] + content[start:]
        marked = content[:start] + random.choice(_MARKS) + content[start:]
        content = random.choice([cut, dropped, doubled, marked, replaced, replaced, replaced, replaced])
    return content


@st.composite
def with_odd_values(draw, document):
    """Still valid JSON, but with a few values dropped, or replaced by odd ones or by others of the document."""
    document = copy.deepcopy(document)
    for _ in range(draw(st.integers(1, 3))):
        random = draw(st.randoms(use_true_random=True))
        if not (places := list(_places(document))):
            break
        (holder, key), (other, other_key) = random.choice(places), random.choice(places)
        if random.random() < 0.2:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(random.choice(random.choice([ODD_VALUES, ODD_TEXTS, [other[other_key]]])))
    return document


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])
