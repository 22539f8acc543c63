"""A picture or a PDF page of a plan, made ready to be traced. It is not stored."""

from base64 import b64encode

from PIL import Image
from pydantic import BaseModel, Field

from mansard.domain.buildings.apart import run_apart
from mansard.domain.buildings.pictures import encoded, open_picture, require_small
from mansard.errors import BadInputError
from mansard.settings import Settings

LONGEST_SIDE = 3000
# A PDF's header may follow up to this many bytes of something else.
_PDF_HEADER_WITHIN = 1024


class PictureToTrace(BaseModel):
    data_url: str
    width: int
    height: int
    page: int
    pages: int = Field(description="1 for anything but a PDF")


def picture_to_trace(content: bytes, page: int, settings: Settings) -> PictureToTrace:
    require_small(content)
    if b"%PDF-" in content[:_PDF_HEADER_WITHIN]:
        answer = run_apart(f"{__name__}:_render_here", content, str(page), settings.plan_timeout)
        return PictureToTrace.model_validate_json(answer)
    _require_page(page, 1)
    return _ready(open_picture(content, LONGEST_SIDE, "PNG, JPEG, WebP or PDF file"), "JPEG", 1, 1)


def _render_here(content: bytes, page: str) -> bytes:
    import pypdfium2

    try:
        document = pypdfium2.PdfDocument(content)
        _require_page(int(page), len(document))
        sheet = document[int(page) - 1]
        picture = sheet.render(scale=LONGEST_SIDE / max(sheet.get_size())).to_pil()
    except pypdfium2.PdfiumError as error:
        cause = "needs a password" if "password" in str(error).lower() else "is damaged"
        raise BadInputError(f"This PDF {cause}") from error
    return _ready(picture, "PNG", int(page), len(document)).model_dump_json().encode()


def _require_page(page: int, pages: int) -> None:
    if not 1 <= page <= pages:
        raise BadInputError(f"The file has no page {page}; its last page is {pages}")


def _ready(picture: Image.Image, kind: str, page: int, pages: int) -> PictureToTrace:
    data_url = f"data:image/{kind.lower()};base64,{b64encode(encoded(picture, kind)).decode()}"
    return PictureToTrace(data_url=data_url, width=picture.width, height=picture.height, page=page, pages=pages)
