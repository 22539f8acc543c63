"""Stacks the storeys, working out the levels that the file leaves out."""

from mansard.domain.buildings.plan import RoomKind
from mansard.domain.buildings.readers.conventions import storey_name
from mansard.domain.buildings.readers.measured.draft import Floor, Ids
from mansard.domain.buildings.readers.measured.schema import BuildingEntry, StoreyEntry
from mansard.domain.buildings.room_kinds import kind_of
from mansard.language.text import words

_SLAB_M = 0.3
_USUAL_HEIGHT_M = 2.5
_BELOW_GROUND_M = -1.0
_BASEMENT_WORDS = frozenset({"ug", "kg", "untergeschoss"})


def stack(building: BuildingEntry, ids: Ids, notes: list[str]) -> list[Floor]:
    """From the lowest."""
    entries = building.storeys or [StoreyEntry.model_construct(rooms=building.rooms)]
    heights = [entry.height or building.height or _tallest_room(entry) for entry in entries]
    rises = [(height or _USUAL_HEIGHT_M) + _SLAB_M for height in heights]
    ground = next((index for index, entry in enumerate(entries) if not _is_below_ground(entry)), len(entries))
    anchor = next((index for index, entry in enumerate(entries) if entry.elevation is not None), ground)

    levels = {anchor: (entries[anchor].elevation or 0.0) if anchor < len(entries) else 0.0}
    for index in reversed(range(anchor)):
        levels[index] = levels[index + 1] - rises[index]
    for index in range(anchor + 1, len(entries)):
        stated = entries[index].elevation
        levels[index] = levels[index - 1] + rises[index - 1] if stated is None else stated
    if any(entry.elevation is None and index != ground for index, entry in enumerate(entries)):
        notes.append(
            f"Storeys with no elevation are stacked by their room height ({_USUAL_HEIGHT_M} m if none is given) "
            f"and a floor of {_SLAB_M} m."
        )

    floors = []
    for index, entry in enumerate(entries):
        name = entry.name or storey_name(index - ground)
        floor = Floor(
            id=entry.id or ids.numbered("storey"),
            name=name,
            entry=entry,
            elevation_m=round(levels[index], 4),
            height_m=entry.height or building.height,
            below_ground=_is_below_ground(entry),
            level_is_guessed=entry.elevation is None and index != ground and not all(heights),
        )
        floors.append(floor)
    return sorted(floors, key=lambda floor: floor.elevation_m)


def _tallest_room(entry: StoreyEntry) -> float | None:
    return max((room.height for room in entry.rooms if room.height), default=None)


def _is_below_ground(entry: StoreyEntry) -> bool:
    if entry.below_ground is not None:
        return entry.below_ground
    if entry.elevation is not None and entry.elevation <= _BELOW_GROUND_M:
        return True
    name = entry.name or ""
    return kind_of(name) is RoomKind.CELLAR or not _BASEMENT_WORDS.isdisjoint(words(name))
