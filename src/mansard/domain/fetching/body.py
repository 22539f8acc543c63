"""Bodies, capped while they are decompressed and not after."""

import zlib
from collections.abc import Iterable

from mansard.domain.fetching.addresses import FetchError

MAX_BYTES = 20 * 1024 * 1024
_GZIP_MAGIC = b"\x1f\x8b"
_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32
_BARE_DEFLATE = -zlib.MAX_WBITS


def read_body(chunks: Iterable[bytes], encoding: str) -> bytes:
    body = bytearray()
    for chunk in chunks:
        body += chunk
        _check_size(body)
    encoding = encoding.strip().lower()
    if "gzip" in encoding or encoding == "deflate":
        # Servers send "deflate" both with and without its zlib header.
        return _inflate(bytes(body), _GZIP_OR_ZLIB, _BARE_DEFLATE)
    if encoding in ("br", "zstd", "compress"):
        raise FetchError("unreadable", f"The page came compressed with {encoding}, which was not asked for")
    return bytes(body)


def unpack(content: bytes) -> bytes:
    """A saved page, which may be gzipped."""
    _check_size(content)
    return _inflate(content, _GZIP_OR_ZLIB) if content.startswith(_GZIP_MAGIC) else content


def _inflate(packed: bytes, *formats: int) -> bytes:
    for window in formats:
        inflater = zlib.decompressobj(window)
        try:
            content = inflater.decompress(packed, MAX_BYTES + 1)
        except zlib.error:
            continue
        _check_size(content)
        if inflater.eof or not packed:
            return content
    raise FetchError("unreadable", "The page's compressed data is damaged or incomplete")


def _check_size(content: bytes | bytearray) -> None:
    if len(content) > MAX_BYTES:
        raise FetchError("too_large", f"The page is larger than {MAX_BYTES // 1024**2} MB")
