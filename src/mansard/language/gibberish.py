"""Telling a hand on the keyboard from a name that we do not know. In doubt, it is a name."""

import re

_KEY_RUNS = "qwer|asdf|sdfg|dfgh|fghj|ghjk|hjkl|lkjh|kjhg|fdsa|[zy]xcv|xcvb|cvbn|vbnm|uiop|tyui|abcd"
_MASHED = re.compile(
    rf"""{_KEY_RUNS}
    | ([a-z])\1{{3}}                            # xxxx
    | ^([a-z]{{2,3}})\2{{2,}}$                  # dadada
    | ^[b-df-hj-np-tvxz]{{5,}}$                 # no vowel, and too long for initials such as KPHB
    | ^(?=.*[dfgjkl]{{3}})(?=.*[^a]{{4}})[asdfghjkl]+$  # the home row, with no breath in it
    | ^(?:asd|qwe|zxc|sdf)+$
    | [dfghk]j[dfgkl] | [dfgjk]{{4}}
    """,
    re.VERBOSE,
)


def is_gibberish(text: str) -> bool:
    """Whether any word of a text in Latin letters could not be part of a name."""
    return any(_MASHED.search(word) for word in re.findall(r"[^\W\d_]+", text.lower()))
