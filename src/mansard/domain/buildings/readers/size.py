"""How large a building may be. Reading has a time limit, but every later check pays for each room and corner."""

from mansard.domain.buildings.plan import Plan
from mansard.errors import TooLargeError

MAX_ROOMS = 5000
MAX_CORNERS = 100_000


def require_checkable(rooms: int, corners: int) -> None:
    if rooms > MAX_ROOMS:
        raise TooLargeError(f"A building may have {MAX_ROOMS:,} rooms, and this one has {rooms:,}. Send it in parts")
    if corners > MAX_CORNERS:
        raise TooLargeError(
            f"A building's rooms may have {MAX_CORNERS:,} corners, and these have {corners:,}. Simplify their curves"
        )


def corners_of(plan: Plan) -> int:
    outlines = (outline for room in plan.rooms for outline in (*room.outlines, *room.voids))
    return sum(len(ring) for outline in outlines for ring in (outline.shell, *outline.holes))
