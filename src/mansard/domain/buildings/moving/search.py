"""A best-first search over the deck, the side that the item lies on, its angle and the piece of free space it is in."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from heapq import heappop, heappush
from itertools import count
from math import dist, inf, pi
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.moving.course import Area, Course, Deck, Hop, Stand
from mansard.domain.buildings.moving.items import Pose, Tip
from mansard.domain.buildings.moving.space import Space, heart_of, pieces_of
from mansard.domain.buildings.plan import Point

# Costs are in metres of carrying. They only rank routes: upright if possible, then as few tips and turns as may be.
_TURN_COST = 0.1
_ASKEW_COST = 0.5
_TIE_BREAK = 0.001
_TIP_COST = 150
_START_COSTS = {"upright": 0, "on_side": 100, "on_end": 120}

Spaces = Callable[[BaseGeometry, float, float], Space]


class State(NamedTuple):
    deck: Deck
    pose: Pose
    turn: int
    piece: int

    @property
    def angle(self) -> float:
        return self.deck.angles[self.turn]


@dataclass(frozen=True)
class Move:
    """Into a state: the centre leaves the last one at `start` and arrives at `end`."""

    state: State
    start: Point
    end: Point
    hop: Hop | None = None


@dataclass(frozen=True)
class Leg:
    """A slide at one angle, within one piece of free space."""

    state: State
    piece: Polygon
    start: Point
    end: Point
    after: Hop | None


# A move is worked out only when its turn comes, since most never have one.
Attempt = tuple[float, State, Callable[[], Move | None]]


class Search:
    """`spare_m` is added to the item's length and width. Searches that share `spaces` share their geometry."""

    def __init__(self, course: Course, poses: Sequence[Pose], spare_m: float = 0, spaces: Spaces | None = None) -> None:
        self.course = course
        self.poses = poses
        self.spare_m = spare_m
        self.reached: dict[State, tuple[State | None, Move]] = {}
        self._spaces = spaces or cache(Space)
        self._space = cache(self._make_space)
        self._still_to_go = cache(self._estimate)
        self._centres = cache(Stand.centres)
        self._cost_from = _costs_from(course)

    def run(self) -> list[Leg] | None:
        waiting: list[tuple[float, int, float, State | None, State, Callable[[], Move | None]]] = []
        order = count()

        def offer(attempts: Iterator[Attempt], spent: float, before: State | None) -> None:
            for cost, state, attempt in attempts:
                if state not in self.reached:
                    rank = spent + cost + self._still_to_go(state)
                    heappush(waiting, (rank, next(order), spent + cost, before, state, attempt))

        offer(self._starts(), 0, None)
        while waiting:
            _, _, spent, before, state, attempt = heappop(waiting)
            if state in self.reached or (move := attempt()) is None:
                continue
            self.reached[state] = before, move
            if end := self._inside(state, self.course.goal):
                return self.legs_to(state, end)
            for attempts in (self._turns(state), self._tips(state), self._hops(state)):
                offer(attempts, spent, state)
        return None

    def piece(self, state: State) -> Polygon:
        return self._space(state.deck, state.pose).pieces(state.angle)[state.piece]

    def _make_space(self, deck: Deck, pose: Pose) -> Space:
        return self._spaces(deck.floor(pose.height_m), pose.length_m + self.spare_m, pose.width_m + self.spare_m)

    def _states(self, deck: Deck, pose: Pose, turn: int, meeting: BaseGeometry) -> list[State]:
        turn %= len(deck.angles)
        pieces = self._space(deck, pose).pieces(deck.angles[turn])
        return [State(deck, pose, turn, int(piece)) for piece in np.flatnonzero(shapely.intersects(meeting, pieces))]

    def _inside(self, state: State, area: Area) -> Point | None:
        piece = self.piece(state)
        if state.deck is not area.deck or not piece.intersects(area.shape):
            return None
        within = self._spaces(area.shape, state.pose.length_m, state.pose.width_m).pieces(state.angle)
        return _meeting(piece, shapely.MultiPolygon(within))

    def _starts(self) -> Iterator[Attempt]:
        for area in self.course.starts:
            for pose in [area.pose] if area.pose else self.poses:
                for angle in area.deck.square_angles:
                    for state in self._states(area.deck, pose, area.deck.angles.index(angle), area.shape):
                        yield area.cost + _START_COSTS[pose.side], state, partial(self._start, state, area)

    def _start(self, state: State, area: Area) -> Move | None:
        point = self._inside(state, area)
        return Move(state, point, point) if point else None

    def _turns(self, state: State) -> Iterator[Attempt]:
        angles, space = state.deck.angles, self._space(state.deck, state.pose)
        for turn in ((state.turn + 1) % len(angles), (state.turn - 1) % len(angles)):
            for piece in space.beside(self.piece(state), state.angle, angles[turn]):
                other = state._replace(turn=turn, piece=piece)
                yield _TURN_COST, other, partial(self._turn, state, other)

    def _turn(self, state: State, other: State) -> Move | None:
        points = self._space(state.deck, state.pose).turn(
            self.piece(state), state.angle, self.piece(other), other.angle
        )
        return Move(other, *points) if points else None

    def _tips(self, state: State) -> Iterator[Attempt]:
        if state.angle not in state.deck.square_angles:
            return
        for pose in self.poses:
            if pose != state.pose:
                tip = Tip.between(state.pose, pose)
                quarter = 0 if tip.edge_was_length == tip.edge_is_length else len(state.deck.angles) // 2
                for other in self._states(state.deck, pose, state.turn + quarter, self.piece(state)):
                    yield _TIP_COST, other, partial(self._tip, state, other, tip)

    def _tip(self, state: State, other: State, tip: Tip) -> Move | None:
        """Tipping needs the diagonal of the side that turns, both on the floor and under the ceiling."""
        space = self._spaces(state.deck.floor(tip.sweep_m), tip.edge_m + self.spare_m, tip.sweep_m + self.spare_m)
        rooms = space.pieces(state.angle + (0 if tip.edge_was_length else pi / 2))
        for index in np.flatnonzero(shapely.intersects(self.piece(state), rooms)):
            point = heart_of(rooms[index])
            if all(shapely.intersects_xy(self.piece(each), *point) for each in (state, other)):
                return Move(other, point, point)
        return None

    def _hops(self, state: State) -> Iterator[Attempt]:
        for hop in self.course.hops:
            if hop.start.deck is not state.deck or not hop.start.faces(state.angle):
                continue
            start = _meeting(self.piece(state), self._centres(hop.start, state.pose))
            if start is None or not hop.takes(state.pose, self.spare_m):
                continue
            deck, came_from = hop.end.deck, self.reached[state][1].end
            cost = hop.cost + _TIE_BREAK * dist(came_from, start)
            for turn, angle in enumerate(deck.angles):
                if hop.end.faces(angle):
                    askew = angle not in deck.square_angles
                    for other in self._states(deck, state.pose, turn, self._centres(hop.end, state.pose)):
                        yield cost + askew * _ASKEW_COST, other, partial(self._hop, other, hop, start)

    def _hop(self, other: State, hop: Hop, start: Point) -> Move | None:
        end = _meeting(self.piece(other), self._centres(hop.end, other.pose))
        return Move(other, start, end, hop) if end else None

    def _estimate(self, state: State) -> float:
        places, costs = self._cost_from.get(state.deck, ([], []))
        return float(np.min(shapely.distance(self.piece(state), places) + costs, initial=inf))

    def legs_to(self, last: State, end: Point) -> list[Leg]:
        """The search turns wherever there is most room. A mover turns as late as possible, so that is done here."""
        legs = []
        state: State | None = last
        while state is not None:
            before, move = self.reached[state]
            if before and not move.hop and before.pose == state.pose:
                space = self._space(state.deck, state.pose)
                if at := space.turn_near(end, self.piece(before), before.angle, self.piece(state), state.angle):
                    move = Move(state, at, at)
            legs.append(Leg(state, self.piece(state), move.end, end, move.hop))
            state, end = before, move.start
        return legs[::-1]


def _meeting(piece: Polygon, shape: BaseGeometry) -> Point | None:
    shared = pieces_of(piece.intersection(shape)) if piece.intersects(shape) else []
    return heart_of(max(shared, key=lambda part: part.area)) if shared else None


def _costs_from(course: Course) -> dict[Deck, tuple[list[BaseGeometry], list[float]]]:
    """On each deck, the places to head for, and the least that the hops from each of them to the goal cost."""
    from_deck = {course.goal.deck: 0.0}
    for _ in course.hops:
        for hop in course.hops:
            cost = hop.cost + from_deck.get(hop.end.deck, inf)
            from_deck[hop.start.deck] = min(cost, from_deck.get(hop.start.deck, inf))
    found = {course.goal.deck: ([course.goal.shape], [0.0])}
    for hop in course.hops:
        places, costs = found.setdefault(hop.start.deck, ([], []))
        places.append(shapely.Point(hop.start.at))
        costs.append(hop.cost + from_deck[hop.end.deck])
    return found
