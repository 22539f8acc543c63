"""The same page with a crutch taken away, to show that extraction rests on structure."""

import re
import zlib

_NAMING = re.compile(rb"""(\s(?:class|id|data-test[\w-]*|data-cy|data-qa)=)(["'])(.*?)\2""", re.DOTALL)
_SCRIPT = re.compile(rb"<script\b.*?</script\s*>", re.DOTALL | re.IGNORECASE)


def scramble_classes(content: bytes) -> bytes:
    def scramble(match: re.Match[bytes]) -> bytes:
        return match[1] + match[2] + b" ".join(b"c%x" % zlib.crc32(name) for name in match[3].split()) + match[2]

    return _NAMING.sub(scramble, content)


def strip_scripts(content: bytes) -> bytes:
    return _SCRIPT.sub(b"", content)
