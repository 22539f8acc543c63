"""Plain text: folding, words, sentences, and getting it out of HTML or bytes."""

import html
import re
import unicodedata
from functools import cache

from mansard.language.data import VOCABULARY, load_yaml
from mansard.language.encodings import decode

__all__ = ["decode", "fold", "html_to_text", "sentences", "words"]

# Accents and the Devanagari nukta go. Vowel signs, and the breve that makes й a letter of its own, stay.
_ACCENT = re.compile("(?<!и)\u0306|[\u0300-\u0305\u0307-\u036f\u093c\u00ad\u200b-\u200f\ufeff]")
_UNDECOMPOSED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'", "‘": "'"})
_WORD = re.compile(r"(?:[^\W_]|[\u0900-\u0963])+")
_SENTENCE_END = re.compile(r"(?<![.!?…])[.!?…]++[\"'”“»)\]]*(?:\s+|(?=[A-ZÄÖÜ][a-zäöüß]{2}))|[。！？।]+\s*")
_BULLET = re.compile(r"^[-*•·–▪►✓✔]+\s+")
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1\s*>|\Z)", re.I | re.S)
_BREAK = re.compile(r"</?(?:br|p|div|li|ul|ol|tr|table|h[1-6]|hr|dt|dd|section|blockquote)\b[^<>]*>", re.I)
_CELL = re.compile(r"</t[dh]\s*>", re.I)
_TAG = re.compile(r"</?[a-z][a-z0-9:-]*(?:[\s/][^<>]*)?>|<![^<>]*>", re.I)


def fold(text: str) -> str:
    """The form in which words are compared: "Größe" and "GROSSE" are both "grosse"."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    return unicodedata.normalize("NFC", _ACCENT.sub("", decomposed)).translate(_UNDECOMPOSED)


def words(text: str) -> list[str]:
    """Folded runs of letters and digits."""
    return _WORD.findall(fold(text))


def sentences(text: str) -> list[str]:
    """Split at line breaks and sentence ends, but not after "ca.", "z. B." or the "3." of "3. OG"."""
    found: list[str] = []
    for line in _unwrapped_lines(text):
        start = 0
        for end in _SENTENCE_END.finditer(line):
            before = line[max(start, end.start() - 40) : end.start()]
            if _ends_sentence(before, end.group(), line[end.end() : end.end() + 40]):
                found.append(line[start : end.end()].strip())
                start = end.end()
        found.append(line[start:].strip())
    return [sentence for sentence in found if _WORD.search(sentence)]


def html_to_text(markup: str) -> str:
    """The text of a fragment such as a feed's description, with a line per block. Plain text passes through."""
    if "<" not in markup and "&lt;" in markup and _BREAK.search(html.unescape(markup)):
        markup = html.unescape(markup)
    text = _TAG.sub("", _CELL.sub(" ", _BREAK.sub("\n", _UNSEEN.sub("", markup))))
    lines = (" ".join(line.split()) for line in html.unescape(text).splitlines())
    return "\n".join(line for line in lines if line)


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(fold(load_yaml(VOCABULARY / "sentences.yaml")[name]).split())


def _unwrapped_lines(text: str) -> list[str]:
    """Lines, with those rejoined that a fixed margin broke in mid-sentence."""
    paragraphs: list[list[str]] = []
    previous = ""
    for raw in text.splitlines():
        line = " ".join(raw.split())
        if len(previous) >= 60 and previous[-1] not in ".!?:" and line[:1].islower():
            paragraphs[-1].append(line)
        else:
            paragraphs.append([_BULLET.sub("", line)])
        previous = line
    return [" ".join(lines) for lines in paragraphs]


def _ends_sentence(before: str, mark: str, after: str) -> bool:
    if mark.rstrip() != ".":
        return True
    last = fold(before.rpartition(" ")[2]).lstrip("(\"'")
    if not mark[-1].isspace():
        # Feeds often lose the space: "a large garden.The kitchen".
        return last.isalpha() and len(last) > 3 and last not in _listed("never_last")
    if last.isdigit() and len(last) <= 2:
        counted = "".join(words(after)[:1]) in _listed("after_ordinal")
        return not (counted or before == last or "".join(words(before)[-2:-1]) in _listed("before_ordinal"))
    stem = re.split(r"[\d/-]", last)[-1]
    if stem in _listed("never_last") or (len(last) == 1 and last.isalpha() and after[1:2] == "."):
        return False
    if stem in _listed("sometimes_last") or stem.endswith("str") or re.fullmatch(r"[\d.]+\.\d\d?|\w(\.\w)*", last):
        return after[:1].isupper() and "".join(words(after)[:1]) in _listed("openers")
    return True
