"""Checks the services that the settings name, by calling them: providers, the mail server and trace receivers."""

import asyncio
import socket
from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import urlsplit

from mansard.agents import all_agents
from mansard.doctor.findings import Finding, failure, fine
from mansard.domain.outbox.mail import mail_session
from mansard.domain.outbox.records import DeliveryError
from mansard.errors import MansardError
from mansard.runtime.providers import hosted_model
from mansard.runtime.replies import provider_failure
from mansard.runtime.tracing.delivery import Receiver, UndeliveredError
from mansard.runtime.tracing.exports import receivers_of
from mansard.settings import Settings

# Every agent needs tool calls, which a compatible server may refuse.
_TOOL = {"name": "ping", "description": "Not needed.", "parameters": {"type": "object", "properties": {}}}
_KEY_AND_ADDRESS = {
    "anthropic": ("ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"),
    "bedrock": ("AWS_BEARER_TOKEN_BEDROCK", "AWS_REGION"),
    "openai": ("OPENAI_API_KEY", "OPENAI_BASE_URL"),
}
_BY_STATUS = {
    400: "Check the model's name, and that it takes tool calls",
    401: "Put a valid key in {key}",
    403: "Give the key in {key} access to this model",
    404: "Check the model's name and {address}",
    429: "Check the account's credit and limits",
}
_OTHERWISE = "Check {address}, the network and the provider's status. For a slow model, raise MANSARD_MODEL_TIMEOUT"
_CONNECT_SECONDS = 10
_PORTS = {"http": 80, "https": 443}


def check_providers(settings: Settings) -> Iterator[Finding]:
    """One short request to each model, however many agents share it."""
    users = defaultdict(list)
    for user in (*(spec.name for spec in all_agents()), "vision"):
        users[settings.model_for(user)].append(user)
    for model, names in users.items():
        if model != "builtin":
            yield _ask(model, ", ".join(names), settings.model_copy(update={"model_retries": 0}))
        elif agents := [name for name in names if name != "vision"]:
            yield fine(f"{', '.join(agents)}: the built-in planner")


def _ask(model: str, users: str, settings: Settings) -> Finding:
    try:
        chat = hosted_model(model, settings).bind_tools([_TOOL])
    except MansardError as error:
        return failure(f"{users}: {error}", "docs/configuration.md describes the models' settings")
    try:
        asyncio.run(chat.ainvoke("Reply with OK."))
    except Exception as error:
        key, address = _KEY_AND_ADDRESS[model.partition(":")[0]]
        fix = _BY_STATUS.get(getattr(error, "status_code", 0), _OTHERWISE).format(key=key, address=address)
        return failure(f"{users}: {provider_failure(error, model, settings).detail}", fix)
    return fine(f"{users}: {model} answers")


def check_mail(settings: Settings) -> Iterator[Finding]:
    if not settings.smtp_host:
        yield fine("No mail server is in use")
        return
    try:
        with mail_session(settings):
            pass
    except DeliveryError as error:
        yield failure(str(error), "Check MANSARD_SMTP_HOST, _PORT, _SECURITY, _USER and _PASSWORD")
    else:
        yield fine(f"{settings.smtp_host} accepts the connection. No mail was sent")


def check_tracing(settings: Settings) -> Iterator[Finding]:
    if settings.evaliqa_enabled and not settings.evaliqa_url:
        yield failure("TRACING_ENABLED sends nothing", "Set TRACING_URL, and leave TRACING_SINK at http")
    try:
        receivers = receivers_of(settings)
    except MansardError as error:
        yield failure(str(error), "Correct or remove these settings")
        return
    if not receivers:
        yield fine("No traces leave this machine")
    for receiver in receivers:
        try:
            yield _try(receiver, settings)
        except UndeliveredError as error:
            yield failure(f"{receiver.name} gets no traces: {error}", "Check its address and keys: docs/tracing.md")


def _try(receiver: Receiver, settings: Settings) -> Finding:
    if receiver.takes_batches:
        receiver.send([])
        return fine(f"{receiver.name} takes traces")
    # EvaliQA has no empty request, and would store a trace.
    _connect(str(settings.evaliqa_url))
    return fine(f"{receiver.name} listens. Its key was not tried")


def _connect(address: str) -> None:
    url = urlsplit(address)
    try:
        socket.create_connection((url.hostname, url.port or _PORTS[url.scheme]), _CONNECT_SECONDS).close()
    except OSError as error:
        raise UndeliveredError("it could not be reached", may_pass=True) from error
