"""`mansard` that can reach only the proof's own site, and whose speech model always hears the same words.

MANSARD_OFFLINE should stop every generated address by itself. Any that gets past it is stopped here, and logged.
PostgreSQL's driver connects from C, which the fence does not see.
"""

import os
import sys
from typing import Any

BREACH = "The fence stopped"
_SENDING = ("socket.connect", "socket.sendto", "socket.sendmsg")
_LOOKUPS = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr")


def _fence(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _SENDING:
        address = arguments[1]
    elif event in _LOOKUPS:
        address = arguments
    else:
        return
    if address is not None and ":".join(map(str, address[:2])) != os.environ["MANSARD_FETCH_ALLOW"]:
        print(f"{BREACH} {event} to {address[:2]}", file=sys.stderr, flush=True)
        raise PermissionError(BREACH)


if __name__ == "__main__":
    sys.addaudithook(_fence)

    from mansard.cli.main import main
    from mansard.domain import voice

    setattr(voice, "has_speech", len)  # noqa: B010
    setattr(voice.Transcriber, "transcribe", lambda *_: "Two BHK for rent in Pune, forty thousand")  # noqa: B010
    main()
