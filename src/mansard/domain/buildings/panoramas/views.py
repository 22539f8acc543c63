"""Ordinary perspective views of an equirectangular panorama, whose bent lines mislead a vision model."""

from dataclasses import dataclass
from io import BytesIO
from math import cos, pi, radians, sin, tan

import numpy as np
from PIL import Image

from mansard.domain.buildings.pictures import encoded, open_picture
from mansard.errors import BadInputError

_KEPT_WIDTH = 4096
_LEAST_WIDTH = 256
_SHAPE_TOLERANCE = 0.05
# Over a right angle, so that the six views overlap and nothing falls between two of them.
FIELD_OF_VIEW_DEGREES = 100
VIEW_PIXELS = 768


@dataclass(frozen=True)
class View:
    name: str
    yaw_degrees: float
    pitch_degrees: float


VIEWS = (
    View("front", 0, 0),
    View("right", 90, 0),
    View("back", 180, 0),
    View("left", 270, 0),
    View("floor", 0, -90),
    View("ceiling", 0, 90),
)


def as_panorama(content: bytes) -> bytes:
    """The JPEG to keep."""
    picture = open_picture(content, _KEPT_WIDTH)
    if abs(picture.width / picture.height / 2 - 1) > _SHAPE_TOLERANCE or picture.width < _LEAST_WIDTH:
        raise BadInputError(
            f"A panorama must be a full 360° picture, twice as wide as high and at least {_LEAST_WIDTH} pixels wide"
        )
    return encoded(picture)


def views_of(panorama: bytes) -> dict[str, bytes]:
    """A JPEG for each of the views, by its name."""
    with Image.open(BytesIO(panorama)) as picture:
        pixels = np.asarray(picture.convert("RGB"))
    size = min(VIEW_PIXELS, pixels.shape[0])
    return {view.name: encoded(Image.fromarray(perspective(pixels, view, size))) for view in VIEWS}


def perspective(pixels: np.ndarray, view: View, size: int) -> np.ndarray:
    from mansard.domain.buildings.numerics import map_coordinates

    reach = tan(radians(FIELD_OF_VIEW_DEGREES) / 2)
    right, down = np.meshgrid(*2 * [np.linspace(-reach, reach, size)])
    pitch = radians(view.pitch_degrees)
    up, ahead = sin(pitch) - down * cos(pitch), cos(pitch) + down * sin(pitch)
    longitude = np.arctan2(right, ahead) + radians(view.yaw_degrees)
    latitude = np.arctan2(up, np.hypot(right, ahead))
    height, width, _ = pixels.shape
    rows = np.clip((0.5 - latitude / pi) * height - 0.5, 0, height - 1)
    columns = (longitude / (2 * pi) + 0.5) * width - 0.5
    channels = [
        map_coordinates(plane, (rows, columns), order=1, mode="grid-wrap") for plane in pixels.transpose(2, 0, 1)
    ]
    return np.dstack(channels)
