"""The ways in which a run ends without a reply."""

from typing import Literal

FailureKind = Literal["guard", "turn_limit", "token_limit", "timeout", "provider_error", "internal_error"]


class RunFailedError(Exception):
    """The run ended without a reply that may be shown."""

    def __init__(self, kind: FailureKind, detail: str, for_people: str | None = None) -> None:
        """`detail` goes to logs and traces. Where it may quote the model, `for_people` does not."""
        super().__init__(detail)
        self.kind = kind
        self.detail = detail
        self.for_people = for_people or detail
