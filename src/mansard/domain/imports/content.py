"""A row's title, description and photos."""

import re
from typing import Any

from mansard.domain.imports import cells
from mansard.domain.imports.record import FileHabits, Record
from mansard.errors import BadInputError

MAX_DESCRIPTION = 100_000
_WORDS_OF_PROSE = 4
_WEB_ADDRESS = re.compile(r"https?://", re.I)
_ADDRESS_BREAK = re.compile(r"[,;|\s]++(?=https?://|$)", re.I)


def read_wording(record: Record) -> dict[str, Any]:
    summaries = record.take_all("summary")
    texts = [cell.value for cell in record.take_all("description") or summaries]
    # "Ausstattung" is as often prose as a list.
    if (equipment := record.peek("features")) and isinstance(equipment.value, str) and _is_prose(equipment.value):
        texts.append(equipment.value)
        record.take("features")
    paragraphs = [str(part) for text in texts for part in (text if isinstance(text, list) else [text])]
    if sum(map(len, paragraphs)) > MAX_DESCRIPTION:
        raise BadInputError(f"Its description is longer than {MAX_DESCRIPTION:,} characters")
    return {
        "title": record.take_text("title"),
        "description": "\n".join(dict.fromkeys(map(cells.prose, paragraphs))),
    }


def _is_prose(text: str) -> bool:
    return text.rstrip().endswith((".", "!")) and text.count(" ") >= _WORDS_OF_PROSE * (text.count(",") + 1)


def read_photos(record: Record, habits: FileHabits) -> list[str]:
    items = (item for cell in record.take_all("photos") for item in _addresses(cell.value))
    named = list(dict.fromkeys(item for item in items if item))
    if files := [name for name in named if not _WEB_ADDRESS.match(name)]:
        record.private["photo_files"] = files
        habits.assume("Photos given as file names cannot be shown. Have the feed give their web addresses")
    return [name for name in named if _WEB_ADDRESS.match(name)]


def _addresses(value: Any) -> list[str]:
    """An address may hold commas, and "&copy=1" in it is no HTML."""
    if isinstance(value, list):
        return [str(item).strip() for item in value if not cells.is_blank(item)]
    text = str(value).strip()
    return [part.strip() for part in _ADDRESS_BREAK.split(text)] if _WEB_ADDRESS.match(text) else cells.items_of(text)
