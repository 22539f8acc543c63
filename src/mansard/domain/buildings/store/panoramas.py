"""A building's panoramas, and what a vision model saw in each."""

from sqlalchemy import Connection, delete, func, insert, select, update

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.buildings.building import Panorama
from mansard.domain.buildings.panoramas.observations import Reading
from mansard.domain.buildings.panoramas.views import as_panorama
from mansard.domain.buildings.rooms import find_room
from mansard.domain.buildings.store.assembly import building_at
from mansard.domain.buildings.store.documents import pack, unpack
from mansard.domain.buildings.store.tables import panoramas
from mansard.domain.buildings.store.visibility import BuildingRow, building_row, require_change
from mansard.domain.submissions.locking import require_writable
from mansard.domain.values import storable
from mansard.errors import ConflictError, NotFoundError
from mansard.storage.files import Files, StoredFile
from mansard.storage.schema import now

MAX_PANORAMAS = 30


class Panoramas:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._settings = agency.settings
        self._files = Files(agency.db)

    def add(self, caller: Caller, building_id: str, content: bytes, room: str | None = None) -> Panorama:
        require_writable(self._settings)
        with self._db.read() as connection:
            row = building_row(connection, caller, building_id)
            require_change(caller, row)
            room_id = find_room(building_at(connection, caller, row).plan, room).id if room else None
        picture = StoredFile("image/jpeg", as_panorama(content))
        with self._db.write() as connection:
            require_change(caller, building_row(connection, caller, building_id, lock=True))
            count = select(func.count()).where(panoramas.c.building_id == row.id)
            if connection.execute(count).scalar_one() >= MAX_PANORAMAS:
                raise ConflictError(f"A building holds {MAX_PANORAMAS} panoramas at most")
            file_id = self._files.put(picture, connection)
            connection.execute(
                insert(panoramas).values(file_id=file_id, building_id=row.id, room_id=room_id, created_at=now())
            )
        return Panorama(file_id=file_id, room_id=room_id)

    def picture(self, caller: Caller, building_id: str, file_id: str) -> StoredFile:
        with self._db.read() as connection:
            _holder(connection, caller, building_id, file_id)
        return self._files.get(file_id)

    def remove(self, caller: Caller, building_id: str, file_id: str) -> None:
        require_writable(self._settings)
        with self._db.write() as connection:
            require_change(caller, _holder(connection, caller, building_id, file_id))
            connection.execute(delete(panoramas).where(panoramas.c.file_id == file_id))
            self._files.delete(file_id, connection)

    def readings(self, caller: Caller, building_id: str) -> dict[str, Reading]:
        """By file id, for those that have been read."""
        with self._db.read() as connection:
            row = building_row(connection, caller, building_id)
            found = connection.execute(select(panoramas).where(panoramas.c.building_id == row.id))
            return {panorama.file_id: unpack(Reading, panorama.reading) for panorama in found if panorama.reading}

    def keep(self, file_id: str, reading: Reading) -> None:
        """A reading comes from the picture alone, so anyone who may see the picture may cause it to be kept."""
        if not self._settings.read_only:
            with self._db.write() as connection:
                connection.execute(update(panoramas).filter_by(file_id=file_id).values(reading=pack(reading)))


def _holder(connection: Connection, caller: Caller, building_id: str, file_id: str) -> BuildingRow:
    row = building_row(connection, caller, building_id)
    if not connection.scalar(select(panoramas.c.file_id).filter_by(building_id=row.id, file_id=storable(file_id))):
        raise NotFoundError("No such panorama")
    return row
