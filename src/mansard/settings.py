"""Settings from the environment or `.env`. docs/configuration.md describes each."""

from ipaddress import ip_network
from pathlib import Path
from typing import Any, Literal, Self

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, FilePath, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import SettingsConfigDict

from mansard.errors import BadInputError, describe_invalid
from mansard.tracing_settings import TracingSettings

RetrievalMode = Literal["full", "no-rerank", "lexical"]


def _unprefixed(name: str, default: str | None = None) -> Any:
    return Field(default, validation_alias=name)


class Settings(TracingSettings):
    model_config = SettingsConfigDict(
        env_prefix="MANSARD_", env_file=".env", env_ignore_empty=True, extra="ignore", populate_by_name=True
    )

    home: Path = user_data_path("mansard")
    cache: Path = user_cache_path("mansard")
    database_url: SecretStr | None = None
    eval_database_url: SecretStr | None = None
    api_key: SecretStr | None = None
    public_url: str = "http://localhost:3000"
    trusted_proxies: str = "127.0.0.1,::1"
    keep_days: int = Field(365, ge=0, le=36_500)
    keep_steps_days: int = Field(30, ge=0, le=36_500)
    read_only: bool = False
    mcp_stateless: bool = False
    database_connections: int = Field(16, ge=4, le=1000)
    database_timeout: float = Field(15, gt=0)
    lease: float = Field(5, gt=0)
    shutdown_grace: float = Field(25, ge=0)

    max_turns: int = Field(256, ge=1)
    max_heavy_jobs: int = Field(16, ge=1)
    max_streams: int = Field(1000, ge=1)
    max_requests: int = Field(512, ge=1)
    helper_processes: int = Field(2, ge=0, le=60)

    model: str | None = None
    inquiry_model: str | None = None
    intake_model: str | None = None
    market_model: str | None = None
    investigator_model: str | None = None
    vision_model: str | None = None
    judge_model: str | None = None
    model_timeout: float = Field(30, gt=0)
    model_retries: int = Field(2, ge=0)
    turn_timeout: float = Field(90, gt=0)
    turn_model_calls: int = Field(10, ge=1)
    turn_tokens: int = Field(150_000, ge=1)
    investigation_model_calls: int = Field(40, ge=1)
    investigation_tool_runs: int = Field(40, ge=1)
    investigation_lanes: int = Field(4, ge=1)
    investigation_timeout: float = Field(900, gt=0)

    anthropic_api_key: SecretStr | None = _unprefixed("ANTHROPIC_API_KEY")
    anthropic_base_url: str | None = _unprefixed("ANTHROPIC_BASE_URL")
    anthropic_model: str = _unprefixed("ANTHROPIC_MODEL", "claude-opus-5-5")
    anthropic_effort: Literal["low", "medium", "high", "xhigh", "max"] | None = _unprefixed("ANTHROPIC_EFFORT")
    bedrock_token: SecretStr | None = _unprefixed("AWS_BEARER_TOKEN_BEDROCK")
    bedrock_base_url: str | None = _unprefixed("ANTHROPIC_BEDROCK_BASE_URL")
    aws_region: str = _unprefixed("AWS_REGION", "us-east-1")
    openai_api_key: SecretStr | None = _unprefixed("OPENAI_API_KEY")
    openai_base_url: str | None = _unprefixed("OPENAI_BASE_URL")
    openai_model: str = _unprefixed("OPENAI_MODEL", "gpt-4o-mini")

    retrieval: RetrievalMode = "full"
    embedding_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    reranker_model: str = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
    speech_model: str = "openai/whisper-small"
    inference_threads: int = Field(2, ge=1)

    plan_timeout: float = Field(120, gt=0)

    fetch_allow: str = ""
    offline: bool = False

    smtp_host: str | None = None
    smtp_port: int | None = Field(None, ge=1, le=65535)
    smtp_security: Literal["starttls", "tls", "none"] = "starttls"
    smtp_ca_file: FilePath | None = None
    smtp_user: str | None = None
    smtp_password: SecretStr | None = None
    smtp_from: str | None = None

    @field_validator("trusted_proxies")
    @classmethod
    def _lists_networks(cls, listed: str) -> str:
        # The server would take a host name or a slip without a word, and then trust nobody.
        try:
            return ",".join(str(ip_network(entry.strip(), strict=False)) for entry in listed.split(","))
        except ValueError:
            raise ValueError("List addresses or networks, such as 10.0.0.5,172.16.0.0/12") from None

    @model_validator(mode="after")
    def _can_send_mail(self) -> Self:
        if self.smtp_host and "@" not in (self.smtp_from or ""):
            raise ValueError("MANSARD_SMTP_HOST needs the sender's address in MANSARD_SMTP_FROM")
        if self.smtp_user and self.smtp_security == "none":
            raise ValueError("A password is not sent unencrypted: set MANSARD_SMTP_SECURITY to starttls or tls")
        return self

    @model_validator(mode="after")
    def _keep_no_sessions_on_postgres(self) -> Self:
        """Other machines may share the database, and none of them can tell."""
        if self.database_url and "mcp_stateless" not in self.model_fields_set:
            self.mcp_stateless = True
        return self

    def model_for(self, agent: str) -> str:
        """The `provider:NAME` that serves an agent, or `builtin`."""
        if chosen := getattr(self, f"{agent}_model", None) or self.model:
            return str(chosen)
        if self.anthropic_api_key:
            return f"anthropic:{self.anthropic_model}"
        if self.bedrock_token:
            return f"bedrock:{self.anthropic_model}"
        if self.openai_api_key:
            return f"openai:{self.openai_model}"
        return "builtin"


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        raise BadInputError(f"A setting is wrong. {describe_invalid(error)}") from error
    except UnicodeError as error:
        raise BadInputError("The file .env is not UTF-8. Save it in that encoding") from error
    except OSError as error:
        raise BadInputError(f"Cannot read {error.filename}: {error.strerror}") from error
