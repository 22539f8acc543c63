"""Listing photos."""

from fastapi import APIRouter, Response, UploadFile

from mansard.api.admission import HEAVY
from mansard.api.auth import Broker, TheAgency, Visitor
from mansard.domain.submissions.photos import MAX_PHOTO_BYTES, PhotoAdded, Photos

router = APIRouter(tags=["listings"])


@router.post("/api/listings/{listing_id:path}/photos", dependencies=[HEAVY])
def add_photo(listing_id: str, file: UploadFile, agency: TheAgency, caller: Broker) -> PhotoAdded:
    """A JPEG, PNG or WebP of at most 10 MB, for one's own listing or, as staff, for any."""
    return agency.service(Photos).add(caller, listing_id, file.file.read(MAX_PHOTO_BYTES + 1))


@router.get("/api/photos/{photo_id}", response_class=Response)
def get_photo(photo_id: str, agency: TheAgency, caller: Visitor) -> Response:
    """A photo of a listing that this key may see."""
    photo = agency.service(Photos).get(caller, photo_id)
    return Response(photo.content, media_type=photo.media_type, headers={"Cache-Control": "private, max-age=3600"})


@router.delete("/api/photos/{photo_id}", status_code=204)
def delete_photo(photo_id: str, agency: TheAgency, caller: Broker) -> None:
    agency.service(Photos).remove(caller, photo_id)
