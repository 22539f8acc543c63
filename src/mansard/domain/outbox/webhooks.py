"""Posts one event, signed to the Standard Webhooks specification."""

import json
from collections.abc import Sequence
from datetime import timedelta
from functools import cached_property
from http import HTTPStatus

import httpx
from standardwebhooks import Webhook

from mansard import __version__
from mansard.domain.agency import Agency
from mansard.domain.fetching.addresses import AddressGuard, FetchError, parse_url
from mansard.domain.outbox.records import DeliveryError, Parcel
from mansard.storage.schema import now

_SECONDS_PER_STEP = 15
_LONGEST_WAIT = timedelta(days=1)


class Webhooks:
    def __init__(self, agency: Agency) -> None:
        self._guard = AddressGuard(agency.settings.fetch_allow, agency.settings.offline)

    @cached_property
    def _transport(self) -> httpx.BaseTransport:
        # No proxy, cookies or redirects, and no connection kept that was verified for another host.
        return httpx.HTTPTransport(limits=httpx.Limits(max_keepalive_connections=0))

    def post(self, parcel: Parcel, secrets: Sequence[str]) -> None:
        url = parse_url(parcel.address)
        event = {"type": parcel.event, "timestamp": parcel.created_at.isoformat(), "data": parcel.data}
        body = json.dumps(event, ensure_ascii=False, separators=(",", ":"))
        moment = now()
        headers = {
            "Host": url.netloc.decode(),
            "User-Agent": f"Mansard/{__version__}",
            "Content-Type": "application/json",
            "webhook-id": parcel.id,
            "webhook-timestamp": str(int(moment.timestamp())),
            "webhook-signature": " ".join(Webhook(secret).sign(parcel.id, moment, body) for secret in secrets),
        }
        try:
            response = self._send(url, self._guard.addresses(url), headers, body.encode())
        except FetchError as error:
            raise DeliveryError(str(error), is_final=error.cause == "refused") from error
        except httpx.TimeoutException as error:
            raise DeliveryError(f"{url.host} did not answer within {_SECONDS_PER_STEP} seconds") from error
        except httpx.HTTPError as error:
            raise DeliveryError(f"The connection to {url.host} failed: {error}") from error
        # The status says it all, so the body is never read.
        response.close()
        if not response.is_success:
            raise _refusal(url.host, response)

    def _send(self, url: httpx.URL, addresses: list[str], headers: dict[str, str], body: bytes) -> httpx.Response:
        extensions = {"sni_hostname": url.raw_host.decode(), "timeout": httpx.Timeout(_SECONDS_PER_STEP).as_dict()}
        checked = url.copy_with(host=addresses[0])
        request = httpx.Request("POST", checked, headers=headers, content=body, extensions=extensions)
        try:
            return self._transport.handle_request(request)
        except (httpx.ConnectError, httpx.ConnectTimeout):
            if len(addresses) == 1:
                raise
            return self._send(url, addresses[1:], headers, body)


def _refusal(host: str, response: httpx.Response) -> DeliveryError:
    message = f"{host} answered HTTP {response.status_code}"
    if response.status_code == HTTPStatus.GONE:
        return DeliveryError(f"{message}, so this webhook is paused", is_gone=True)
    if response.is_redirect:
        return DeliveryError(f"{message}. Redirects are not followed: add the new address as a destination")
    asked = response.headers.get("retry-after", "")
    wait = timedelta(seconds=int(asked[:9]) if asked.isdecimal() else 0)
    return DeliveryError(message, wait=min(wait, _LONGEST_WAIT))
