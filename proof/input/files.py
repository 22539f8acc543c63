"""Small files that the uploads accept."""

import io
import json
import wave
import zipfile
from functools import cache

from PIL import Image

_PLAN = {
    "rooms": [{"name": "Hall", "size": [1.4, 5.2]}, {"name": "Bedroom", "size": [4.5, 5.2], "east_of": "Hall"}],
    "doors": [{"room": "Hall", "wall": "south", "width": 1}, {"between": ["Hall", "Bedroom"], "width": 0.8}],
}
_TEXTS = {
    "plan.json": json.dumps(_PLAN),
    "parking.md": "# Parking\n\n## Spaces\nA space costs 60 EUR a month.\n",
    "flats.csv": "id,title,rent,currency,city,area,rooms,notes\nA-1,Flat by the park,950,EUR,Hamburg,48,2,Quiet\n",
    "page.html": "".join(f'<li><a href="/flat/{1000 + n}">Flat with a view</a> {900 + n} €</li>' for n in range(3)),
}
_SAMPLE_RATE = 8000


@cache
def good_file(name: str) -> bytes:
    if name == "photo.png":
        return picture(1024, 512)
    return recording(1) if name == "note.wav" else _TEXTS[name].encode()


def picture(width: int, height: int) -> bytes:
    file = io.BytesIO()
    Image.new("1", (width, height)).save(file, "PNG")
    return file.getvalue()


def archive(files: dict[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as output:
        for name, content in files.items():
            output.writestr(name, content)
    return file.getvalue()


def recording(seconds: int) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as output:
        output.setparams((1, 2, _SAMPLE_RATE, 0, "NONE", ""))
        output.writeframes(bytes(2 * _SAMPLE_RATE * seconds))
    return file.getvalue()
