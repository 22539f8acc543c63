"""What the readers take for granted where a file is silent."""

USUAL_OUTER_WALL_M = 0.3
# The heights at which WoFlV and ANSI Z765 count floor area differently.
HEADROOM_LEVELS_M = (1.0, 1.52, 2.0, 2.13)


def storey_name(above_ground: int) -> str:
    if above_ground == 0:
        return "Ground floor"
    return f"Floor {above_ground}" if above_ground > 0 else f"Basement {-above_ground}"
