"""Chat models by their `provider:NAME`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from threading import Lock
from typing import Any
from urllib.parse import urlsplit

from langchain_core.language_models import BaseChatModel
from pydantic import SecretStr

from mansard.domain.agency import Agency
from mansard.errors import BadInputError, import_extra
from mansard.runtime.spec import AgentSpec
from mansard.settings import Settings

MAX_OUTPUT_TOKENS = 4096
# Claude's thinking counts as output.
MAX_CLAUDE_OUTPUT_TOKENS = 16_000
# A kept connection belongs to one event loop, and a command may give each turn its own.
_HEADERS = {"Connection": "close"}


@dataclass(frozen=True)
class Model:
    name: str
    chat: BaseChatModel

    @property
    def hosted(self) -> bool:
        return self.name != "builtin"


class Models:
    """Each agent's model, built once."""

    def __init__(self, agency: Agency) -> None:
        self._agency = agency
        self._models: dict[str, Model] = {}
        self._planners: dict[str, Model] = {}
        self._lock = Lock()

    def of(self, spec: AgentSpec) -> Model:
        with self._lock:
            if spec.name not in self._models:
                name = self._agency.settings.model_for(spec.name)
                chat = spec.planner(self._agency) if name == "builtin" else hosted_model(name, self._agency.settings)
                self._models[spec.name] = Model(name, chat)
            return self._models[spec.name]

    def builtin(self, spec: AgentSpec) -> Model:
        """The agent's planner, whichever model is set."""
        with self._lock:
            if spec.name not in self._planners:
                self._planners[spec.name] = Model("builtin", spec.planner(self._agency))
            return self._planners[spec.name]

    def use(self, agent: str, model: Model) -> None:
        """Serve an agent with a model of the caller's own."""
        self._models[agent] = model


def check_models(settings: Settings, agents: Iterable[AgentSpec]) -> None:
    """Raise for a model setting that cannot work, without calling a provider."""
    for name in sorted({settings.model_for(spec.name) for spec in agents} - {"builtin"}):
        hosted_model(name, settings)


def hosted_model(name: str, settings: Settings) -> BaseChatModel:
    provider, _, model = name.partition(":")
    if provider not in _PROVIDERS or not model.strip():
        raise BadInputError(f"Unknown model {name!r}. Use builtin, anthropic:NAME, bedrock:NAME or openai:NAME")
    chat = _PROVIDERS[provider](model, settings)
    # Many recent models answer 400 to any temperature.
    return chat.model_copy(update={"temperature": 0}) if (chat.profile or {}).get("temperature") else chat


def _anthropic(model: str, settings: Settings) -> BaseChatModel:
    key = _required(settings.anthropic_api_key, f"anthropic:{model}", "ANTHROPIC_API_KEY")
    address = _checked(settings.anthropic_base_url, "ANTHROPIC_BASE_URL")
    from langchain_anthropic import ChatAnthropic

    return _with_effort(ChatAnthropic(api_key=key, base_url=address, **_claude_options(model, settings)), settings)


def _bedrock(model: str, settings: Settings) -> BaseChatModel:
    token = _required(settings.bedrock_token, f"bedrock:{model}", "AWS_BEARER_TOKEN_BEDROCK")
    address = _checked(settings.bedrock_base_url, "ANTHROPIC_BEDROCK_BASE_URL")
    import_extra("langchain_aws", "bedrock")
    from mansard.runtime.bedrock import BedrockClaude, bedrock_id

    options = _claude_options(bedrock_id(model, settings.aws_region), settings)
    return _with_effort(
        BedrockClaude(token=token, address=address, region_name=settings.aws_region, **options), settings
    )


def _openai(model: str, settings: Settings) -> BaseChatModel:
    address = _checked(settings.openai_base_url, "OPENAI_BASE_URL")
    # A local server needs no key, but the client insists on one.
    key = settings.openai_api_key or (SecretStr("unused") if address else None)
    key = _required(key, f"openai:{model}", "OPENAI_API_KEY or OPENAI_BASE_URL")
    from langchain_openai import ChatOpenAI

    return ChatOpenAI(
        model=model,
        api_key=key,
        base_url=address,
        max_completion_tokens=MAX_OUTPUT_TOKENS,
        timeout=settings.model_timeout,
        max_retries=settings.model_retries,
        default_headers=_HEADERS,
    )


_PROVIDERS: dict[str, Callable[[str, Settings], BaseChatModel]] = {
    "anthropic": _anthropic,
    "bedrock": _bedrock,
    "openai": _openai,
}


def _claude_options(model: str, settings: Settings) -> dict[str, Any]:
    return {
        "model": model,
        "max_tokens": MAX_CLAUDE_OUTPUT_TOKENS,
        "timeout": settings.model_timeout,
        "max_retries": settings.model_retries,
        "default_headers": _HEADERS,
    }


def _with_effort(chat: BaseChatModel, settings: Settings) -> BaseChatModel:
    """ANTHROPIC_EFFORT covers every agent, so a model known to have no such control goes without."""
    effort, profile = settings.anthropic_effort, chat.profile or {}
    levels = profile.get("reasoning_effort_levels")
    if not effort or (profile and not levels):
        return chat
    if levels and effort not in levels:
        raise BadInputError(f"ANTHROPIC_EFFORT is {effort}, but {profile.get('name')} takes {', '.join(levels)}")
    return chat.model_copy(update={"reasoning_effort": effort})


def _required(secret: SecretStr | None, model: str, setting: str) -> SecretStr:
    value = secret.get_secret_value().strip() if secret else ""
    if not value:
        raise BadInputError(f"The model {model} needs {setting}. Set it, or use MANSARD_MODEL=builtin")
    if not (value.isascii() and value.isprintable()):
        raise BadInputError(f"The key for {model} contains a character that no key has")
    return SecretStr(value)


def _checked(address: str | None, setting: str) -> str | None:
    try:
        usable = not address or (
            (url := urlsplit(address)).scheme in ("http", "https") and url.hostname and url.port != 0
        )
    except ValueError:
        usable = False
    if not usable:
        raise BadInputError(f"{setting} must look like https://host/path")
    return address
