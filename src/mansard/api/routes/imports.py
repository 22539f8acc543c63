"""Importing listings: uploads with a preview, and feeds that are pulled on a schedule."""

from datetime import timedelta

from fastapi import APIRouter, UploadFile

from mansard.api.admission import HEAVY
from mansard.api.auth import Staff, TheAgency
from mansard.domain.agency import Agency
from mansard.domain.imports.files import MEGABYTE
from mansard.domain.imports.sheets import MAX_FILE_BYTES
from mansard.domain.syncing.pulling import Puller, Schedule
from mansard.domain.syncing.records import ImportOptions
from mansard.domain.syncing.sources import Source, Sources
from mansard.domain.syncing.uploads import FeedUpload, Uploads
from mansard.errors import TooLargeError
from mansard.storage.jobs import Periodic

router = APIRouter(prefix="/api", tags=["imports"])

JOBS: list[Periodic[Agency]] = [
    Periodic(
        "pull_feeds", timedelta(minutes=1), lambda agency: agency.service(Puller).pull_due(), on_every_worker=True
    ),
    Periodic("forget_uploads", timedelta(hours=1), lambda agency: agency.service(Uploads).forget_old()),
]


@router.post("/imports", dependencies=[HEAVY], status_code=202)
def upload_feed(file: UploadFile, agency: TheAgency, caller: Staff) -> FeedUpload:
    """Start a preview of a file of up to 200 MB. Nothing is saved to the catalogue yet."""
    content = file.file.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise TooLargeError(f"The file is larger than {MAX_FILE_BYTES // MEGABYTE} MB")
    return agency.service(Uploads).add(file.filename or "upload", content)


@router.get("/imports/{upload_id}")
def get_upload(upload_id: str, agency: TheAgency, caller: Staff) -> FeedUpload:
    """Ask again while its state is `reading` or `importing`."""
    return agency.service(Uploads).get(upload_id)


@router.post("/imports/{upload_id}/preview", status_code=202)
def preview_upload(upload_id: str, options: ImportOptions, agency: TheAgency, caller: Staff) -> FeedUpload:
    """Read it again with other options or another column mapping."""
    return agency.service(Uploads).start(upload_id, options, dry_run=True)


@router.post("/imports/{upload_id}/commit", status_code=202)
def commit_upload(upload_id: str, options: ImportOptions, agency: TheAgency, caller: Staff) -> FeedUpload:
    """Import it with these options."""
    return agency.service(Uploads).start(upload_id, options, dry_run=False)


@router.get("/feeds")
def list_feeds(agency: TheAgency, caller: Staff) -> list[Source]:
    """Every source, with its schedule and last result."""
    return agency.service(Sources).all()


@router.put("/feeds/{name}")
def schedule_feed(name: str, schedule: Schedule, agency: TheAgency, caller: Staff) -> Source:
    return agency.service(Puller).schedule(name, schedule)


@router.post("/feeds/{name}/pull", dependencies=[HEAVY])
def pull_feed(name: str, agency: TheAgency, caller: Staff) -> Source:
    """Pull it now. A failure is reported in `last_run`."""
    return agency.service(Puller).pull(name)


@router.delete("/feeds/{name}", status_code=204)
def stop_feed(name: str, agency: TheAgency, caller: Staff) -> None:
    """Stop pulling it. Its listings stay."""
    agency.service(Puller).stop(name)
