"""The ways in which a run ends without a reply."""

from typing import Literal

FailureKind = Literal["guard", "turn_limit", "token_limit", "timeout", "provider_error", "internal_error"]


class RunFailedError(Exception):
    """The run ended without a reply that may be shown."""

    def __init__(self, kind: FailureKind, cause: str, for_people: str | None = None, *, quote: str = "") -> None:
        """`quote` is a provider's own explanation, which may repeat the prompt.

        `detail` goes to the log. Where it may quote the model, `for_people` does not."""
        self.kind = kind
        self.cause = cause
        self.quote = quote
        self.detail = f"{cause}: {quote}" if quote else cause
        self.for_people = for_people or self.detail
        super().__init__(self.detail)
