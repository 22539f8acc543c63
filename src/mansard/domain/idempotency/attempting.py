"""What every door does with an idempotency key: check it, wait for its turn, and run as the current attempt."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from tenacity import AsyncRetrying, retry_if_exception_type, stop_after_delay, wait_exponential

from mansard.domain.access import UNGUESSABLE_LENGTH, Caller, Role
from mansard.domain.agency import Agency
from mansard.domain.idempotency.seal import Seal
from mansard.domain.idempotency.store import Claim, KeyedRequests
from mansard.domain.idempotency.tables import keyed_requests
from mansard.domain.leases import Leases
from mansard.errors import BadInputError, InProgressError, OutageError
from mansard.storage.attempts import current_attempt

HEADER = "Idempotency-Key"
MAX_KEY_LENGTH = 255
KEY = re.compile(rf"[!-~]{{1,{MAX_KEY_LENGTH}}}")
_LONGEST_PAUSE_SECONDS = 0.25


def seal_for(caller: Caller, api_secret: str, given: object) -> Seal:
    # The IETF's draft puts the key in quotes.
    key = given.strip('"') if isinstance(given, str) else ""
    if not KEY.fullmatch(key):
        raise BadInputError(f"{HEADER} must be 1 to {MAX_KEY_LENGTH} ASCII characters, without spaces")
    if len(key) < UNGUESSABLE_LENGTH and not caller.may(Role.BROKER):
        raise BadInputError(f"{HEADER} must be unguessable: use a UUID, or {UNGUESSABLE_LENGTH} random characters")
    return Seal(caller.key_id, api_secret, key)


async def claim_or_answer(agency: Agency, seal: Seal, fingerprint: str) -> Claim | bytes:
    """It waits for an attempt that is running, long enough for the lease of one that has died to end."""
    patiently = AsyncRetrying(
        retry=retry_if_exception_type(InProgressError),
        wait=wait_exponential(multiplier=0.02, max=_LONGEST_PAUSE_SECONDS),
        stop=stop_after_delay(agency.settings.lease),
        reraise=True,
    )
    return await patiently(asyncio.to_thread, agency.service(KeyedRequests).claim, seal, fingerprint)


@asynccontextmanager
async def attempting(agency: Agency, claim: Claim) -> AsyncIterator[None]:
    """A claim that the block has not ended is released for another attempt."""
    with agency.service(Leases).keeping(keyed_requests.c.lease, claim.lease):
        token = current_attempt.set(claim)
        try:
            yield
        finally:
            current_attempt.reset(token)
            if not claim.is_over:
                with suppress(OutageError):
                    await asyncio.to_thread(agency.service(KeyedRequests).release, claim)
