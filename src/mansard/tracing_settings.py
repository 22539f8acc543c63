"""Where traces are sent, under the names that OpenTelemetry, Langfuse and eval_lib use. See docs/tracing.md."""

import re
from typing import Annotated, Any, Literal, Self
from urllib.parse import unquote, urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, FilePath, SecretStr, model_validator
from pydantic_settings import BaseSettings

_LOCAL_COLLECTOR = "http://localhost:4318"
_LANGFUSE_CLOUD = "https://cloud.langfuse.com"
_PROTOCOL = "http/protobuf"
_EXPORTERS = ("otlp", "console", "none")
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)


def _folded(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _is_true(value: object) -> bool:
    """As the owners of these settings read them: any other word is false, and no error."""
    return value is True or _folded(value) == "true"


def _address(url: str) -> str:
    try:
        parts = urlsplit(url := url.strip())
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise ValueError("must look like https://host:port/path")
    return url


def _credential(secret: SecretStr) -> SecretStr:
    text = secret.get_secret_value().strip()
    if not (text.isascii() and text.isprintable()):
        raise ValueError("contains a character that no key has")
    return SecretStr(text)


def pairs(text: str) -> dict[str, str]:
    """OpenTelemetry's `name=value,name=value`, with percent-encoded values."""
    split = (entry.partition("=") for entry in text.split(",") if entry.strip())
    return {name.strip() if equals else "": unquote(value).strip() for name, equals, value in split}


def _headers(secret: SecretStr) -> SecretStr:
    for name, value in pairs(secret.get_secret_value()).items():
        if not (_HEADER_NAME.fullmatch(name) and value.isascii() and value.isprintable()):
            raise ValueError("must look like name=value,name=value, in ASCII")
    return secret


def _named(name: str, default: object = None, **limits: Any) -> Any:
    return Field(default, validation_alias=name, **limits)


Address = Annotated[str, AfterValidator(_address)]
Credential = Annotated[SecretStr, AfterValidator(_credential)]
Headers = Annotated[SecretStr, AfterValidator(_headers)]
Switch = Annotated[bool, BeforeValidator(_is_true)]
Word = Annotated[str, BeforeValidator(_folded)]
Compression = Annotated[Literal["gzip", "none"], BeforeValidator(_folded)]
Capture = Annotated[
    Literal["true", "false", "span_only", "span_and_event", "event_only", "no_content"], BeforeValidator(_folded)
]
Sampler = Annotated[
    Literal[
        "always_on",
        "always_off",
        "traceidratio",
        "parentbased_always_on",
        "parentbased_always_off",
        "parentbased_traceidratio",
    ],
    BeforeValidator(_folded),
]


class TracingSettings(BaseSettings):
    otel_disabled: Switch = _named("OTEL_SDK_DISABLED", False)
    otel_exporter: Word | None = _named("OTEL_TRACES_EXPORTER")
    otel_endpoint: Address | None = _named("OTEL_EXPORTER_OTLP_ENDPOINT")
    otel_traces_endpoint: Address | None = _named("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")
    otel_headers: Headers | None = _named("OTEL_EXPORTER_OTLP_HEADERS")
    otel_traces_headers: Headers | None = _named("OTEL_EXPORTER_OTLP_TRACES_HEADERS")
    otel_protocol: Word = _named("OTEL_EXPORTER_OTLP_PROTOCOL", _PROTOCOL)
    otel_traces_protocol: Word | None = _named("OTEL_EXPORTER_OTLP_TRACES_PROTOCOL")
    otel_compression: Compression = _named("OTEL_EXPORTER_OTLP_COMPRESSION", "none")
    otel_traces_compression: Compression | None = _named("OTEL_EXPORTER_OTLP_TRACES_COMPRESSION")
    otel_certificate: FilePath | None = _named("OTEL_EXPORTER_OTLP_CERTIFICATE")
    otel_client_certificate: FilePath | None = _named("OTEL_EXPORTER_OTLP_CLIENT_CERTIFICATE")
    otel_client_key: FilePath | None = _named("OTEL_EXPORTER_OTLP_CLIENT_KEY")
    otel_service_name: str | None = _named("OTEL_SERVICE_NAME")
    otel_resource_attributes: str = _named("OTEL_RESOURCE_ATTRIBUTES", "")
    otel_sampler: Sampler = _named("OTEL_TRACES_SAMPLER", "parentbased_always_on")
    otel_sampler_ratio: float = _named("OTEL_TRACES_SAMPLER_ARG", 1.0, ge=0, le=1)
    otel_capture: Capture | None = _named("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT")

    langfuse_public_key: Credential | None = _named("LANGFUSE_PUBLIC_KEY")
    langfuse_secret_key: Credential | None = _named("LANGFUSE_SECRET_KEY")
    langfuse_base_url: Address | None = _named("LANGFUSE_BASE_URL")
    langfuse_host: Address = _named("LANGFUSE_HOST", _LANGFUSE_CLOUD)
    langfuse_enabled: bool = _named("LANGFUSE_TRACING_ENABLED", True)
    langfuse_environment: str | None = _named("LANGFUSE_TRACING_ENVIRONMENT")

    evaliqa_enabled: Switch = _named("TRACING_ENABLED", False)
    evaliqa_address: Address | None = _named("TRACING_URL")
    evaliqa_project: str = _named("TRACING_PROJECT", "default")
    evaliqa_api_key: Credential | None = _named("TRACING_API_KEY")
    evaliqa_sink: Word = _named("TRACING_SINK", "http")

    @model_validator(mode="before")
    @classmethod
    def _without_the_unused(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Other programs read these names too. What is switched off need not be something that Mansard can use."""
        unused: tuple[str, ...] = ()
        if _is_true(given.get("OTEL_SDK_DISABLED")):
            unused += ("OTEL_EXPORTER_", "OTEL_TRACES_")
        if not _is_true(given.get("TRACING_ENABLED")):
            unused += ("TRACING_URL",)
        return {name: value for name, value in given.items() if not name.startswith(unused)}

    @model_validator(mode="after")
    def _can_send_traces(self) -> Self:
        if unknown := self.otel_exporters.difference(_EXPORTERS):
            raise ValueError(f"OTEL_TRACES_EXPORTER names {min(unknown)}, which is not installed. Use otlp or console")
        protocol = self.otel_traces_protocol or self.otel_protocol
        if self.collector_url and protocol != _PROTOCOL:
            name = f"OTEL_EXPORTER_OTLP_{'TRACES_' if self.otel_traces_protocol else ''}PROTOCOL"
            raise ValueError(
                f"{name} is {protocol}, which is not installed. "
                f"Set it to {_PROTOCOL} and use the collector's HTTP port, usually 4318"
            )
        if self.langfuse_enabled and bool(self.langfuse_public_key) != bool(self.langfuse_secret_key):
            raise ValueError("Langfuse needs both LANGFUSE_PUBLIC_KEY and LANGFUSE_SECRET_KEY")
        return self

    @property
    def otel_exporters(self) -> set[str]:
        """Unlike the SDK, Mansard tries no collector that nobody has named."""
        if self.otel_disabled:
            return set()
        if self.otel_exporter:
            return {name.strip() for name in self.otel_exporter.split(",") if name.strip()}
        return {"otlp"} if self.otel_endpoint or self.otel_traces_endpoint else set()

    @property
    def collector_url(self) -> str | None:
        if "otlp" not in self.otel_exporters:
            return None
        return self.otel_traces_endpoint or _below(self.otel_endpoint or _LOCAL_COLLECTOR, "v1/traces")

    @property
    def langfuse_url(self) -> str | None:
        if self.otel_disabled or not (self.langfuse_enabled and self.langfuse_secret_key):
            return None
        return _below(self.langfuse_base_url or self.langfuse_host, "api/public/otel/v1/traces")

    @property
    def langfuse_login(self) -> str:
        keys = (self.langfuse_public_key, self.langfuse_secret_key)
        return ":".join(key.get_secret_value() if key else "" for key in keys)

    @property
    def evaliqa_url(self) -> str | None:
        return self.evaliqa_address if self.evaliqa_enabled and self.evaliqa_sink == "http" else None


def _below(base: str, path: str) -> str:
    parts = urlsplit(base)
    return parts._replace(path=f"{parts.path.rstrip('/')}/{path}").geturl()
