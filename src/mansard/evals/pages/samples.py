"""Invented pages in the styles of many markets, built from the templates in cases/."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from pydantic import Field

from mansard.evals.harness import Case, load_cases
from mansard.evals.pages.labelled import Label, LabelledPage, Labels

_FIRST_ID = 5_200_101


class Sample(Case):
    base_url: str
    page: str
    encoding: str = "utf-8"
    currency: str | None = None
    card: str = ""
    state: str = Field(default="", description="Like `card`, but put at {state}")
    url: str = ""
    rows: list[dict[str, Any]] = Field(default_factory=list)
    group: str = "{cards}"
    per_group: int = 1
    own: int | None = None
    outcome: str = "offers"
    needs_scripts: bool = False
    first: dict[str, Any] = Field(default_factory=dict, description="Further fields of the first offer")

    def build(self, copies: int = 1) -> LabelledPage:
        rows = [{"id": _FIRST_ID + index, "n": index + 1, **row} for index, row in enumerate(self.rows * copies)]
        rows = [row | {"url": _fill(row.get("url", self.url), row)} for row in rows]
        cards = [_fill(self.card, row) for row in rows if not row.get("not_in_list")]
        groups = [
            _fill(self.group, {"cards": "".join(cards[start : start + self.per_group]), "n": number})
            for number, start in enumerate(range(0, len(cards), self.per_group), 1)
        ]
        markup = _fill(self.page, {"cards": "".join(groups), "state": "".join(_fill(self.state, row) for row in rows)})
        labels = Labels(
            base_url=self.base_url,
            kind="none" if self.outcome != "offers" else "detail" if self.own else "results",
            offers=self._answers(rows),
            outcome=self.outcome,
            needs_scripts=self.needs_scripts,
            first=self.first,
        )
        return LabelledPage(id=self.id, content=markup.encode(self.encoding, "xmlcharrefreplace"), labels=labels)

    def _answers(self, rows: list[dict[str, Any]]) -> list[Label]:
        if self.own:
            return [Label(url=self.base_url, price=self.own, currency=self.currency)]
        answers = {
            row["url"]: Label(
                url=urljoin(self.base_url, row["url"]), price=row["price"], currency=row.get("currency", self.currency)
            )
            for row in rows
        }
        return list(answers.values()) if self.outcome == "offers" else []


def load_samples() -> list[Sample]:
    return [
        sample
        for path in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
        for sample in load_cases(path, Sample)
    ]


def _fill(template: str, values: dict[str, Any]) -> str:
    return re.sub(r"\{(\w+)\}", lambda name: str(values[name[1]]), template)
