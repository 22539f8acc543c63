"""Claude on Amazon Bedrock, with a bearer token. Needs the bedrock extra."""

from functools import cached_property
from pathlib import Path
from typing import Any

from langchain_aws import ChatAnthropicBedrock
from pydantic import SecretStr

from mansard.language.data import load_yaml


def bedrock_id(model: str, region: str) -> str:
    """Bedrock's id for one of Anthropic's model names. A full id or an ARN is kept as it is."""
    if not model.startswith("claude-"):
        return model
    table = load_yaml(Path(__file__).with_suffix(".yaml"))
    profile = next((name for start, name in table["profiles"].items() if region.startswith(start)), "global")
    return f"{profile}.anthropic.{table['ids'].get(model, model)}"


class BedrockClaude(ChatAnthropicBedrock):
    """The parent takes a token and an address from the process's environment only, which misses `.env`."""

    token: SecretStr
    address: str | None = None

    @cached_property
    def _client_params(self) -> dict[str, Any]:
        return {
            "api_key": self.token.get_secret_value(),
            "base_url": self.address,
            "aws_region": self.region_name,
            "timeout": self.default_request_timeout,
            "max_retries": self.max_retries,
            "default_headers": self.default_headers,
        }
