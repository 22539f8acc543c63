"""Where a search that found no route got farthest, and what stopped it there."""

from collections import defaultdict
from dataclasses import dataclass
from math import inf
from typing import Literal

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.crossings import Way
from mansard.domain.buildings.floors import Array, Indices, as_point
from mansard.domain.buildings.layout import Link, floor_of, middle
from mansard.domain.buildings.moving.route import Place
from mansard.domain.buildings.moving.search import Search, State
from mansard.domain.buildings.moving.site import Site
from mansard.domain.buildings.moving.space import Space, heart_of
from mansard.domain.buildings.plan import Door, Gap, Lift, Point, Room
from mansard.domain.buildings.walking import Distances, Spot, Walkways

Cause = Literal["narrow", "low", "doorway", "corner", "ceiling", "stair", "onto_stair", "lift", "into_lift", "room"]

_SAMPLE_M = 0.25
_SAME_SPOT_M = 0.05
_TOUCHING_M = 0.15


@dataclass(frozen=True)
class Jam:
    """`last` is the item as far as it gets, if it gets anywhere."""

    cause: Cause
    room: Room
    storey_id: str
    at: Point
    way: Way | None = None
    last: State | None = None
    place: Place | None = None


def find_jam(site: Site, search: Search, walkways: Walkways) -> Jam:
    scope = site.scope
    ways = {crossing.by.id for crossing in scope.crossings}
    goal = Spot(scope.target.id, site.layout.inside(scope.target.id))
    distances = walkways.towards([goal], lambda link: link.by.id in ways)
    farthest = _farthest(site, search, distances)
    if farthest is None:
        return _at_the_start(site, search)
    room, state, at = farthest
    place = Place(state.deck.id, at, state.angle, state.pose)
    onward = distances.route(room.id, at, state.deck.id)
    link = onward.links[0] if onward and onward.links else None
    cause, room, way = _cause(site, search, room, place, link)
    if link and isinstance(way, Gap) and link.by is way:
        state, place = _deepest_into(way, site.layout.shapes[link.end], search, state)
    if isinstance(way, Gap):
        at = middle(way)
    elif way:
        stands = [hop.start for hop in site.course.hops if hop.by is way and hop.start.deck is state.deck]
        at = stands[0].at if stands else at
    return Jam(cause, room, state.deck.id, at, way, state, place)


def _farthest(site: Site, search: Search, distances: Distances) -> tuple[Room, State, Point] | None:
    """Of all that the item's centre reached, the point with the shortest walk left."""
    states = defaultdict(list)
    for state in search.reached:
        states[state.deck.id].append(state)
    best, least_m = None, inf
    for storey_id, here in states.items():
        points, owners = _samples(site, storey_id, [search.piece(state) for state in here])
        for room in (site.layout.rooms[area.place] for area in site.scope.areas if area.storey_id == storey_id):
            inside = np.flatnonzero(shapely.contains_xy(room.floor, *points.T))
            if len(inside):
                left_m = distances.lengths(room.id, points[inside], storey_id)
                if left_m.min() < least_m:
                    index = inside[left_m.argmin()]
                    best, least_m = (room, here[owners[index]], as_point(points[index])), left_m.min()
    return best


def _samples(site: Site, storey_id: str, pieces: list[Polygon]) -> tuple[Array, Indices]:
    """Points along the pieces' rims and nearest to each door, stair and lift, and which piece each belongs to."""
    rims, rim_owners = shapely.get_coordinates(shapely.segmentize(pieces, _SAMPLE_M), return_index=True)
    both_ways = (one for crossing in site.scope.on_the_way for one in (crossing, crossing.back()))
    ways = np.reshape([one.path[0] for one in both_ways if one.start.storey_id == storey_id], (-1, 2))
    lines = shapely.shortest_line(np.array(pieces)[:, np.newaxis], shapely.points(ways))
    points = np.concatenate([shapely.get_coordinates(lines)[::2], rims])
    owners = np.concatenate([np.repeat(np.arange(len(pieces)), len(ways)), rim_owners])
    _, kept = np.unique(np.round(points / _SAME_SPOT_M) @ (1, 1j), return_index=True)
    return points[kept], owners[kept]


def _at_the_start(site: Site, search: Search) -> Jam:
    """It never gets in: the jam is at the widest way in."""
    scope, rooms = site.scope, site.layout.rooms
    if not scope.entries:
        room = rooms[scope.origin]
        return Jam("room", room, room.storey_id, site.layout.inside(room.id))
    entry = max(scope.entries, key=lambda each: site.reading.width_of(each.by) if isinstance(each.by, Gap) else 0)
    room, storey_id, at = rooms[entry.end.place], entry.end.storey_id, entry.path[-1]
    cause = (_blocked(site, search, entry.by, room) or "doorway") if isinstance(entry.by, Gap) else "stair"
    first = next((state for state in search.reached if state.deck.id == storey_id), None)
    if first is None or not isinstance(entry.by, Gap):
        return Jam(cause, room, storey_id, at, entry.by)
    return Jam(cause, room, storey_id, at, entry.by, *_deepest_into(entry.by, room.shape, search, first))


def _deepest_into(gap: Gap, beyond: BaseGeometry, search: Search, like: State) -> tuple[State, Place]:
    """The item pushed as far into a doorway as it goes, which shows best why it stops."""
    door = shapely.Point(middle(gap))
    way_in = beyond.intersection(door.buffer(like.pose.length_m)).union(floor_of(gap))
    tried = []
    for state in search.reached:
        if state.deck is like.deck and search.piece(state).dwithin(door, state.pose.length_m):
            x, y = shapely.shortest_line(search.piece(state), door).coords[0]
            tried.append((state, Place(state.deck.id, (x, y), state.angle, state.pose)))
    if not tried:
        return like, Place(like.deck.id, heart_of(search.piece(like)), like.angle, like.pose)
    return max(tried, key=lambda pair: (pair[1].outline.intersection(way_in).area, -pair[1].outline.distance(door)))


def _cause(site: Site, search: Search, room: Room, place: Place, link: Link | None) -> tuple[Cause, Room, Way | None]:
    target = site.scope.target
    if link and isinstance(link.by, Gap):
        beyond = site.layout.rooms[link.end]
        near = place.outline.dwithin(LineString(link.by.line), place.pose.length_m / 2)
        if near and (cause := _blocked(site, search, link.by, beyond)):
            return cause, beyond, link.by
    elif link:
        hops = [hop for hop in site.course.hops if hop.by.id == link.by.id and hop.start.deck.id == place.storey_id]
        lift = isinstance(link.by, Lift)
        for hop in hops:
            if place.outline.dwithin(shapely.Point(hop.start.at), place.pose.length_m / 2 + hop.start.play_m):
                if any(hop.takes(pose, search.spare_m) for pose in search.poses):
                    return "into_lift" if lift else "onto_stair", room, hop.by
                return "lift" if lift else "stair", room, hop.by
    if (link is None or link.end == target.id) and not _holds(site, search):
        return "room", target, None
    doors = [
        each.by for each in site.scope.crossings if isinstance(each.by, Door) and each.by.storey_id == place.storey_id
    ]
    door = min(doors, key=lambda each: LineString(each.line).distance(shapely.Point(place.centre)), default=None)
    if door and place.outline.dwithin(LineString(door.line), door.depth_m / 2 + _TOUCHING_M):
        return "doorway", room, door
    for hop in site.course.hops:
        stand = hop.start
        drawn = stand.deck.id == place.storey_id and stand.heading is not None
        if drawn and place.outline.dwithin(shapely.Point(stand.at), stand.play_m):
            return "into_lift" if isinstance(hop.by, Lift) else "onto_stair", room, hop.by
    return "corner", room, None


def _blocked(site: Site, search: Search, gap: Gap, beyond: Room) -> Cause | None:
    """Why no pose goes through, even from straight ahead."""
    slim = [pose for pose in search.poses if pose.width_m + search.spare_m <= site.reading.width_of(gap)]
    if not slim:
        return "narrow"
    least_m = min(pose.height_m for pose in slim)
    if least_m > site.reading.height_of(gap):
        return "low"
    return "ceiling" if least_m > site.reading.ceiling_of(beyond) else None


def _holds(site: Site, search: Search) -> bool:
    """Whether the room could hold the item at all."""
    goal, spare_m = site.course.goal, search.spare_m
    spaces = [
        Space(goal.shape, pose.length_m + spare_m, pose.width_m + spare_m)
        for pose in search.poses
        if pose.height_m <= site.reading.ceiling_of(site.scope.target)
    ]
    return any(space.pieces(angle) for angle in goal.deck.angles for space in spaces)
