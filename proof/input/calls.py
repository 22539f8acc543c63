"""A request as plain data, so that the same one goes to each database, and what came of it."""

import io
import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

import httpx

from proof.rig.events import events_in

Json = dict[str, Any]

OUR_FAULT = "Something went wrong on our side"
# A JSON number that no float holds. Python would write it as Infinity, which is not JSON.
BEYOND_FLOATS = "<1e999>"
_PARAMETER = re.compile(r"\{(\w+)\}")
_SILENCE_SECONDS = 0.2


@dataclass(frozen=True)
class Call:
    operation: str
    """Such as "GET /api/keys/{key_id}/policy"."""
    path: Json = field(default_factory=dict)
    query: Json = field(default_factory=dict)
    headers: Json = field(default_factory=dict)
    body: Any = None
    form: Json = field(default_factory=dict)
    file: tuple[str, bytes] | None = None


@dataclass(frozen=True)
class Answer:
    status: int
    """0 if there was no whole answer."""
    text: str
    headers: httpx.Headers = field(default_factory=httpx.Headers)

    @property
    def is_success(self) -> bool:
        return httpx.codes.is_success(self.status)

    @property
    def is_our_fault(self) -> bool:
        """502 is the documented answer for a page that cannot be read."""
        return self.status == 0 or (self.status >= 500 and self.status != 502) or OUR_FAULT in self.text

    @property
    def data(self) -> Any:
        """The JSON. Of a stream, the fields of all its events together."""
        if "event-stream" not in self.headers.get("Content-Type", ""):
            return json.loads(self.text)
        return {name: value for event in events_in(self.text) for name, value in event.data.items()}


def parameters_of(operation: str) -> list[str]:
    return _PARAMETER.findall(operation)


def send(client: httpx.Client, call: Call, endless: bool = False) -> Answer:
    """Of an `endless` stream, only the beginning is read."""
    try:
        response = client.send(_request(client, call), stream=True)
        try:
            text = _beginning(response) if endless and response.is_success else response.read().decode(errors="replace")
        finally:
            response.close()
    except httpx.TransportError as error:
        return Answer(0, repr(error))
    finally:
        client.cookies.clear()
    return Answer(response.status_code, text, response.headers)


def _beginning(response: httpx.Response) -> str:
    # The connection looks this up anew when it starts on the body.
    response.request.extensions["timeout"]["read"] = _SILENCE_SECONDS
    with suppress(httpx.ReadTimeout):
        return next(response.iter_text(), "")
    return ""


def _request(client: httpx.Client, call: Call) -> httpx.Request:
    method, template = call.operation.split()
    path = _PARAMETER.sub(lambda name: _escaped(call.path[name[1]]).replace(".", "%2E"), template)
    query = "&".join(f"{_escaped(name)}={_escaped(value)}" for name, value in _pairs(call.query))
    url = f"{path}?{query}" if query else path
    headers = httpx.Headers({name.encode(): _header(value) for name, value in call.headers.items()})
    if call.file:
        form = [(name, (None, _bytes(value))) for name, value in _pairs(call.form)]
        # httpx sends a stream in pieces. Of plain bytes it copies the whole rest after every write.
        name, data = call.file
        return client.build_request(method, url, headers=headers, files=[*form, ("file", (name, io.BytesIO(data)))])
    if call.body is None:
        return client.build_request(method, url, headers=headers)
    headers["Content-Type"] = "application/json"
    content = json.dumps(call.body, default=repr).replace(json.dumps(BEYOND_FLOATS), "1e999")
    return client.build_request(method, url, headers=headers, content=content)


def _pairs(values: Json) -> list[tuple[str, Any]]:
    return [(name, one) for name, value in values.items() for one in (value if isinstance(value, list) else [value])]


def _bytes(value: Any) -> bytes:
    text = value if isinstance(value, str) else json.dumps(value, default=repr)
    return text.replace(BEYOND_FLOATS, "1e999").encode(errors="surrogatepass")


def _escaped(value: Any) -> str:
    return quote(_bytes(value), safe="")


def _header(value: Any) -> bytes:
    """Without what HTTP itself cannot carry."""
    return re.sub(rb"[\x00-\x1f\x7f]", b"", _bytes(value)).strip()
