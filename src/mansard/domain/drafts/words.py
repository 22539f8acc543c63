"""A broker's message while it is being read, and the only way in which its words become values."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from mansard.domain.drafts.draft import Span
from mansard.errors import BadInputError

_SEGMENT = re.compile(r"(?:[^,;|\n]|(?<=\d),(?=\d))+")
_DECORATION = " \t.*_•-"


@dataclass
class Words:
    number: int
    original: str
    unread: str = field(init=False)
    """The message with what has been used blanked out, so that positions stay true."""

    def __post_init__(self) -> None:
        self.unread = self.original

    def span(self, start: int, end: int) -> Span:
        return Span(message=self.number, start=start, end=end, text=self.original[start:end])

    def use(self, start: int, end: int) -> Span:
        """A comma stays behind, so that the words on both sides do not run together."""
        if end > start:
            self.unread = f"{self.unread[:start]}{','.ljust(end - start)}{self.unread[end:]}"
        return self.span(start, end)

    def segments(self) -> Iterator[tuple[str, int, int]]:
        """The unread parts between commas and line breaks."""
        for found in _SEGMENT.finditer(self.unread):
            if text := found[0].strip(_DECORATION):
                start = found.start() + found[0].index(text)
                yield text, start, start + len(text)

    def keep_only(self, start: int, end: int) -> None:
        """Whole segments are kept: half of one could turn "semi furnished" into "furnished"."""
        kept = [(first, last) for _, first, last in self.segments() if first < end and last > start]
        if kept:
            self.use(max(kept[-1][1], end), len(self.original))
            self.use(0, min(kept[0][0], start))


def find_quote(quote: str, messages: Mapping[int, str]) -> tuple[Words, int, int]:
    """The latest place where the broker wrote these words, as whole words and whole figures."""
    pattern = r"\s+".join(map(re.escape, quote.split()))
    for number, text in reversed(list(messages.items())):
        if quote.strip() == text.strip():
            return Words(number, text), 0, len(text)
        if pattern and (found := re.search(rf"(?<!\w)(?<!\d[.,]){pattern}(?!\w|[.,]\d)", text, re.IGNORECASE)):
            return Words(number, text), *found.span()
    raise BadInputError(f"Refused: the broker has not written “{quote[:80]}” in this chat. Quote their words, or ask")
