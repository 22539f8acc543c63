"""One listing while it is being read."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from mansard.domain.broker_messages.markets import Market
from mansard.domain.broker_messages.reading import Doubt, DoubtKind, Option, Said, Value
from mansard.domain.broker_messages.tokens import Token
from mansard.domain.broker_messages.vocabulary import field_kinds
from mansard.language.numbers import parse_number
from mansard.language.numerals import tidy


@dataclass
class Sheet:
    text: str
    flat: str
    market: Market
    tokens: list[Token]
    expecting: Sequence[str]
    known: Mapping[str, Any]
    values: dict[str, Said] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)
    areas: dict[str, Token] = field(default_factory=dict)
    """As written, by label, for a rate to multiply."""

    def get(self, name: str) -> Any:
        """What this message says, else what the draft already holds."""
        return self.values[name].value if name in self.values else self.known.get(name)

    def put(self, name: str, value: Any, *tokens: Token, formula: str | None = None) -> None:
        """The first statement of a field stands, unless a correction follows."""
        if name not in self.values or tokens[0].corrects:
            self.values[name] = Said(self._typed(name, value), *self._span(tokens), formula)
        for token in tokens:
            token.used = True

    def doubt(self, name: str, kind: DoubtKind, readings: Iterable[Option], *tokens: Token) -> None:
        start, end = min(token.start for token in tokens), max(token.end for token in tokens)
        self.values.pop(name, None)
        self.doubts.append(Doubt(name, kind, self.text[start:end], tuple(readings), start, end))
        for token in tokens:
            token.used = True

    def figures(self, *labels: str | None) -> list[Token]:
        return [t for t in self.tokens if t.number is not None and t.label in labels and not t.denied and not t.used]

    def tagged(self, tag: str) -> list[Token]:
        return [token for token in self.tokens if tag in token.tags and not token.denied]

    def cued(self, cue: str) -> list[Token]:
        return [token for token in self.tokens if token.cue == cue and not token.denied]

    def written(self, token: Token) -> str:
        return self.text[token.start : token.end]

    def before(self, token: Token) -> list[Token]:
        """The tokens that lead up to one, the nearest first, without fillers."""
        return [t for t in reversed(self.tokens) if t.start < token.start and t.end > t.start and t.cue != "filler"]

    @staticmethod
    def _span(tokens: Sequence[Token]) -> tuple[int, int]:
        parts = [*tokens, *(token.partner for token in tokens if token.partner and token.number is not None)]
        return min(part.start for part in parts), max(part.end for part in parts)

    def _typed(self, name: str, value: Any) -> Value:
        kind = field_kinds()[name]
        if kind not in ("money", "count", "area", "length", "number"):
            return value  # type: ignore[no-any-return]
        number = (parse_number(value) or Decimal()) if isinstance(value, str) else Decimal(str(value))
        if kind == "money":
            return tidy(Decimal(f"{number:.2f}"))
        return int(number) if kind == "count" else round(float(number), 2)
