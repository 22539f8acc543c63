"""The format of a market case. docs/market.md describes it."""

from decimal import Decimal

from pydantic import Field

from mansard.evals.harness import Case, Strict


class Turn(Strict):
    question: str
    urls: list[str] | None = None
    max_items: int | None = None


class Expect(Strict):
    tools: list[str] = Field(default_factory=list)
    not_tools: list[str] = Field(default_factory=list)
    offers: list[str] | None = None
    figures: list[Decimal] = Field(default_factory=list)
    currency: str | None = None
    says: list[list[str]] = Field(default_factory=list)
    not_says: list[str] = Field(default_factory=list)
    no_data: bool = False
    bad_urls: list[str] = Field(default_factory=list)
    unapplied: bool | None = None


class MarketCase(Case, Turn):
    language: str
    before: list[Turn | str] = Field(default_factory=list)
    expect: Expect = Field(default_factory=Expect)

    def turns(self) -> list[Turn]:
        """An earlier question given as plain text is about the case's own pages."""
        earlier = [Turn(question=turn, urls=self.urls) if isinstance(turn, str) else turn for turn in self.before]
        return [*earlier, self]
