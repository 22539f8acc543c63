"""Opening an uploaded picture. Each is written anew, which drops its GPS position and anything hidden in it."""

from io import BytesIO

from PIL import Image, ImageOps

from mansard.errors import BadInputError, TooLargeError

MAX_PICTURE_BYTES = 50 * 1024 * 1024
MAX_PIXELS = 80_000_000
_SIXTEEN_TO_EIGHT_BITS = 1 / 256


def require_small(content: bytes) -> None:
    if len(content) > MAX_PICTURE_BYTES:
        raise TooLargeError(f"A picture may have {MAX_PICTURE_BYTES // 1024 // 1024} MB at most")


def open_picture(content: bytes, longest_side: int, expected: str = "JPEG, PNG or WebP picture") -> Image.Image:
    """Upright, on white, and no larger than asked."""
    require_small(content)
    too_many_pixels = TooLargeError(f"A picture may have {MAX_PIXELS // 1_000_000} megapixels at most")
    try:
        with Image.open(BytesIO(content), formats=("JPEG", "PNG", "WEBP")) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_many_pixels
            image.draft(None, (longest_side, longest_side))
            upright = ImageOps.exif_transpose(image)
            if upright.mode == "I;16":
                upright = upright.point(lambda level: level * _SIXTEEN_TO_EIGHT_BITS)
            # Before shrinking, since a black and white scan would otherwise lose its thin lines.
            upright = upright.convert("RGBA" if upright.has_transparency_data else "RGB")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise too_many_pixels from error
    except (OSError, ValueError, SyntaxError) as error:
        raise BadInputError(f"This is not a {expected}, or it is damaged") from error
    upright.thumbnail((longest_side, longest_side))
    paper = Image.new("RGB", upright.size, "white")
    paper.paste(upright, mask=upright if upright.mode == "RGBA" else None)
    return paper


def encoded(picture: Image.Image, kind: str = "JPEG") -> bytes:
    written = BytesIO()
    picture.save(written, kind, quality=85)
    return written.getvalue()
