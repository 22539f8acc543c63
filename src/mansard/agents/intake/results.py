"""A turn's tool results, typed, and the blocks that follow from them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Protocol, Self

from mansard.agents.intake.tools.drafts import Report, Submitted
from mansard.agents.intake.tools.listings import MyListings
from mansard.agents.intake.tools.masters import ProjectDetails, Projects
from mansard.agents.intake.wording import confirmation
from mansard.domain.chats.blocks import Block, Chips, Created, Listings, MultiSelect, OwnListing, WhatsApp
from mansard.domain.drafts.views import Card
from mansard.domain.masters import Project


class Called(Protocol):
    @property
    def tool(self) -> str: ...
    @property
    def result(self) -> dict[str, Any] | None: ...
    @property
    def error(self) -> str | None: ...


@dataclass
class Results:
    report: Report | None = None
    """The latest state of the draft."""
    was_open: bool = False
    """There was a draft before this turn."""
    notes: list[str] = field(default_factory=list)
    name: str | None = None
    card: Card | None = None
    submitted: Submitted | None = None
    mine: MyListings | None = None
    shown: OwnListing | None = None
    found: list[Project] = field(default_factory=list)
    project: ProjectDetails | None = None
    called: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, steps: Iterable[Called], approved: bool = False) -> Self:
        """Without this turn's approval, a `create_listing` that succeeds has only found an earlier result."""
        results = cls()
        for step in steps:
            results.called.append(step.tool)
            if step.error is not None or step.result is None:
                results.failed.append(step.tool)
            elif step.tool != "create_listing" or approved:
                results._add(step.tool, step.result)
        return results

    @property
    def language(self) -> str:
        return self.report.language if self.report else "en"

    def blocks(self) -> list[Block]:
        blocks: list[Block] = []
        if self.submitted:
            blocks.append(Created(**self.submitted.listing.model_dump()))
            blocks += [WhatsApp(text=text) for text in [self.submitted.whatsapp] if text]
        if listed := (self.mine.listings if self.mine else [self.shown] if self.shown else []):
            blocks.append(Listings(listings=listed))
        if self.card:
            return [*blocks, confirmation(self.card, self.language)]
        for asked in self.report.questions if self.report else ():
            if asked.at_least is not None:
                blocks.append(MultiSelect(**asked.model_dump()))
            elif asked.options:
                blocks.append(Chips(field=asked.field, prompt=asked.prompt, options=asked.options))
        return blocks

    def _add(self, tool: str, result: dict[str, Any]) -> None:
        match tool:
            case "update_draft" | "validate_slots":
                self.was_open = self.was_open or (self.report is None and bool(result["draft"]["fields"]))
                self.report = Report.model_validate(result)
                self.notes += self.report.notes
                self.card = None if tool == "update_draft" else self.card
            case "create_listing":
                self.submitted = Submitted.model_validate(result)
                self.report = self.submitted.next
                self.notes += self.report.notes
            case "preview_listing":
                self.card = Card.model_validate(result)
            case "whoami":
                self.name = result["name"]
            case "get_my_listings":
                self.mine = MyListings.model_validate(result)
            case "get_listing":
                self.shown = OwnListing.model_validate(result["summary"])
            case "search_projects":
                self.found = Projects.model_validate(result).projects
            case "get_project":
                self.project = ProjectDetails.model_validate(result)
