"""How many rooms, bedrooms and storeys a plan shows, and how else they could fairly be counted."""

from dataclasses import dataclass
from math import inf

from mansard.domain.buildings.layout import Layout, Link
from mansard.domain.buildings.plan import Door, Gap, Room, RoomKind
from mansard.domain.buildings.record.areas import RULES, own_rooms
from mansard.domain.buildings.results import Verdict

# Only these on a storey make it a roof space or a cellar rather than a storey to live on.
_ANCILLARY = {RoomKind.ATTIC, RoomKind.CELLAR, RoomKind.PLANT, RoomKind.STAIR, RoomKind.BALCONY}


@dataclass(frozen=True)
class Count:
    shown: float
    # Other figures that a common convention gives.
    also_right: frozenset[float] = frozenset()
    # What a strict or a generous reading could make of it.
    fewest: float = inf
    most: float = 0
    # How many more the rooms whose names say nothing could add.
    unnamed: int = 0

    def judge(self, stated: float) -> Verdict:
        fewest, most = min(self.fewest, self.shown), max(self.most, self.shown)
        if stated == self.shown or stated in self.also_right:
            return "pass"
        if self.shown < stated <= most + self.unnamed and self.unnamed:
            return "unknown"
        return "warn" if fewest <= stated <= most else "fail"


def count_rooms(layout: Layout) -> Count:
    """Rooms to live or work in, without kitchens. An open-plan area may count as one, and a small room as half."""
    rules, rooms = RULES["rooms"], own_rooms(layout)
    counted = [room for room in rooms if room.kind in rules["counted"]]
    areas = [layout.shapes[room.id].area for room in counted]
    whole = sum(area >= rules["whole_from_m2"] for area in areas)
    halves = sum(rules["half_from_m2"] <= area < rules["whole_from_m2"] for area in areas)
    merged = len(counted) - _separate(layout, counted)
    kitchens = sum(room.kind is RoomKind.KITCHEN for room in rooms)
    conventions = (len(counted), whole + halves / 2)
    return Count(
        shown=len(counted),
        also_right=frozenset(figure - less for figure in conventions for less in (0, merged)),
        fewest=whole - merged,
        most=len(counted) + kitchens,
        unnamed=_unnamed(layout),
    )


def count_bedrooms(layout: Layout) -> Count:
    """A study or a separate dining room could be slept in, and a bedroom could be advertised as something else."""
    kinds = [room.kind for room in own_rooms(layout)]
    bedrooms = kinds.count(RoomKind.BEDROOM)
    spare = kinds.count(RoomKind.OFFICE) + max(kinds.count(RoomKind.LIVING) + kinds.count(RoomKind.DINING) - 1, 0)
    return Count(bedrooms, fewest=bedrooms - 1, most=bedrooms + spare, unnamed=_unnamed(layout))


def count_storeys(layout: Layout) -> Count:
    """Those above ground with rooms to use. Cellars and attics are counted by some, and not by others."""
    rooms = own_rooms(layout)
    used = {room.storey_id for room in rooms if room.kind not in _ANCILLARY}
    above = {storey_id for storey_id in used if not layout.storeys[storey_id].below_ground}
    every = {room.storey_id for room in rooms}
    with_common_parts = {room.storey_id for room in layout.occupied}
    under_the_roof = {one for one in above if all(room.headroom for room in rooms if room.storey_id == one)}
    shown = len(above or used or every)
    return Count(
        shown,
        also_right=frozenset({len(used), len(with_common_parts), len(every)}),
        fewest=shown - len(under_the_roof),
        most=len(with_common_parts),
    )


def _unnamed(layout: Layout) -> int:
    others = [room for room in own_rooms(layout) if room.kind is RoomKind.OTHER]
    return sum(layout.shapes[room.id].area >= RULES["rooms"]["half_from_m2"] for room in others)


def _separate(layout: Layout, rooms: list[Room]) -> int:
    """How many are left when those with no door between them count as one."""
    room_ids = {room.id for room in rooms}

    def open_between_them(link: Link) -> bool:
        return link.end in room_ids and isinstance(link.by, Gap) and not isinstance(link.by, Door)

    return len({frozenset(layout.reachable([room_id], open_between_them)) for room_id in room_ids})
