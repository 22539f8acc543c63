"""Which stairwells are common to several homes. IFC does not say, but the doors show it."""

import re

from mansard.domain.buildings.layout import Layout, Link
from mansard.domain.buildings.plan import Door, Lift, Plan, Room, RoomKind
from mansard.domain.buildings.room_kinds import kind_of

_FEWEST_HOMES = 2
_USES = re.compile(r"[^/+&,]+")


def with_shared_stairwells(plan: Plan) -> Plan:
    layout = Layout(plan)
    shared = {room_id for well in _stairwells(layout) if _homes_off(layout, well) >= _FEWEST_HOMES for room_id in well}
    rooms = [room.model_copy(update={"shared": True}) if room.id in shared else room for room in plan.rooms]
    return plan.model_copy(update={"rooms": rooms})


def _stairwells(layout: Layout) -> set[frozenset[str]]:
    """Each with its landings on all storeys. A stair behind a door, as a maisonette's is, is another one."""
    landings = {room.id for room in layout.plan.rooms if room.kind is RoomKind.STAIR}

    def stays_inside(link: Link) -> bool:
        return link.end in landings and not isinstance(link.by, Door)

    return {frozenset(layout.reachable([landing], stays_inside)) for landing in landings}


def _homes_off(layout: Layout, well: frozenset[str]) -> int:
    """Groups of rooms with a kitchen that only doors join to the stairwell, and nothing but a lift to each other."""
    beyond = layout.rooms.keys() - well
    ways = [link for room_id in well for link in layout.links_from(room_id) if link.end in beyond]
    open_to_it = {link.end for link in ways if not isinstance(link.by, Door | Lift)}
    groups = {
        frozenset(layout.reachable([way.end], lambda link: link.end in beyond and not isinstance(link.by, Lift)))
        for way in ways
        if isinstance(way.by, Door)
    }
    kitchens = {room.id for room in layout.plan.rooms if _has_kitchen(room)}
    return sum(group.isdisjoint(open_to_it) and not group.isdisjoint(kitchens) for group in groups)


def _has_kitchen(room: Room) -> bool:
    """ "Wohnen/Kochen" is of the kind `living`, and has one."""
    return RoomKind.KITCHEN in (room.kind, *map(kind_of, _USES.findall(room.name)))
