"""Chat models by their `provider:NAME`."""

from dataclasses import dataclass

from langchain_core.language_models import BaseChatModel

from mansard.domain.agency import Agency
from mansard.errors import BadInputError
from mansard.runtime.spec import AgentSpec
from mansard.settings import Settings

MAX_OUTPUT_TOKENS = 4096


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

    def of(self, spec: AgentSpec) -> Model:
        if spec.name not in self._models:
            name = self._agency.settings.model_for(spec.name)
            chat = spec.planner(self._agency) if name == "builtin" else hosted_model(name, self._agency.settings)
            self._models[spec.name] = Model(name, chat)
        return self._models[spec.name]

    def use(self, agent: str, model: Model) -> None:
        """Serve an agent with a model of the caller's own."""
        self._models[agent] = model


def hosted_model(name: str, settings: Settings) -> BaseChatModel:
    provider, _, model = name.partition(":")
    if provider == "openai" and model:
        from langchain_openai import ChatOpenAI

        return ChatOpenAI(
            model=model,
            api_key=settings.openai_api_key,
            base_url=settings.openai_base_url,
            max_completion_tokens=MAX_OUTPUT_TOKENS,
            timeout=settings.model_timeout,
            max_retries=settings.model_retries,
        )
    raise BadInputError(f"Unknown model {name!r}. Use builtin, anthropic:NAME, bedrock:NAME or openai:NAME")
