"""What a hosted model's reply or error means for the run."""

from langchain_core.exceptions import ContextOverflowError, ModelConnectionError, ModelTimeoutError
from langchain_core.messages import AIMessage, ToolCall

from mansard.redaction import Redactor
from mansard.runtime.failure import RunFailedError
from mansard.runtime.run import UNREADABLE
from mansard.settings import Settings
from mansard.storage.schema import new_id

_CUT_OFF = ("max_tokens", "model_context_window_exceeded", "length", "max_output_tokens")
_REFUSED = ("refusal", "content_filter")
_STATUSES = {
    401: "rejected the key",
    403: "denied access",
    404: "was not found",
    429: "is over its rate limit or quota",
    529: "is overloaded",
}
_LONGEST_QUOTE = 300


def usable_reply(message: AIMessage, model: str) -> AIMessage:
    """Raises for a reply that is cut off or refused: half a sentence, or half a tool call, is never acted on."""
    metadata = message.response_metadata
    incomplete = metadata.get("incomplete_details") or {}
    ending = metadata.get("stop_reason") or metadata.get("finish_reason") or incomplete.get("reason")
    if ending in _CUT_OFF:
        raise RunFailedError("token_limit", f"The reply of {model} was cut off at its token limit")
    if ending in _REFUSED or message.additional_kwargs.get("refusal"):
        raise RunFailedError("provider_error", f"{model} refused to answer")
    if not message.invalid_tool_calls:
        return message
    # The graph would end on these. As calls that fail they get an answer, and the history stays valid JSON.
    unreadable = [
        ToolCall(name=call["name"] or "unnamed", args={UNREADABLE: call["args"]}, id=call["id"] or new_id("call"))
        for call in message.invalid_tool_calls
    ]
    return AIMessage(message.text, tool_calls=[*message.tool_calls, *unreadable], id=message.id)


def provider_failure(error: Exception, model: str, settings: Settings) -> RunFailedError:
    if isinstance(error, ModelTimeoutError | TimeoutError):
        return RunFailedError("timeout", f"{model} did not answer within {settings.model_timeout:g} seconds")
    if isinstance(error, ContextOverflowError):
        return RunFailedError("token_limit", f"The conversation is too long for {model}")
    if isinstance(error, ModelConnectionError):
        return RunFailedError("provider_error", f"{model} could not be reached")
    status = getattr(error, "status_code", None)
    if not isinstance(status, int):
        return RunFailedError("provider_error", f"{model} gave no readable reply ({type(error).__name__})")
    reason = _STATUSES.get(status, "failed" if status >= 500 else "rejected the request")
    # A 401 may quote part of the key, which no search for the whole key would find.
    said = "" if status == 401 else Redactor(settings)(_message(getattr(error, "body", None)))
    quote = " ".join(said.split())[:_LONGEST_QUOTE]
    cause = f"{model} {reason} (HTTP {status})"
    # A server that cannot parse its model's output fails, and quotes it.
    return RunFailedError("provider_error", cause, cause if status >= 500 else None, quote=quote)


def _message(body: object) -> str:
    """The explanation in a provider's JSON error. A proxy's HTML page gives none."""
    if not isinstance(body, dict):
        return ""
    return str(body.get("message") or _message(body.get("error")))
