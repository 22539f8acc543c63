"""A listing's photos. Each is decoded and written anew, which drops its GPS position and anything hidden in it."""

from io import BytesIO

from pydantic import BaseModel, Field
from sqlalchemy import Connection, delete, insert, select

from mansard.domain.access import Caller, Role
from mansard.domain.agency import Agency
from mansard.domain.catalogue.listing import Listing, Status
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.submissions.locking import REJECTION_REASON, locked_listing, require_writable
from mansard.domain.submissions.tables import listing_photos
from mansard.errors import BadInputError, ConflictError, NotFoundError, TooLargeError
from mansard.storage.files import Files, StoredFile

MAX_PHOTO_BYTES = 10 * 1024 * 1024
MAX_PHOTOS = 30
MAX_PIXELS = 64_000_000
_LONGEST_SIDE = 2048


class PhotoAdded(BaseModel):
    photo_id: str
    status: Status = Field(description="The listing's status: a broker's new photo sends it back to moderation")


class Photos:
    def __init__(self, agency: Agency) -> None:
        self._agency = agency
        self._catalogue = agency.service(Catalogue)
        self._files = Files(agency.db)

    def add(self, caller: Caller, listing_id: str, content: bytes) -> PhotoAdded:
        require_writable(self._agency.settings)
        photo = _as_jpeg(content)
        with self._agency.db.write() as connection:
            listing = _editable(connection, caller, listing_id)
            if len(listing.photos) >= MAX_PHOTOS:
                raise ConflictError(f"A listing holds {MAX_PHOTOS} photos at most")
            photo_id = self._files.put(photo, connection)
            connection.execute(insert(listing_photos).values(file_id=photo_id, listing_id=listing.id))
            listing.photos.append(photo_id)
            if listing.status in (Status.PUBLISHED, Status.REJECTED) and not caller.may(Role.STAFF):
                listing.status = Status.PENDING
                listing.private.pop(REJECTION_REASON, None)
            self._catalogue.save([listing], connection)
        return PhotoAdded(photo_id=photo_id, status=listing.status)

    def get(self, caller: Caller, photo_id: str) -> StoredFile:
        """For whoever may see its listing."""
        listing = self._catalogue.seen_by(caller, self._listing_of(photo_id))
        if listing is None or photo_id not in listing.photos:
            raise NotFoundError("No such photo")
        return self._files.get(photo_id)

    def remove(self, caller: Caller, photo_id: str) -> None:
        require_writable(self._agency.settings)
        listing_id = self._listing_of(photo_id)
        with self._agency.db.write() as connection:
            listing = _editable(connection, caller, listing_id)
            listing.photos = [kept for kept in listing.photos if kept != photo_id]
            connection.execute(delete(listing_photos).where(listing_photos.c.file_id == photo_id))
            self._files.delete(photo_id, connection)
            self._catalogue.save([listing], connection)

    def _listing_of(self, photo_id: str) -> str:
        query = select(listing_photos.c.listing_id).where(listing_photos.c.file_id == photo_id.replace("\0", "?"))
        with self._agency.db.read() as connection:
            listing_id: str | None = connection.scalar(query)
        if listing_id is None:
            raise NotFoundError("No such photo")
        return listing_id


def _editable(connection: Connection, caller: Caller, listing_id: str) -> Listing:
    return locked_listing(connection, listing_id, None if caller.may(Role.STAFF) else caller.key_id)


def _as_jpeg(content: bytes) -> StoredFile:
    from PIL import Image, ImageOps

    if len(content) > MAX_PHOTO_BYTES:
        raise TooLargeError(f"A photo may have {MAX_PHOTO_BYTES // 1024 // 1024} MB at most")
    too_many_pixels = TooLargeError(f"A photo may have {MAX_PIXELS // 1_000_000} megapixels at most")
    written = BytesIO()
    try:
        with Image.open(BytesIO(content), formats=("JPEG", "PNG", "WEBP")) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_many_pixels
            image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
            sheet = Image.new("RGB", upright.size, "white")
            sheet.paste(upright, mask=upright)
            sheet.save(written, "JPEG", quality=85)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise too_many_pixels from error
    except (OSError, ValueError, SyntaxError) as error:
        raise BadInputError("This is not a JPEG, PNG or WebP picture, or it is damaged") from error
    return StoredFile("image/jpeg", written.getvalue())
