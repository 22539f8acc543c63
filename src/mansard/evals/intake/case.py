"""A scripted conversation, and what each of its turns must bring."""

from typing import Any

from pydantic import Field

from mansard.domain.catalogue.listing import Listing
from mansard.domain.chats.records import TurnResult
from mansard.evals.harness import Case, Strict


class Turn(Strict):
    say: str | None = None
    voice: str | None = Field(default=None, description="The transcript of a voice note")
    tap: list[str] = Field(default_factory=list, description="Labels of the last reply's options, sent as one message")
    confirm: bool = Field(default=False, description="Tap the card")
    restart: bool = Field(default=False, description="Reopen the database first")
    new_chat: bool = False

    reply: list[str] = Field(default_factory=list, description="The planner's wording, so not asked of a hosted model")
    not_reply: list[str] = Field(default_factory=list)
    blocks: list[str] = Field(default_factory=list, description="Types, and fields that have options")
    not_blocks: list[str] = Field(default_factory=list)
    options: dict[str, list[str]] = Field(default_factory=dict)
    tools: list[str] = Field(default_factory=list)
    fields: dict[str, Any] = Field(default_factory=dict, description="Null means that the field must be empty")
    sources: dict[str, str] = Field(default_factory=dict)
    missing: list[str] | None = None

    def faults(self, result: TurnResult, with_wording: bool) -> list[str]:
        options = {b.field: [o.label for o in b.options] for b in result.blocks if b.type in ("chips", "multi_select")}
        shown = [*(block.type for block in result.blocks), *options]
        held = result.draft.fields
        faults = [f"the reply lacks {text!r}" for text in self.reply if with_wording and text not in result.reply]
        faults += [f"the reply has {text!r}" for text in self.not_reply if text in result.reply]
        faults += [f"no {name} block" for name in self.blocks if name not in shown]
        faults += [f"a {name} block" for name in self.not_blocks if name in shown]
        faults += [f"{name} was not called" for name in self.tools if name not in result.tools_used]
        faults += _differences(self.options, options)
        faults += _differences(self.fields, {name: value.value for name, value in held.items()})
        faults += _differences(self.sources, {name: value.source for name, value in held.items()})
        return faults + ([] if self.missing in (None, result.draft.missing) else [f"missing is {result.draft.missing}"])


class Conversation(Case):
    masters: bool = Field(default=True, description="Start with the demo's master data")
    turns: list[Turn]
    listings: list[dict[str, Any]] = Field(default_factory=list, description="All that is stored at the end, in order")
    from_master: bool = Field(default=False, description="Counts towards the turns that a master's unit takes")

    def faults(self, stored: list[Listing]) -> list[str]:
        if len(stored) != len(self.listings):
            return [f"{len(stored)} listings are stored, not {len(self.listings)}"]
        flat = [listing.details | listing.private | listing.model_dump(mode="json") for listing in stored]
        return [
            fault for wanted, found in zip(self.listings, flat, strict=True) for fault in _differences(wanted, found)
        ]


def _differences(wanted: dict[str, Any], found: dict[str, Any]) -> list[str]:
    return [
        f"{name} is {found.get(name)!r}, not {value!r}" for name, value in wanted.items() if found.get(name) != value
    ]
