"""The parts of a RoomPlan scan."""

from math import dist

# The phone, and so the scan's origin, is this far above the floor.
HAND_M = 1.4


def surface(start, end, height=2.5, bottom=0, kind="wall", **more):
    """As Swift writes it, from two points of the plan."""
    length = dist(start, end)
    x, z = (end[0] - start[0]) / length, (start[1] - end[1]) / length
    centre = [(start[0] + end[0]) / 2, bottom + height / 2 - HAND_M, -(start[1] + end[1]) / 2]
    transform = [x, 0, z, 0, 0, 1, 0, 0, -z, 0, x, 0, *centre, 1]
    return {"category": {kind: {}}, "dimensions": [length, height, 0], "transform": transform, "curve": None} | more


def ring(*points, **more):
    return [surface(start, end, **more) for start, end in zip(points, [*points[1:], points[0]], strict=True)]


def box(x, y, width, depth, **more):
    return ring((x, y), (x + width, y), (x + width, y + depth), (x, y + depth), **more)


def section(label, x, y, **more):
    return {"label": label, "center": [x, 0, -y]} | more
