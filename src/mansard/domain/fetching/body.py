"""Bodies, capped while they are decompressed and not after."""

import zlib
from collections.abc import Iterable

from mansard.domain.fetching.addresses import FetchError

MAX_BYTES = 20 * 1024 * 1024
_GZIP_MAGIC = b"\x1f\x8b"
_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32
_BARE_DEFLATE = -zlib.MAX_WBITS


def read_body(chunks: Iterable[bytes], encoding: str, limit: int | None = None) -> bytes:
    limit = limit or MAX_BYTES
    body = bytearray()
    for chunk in chunks:
        body += chunk
        _check_size(body, limit)
    encoding = encoding.strip().lower()
    if "gzip" in encoding or encoding == "deflate":
        # Servers send "deflate" both with and without its zlib header.
        return _inflate(bytes(body), limit, _GZIP_OR_ZLIB, _BARE_DEFLATE)
    if encoding in ("br", "zstd", "compress"):
        raise FetchError("unreadable", f"The page came compressed with {encoding}, which was not asked for")
    return bytes(body)


def unpack(content: bytes) -> bytes:
    """A saved page, which may be gzipped."""
    _check_size(content, MAX_BYTES)
    return _inflate(content, MAX_BYTES, _GZIP_OR_ZLIB) if content.startswith(_GZIP_MAGIC) else content


def _inflate(packed: bytes, limit: int, *formats: int) -> bytes:
    for window in formats:
        inflater = zlib.decompressobj(window)
        try:
            content = inflater.decompress(packed, limit + 1)
        except zlib.error:
            continue
        _check_size(content, limit)
        if inflater.eof or not packed:
            return content
    raise FetchError("unreadable", "The page's compressed data is damaged or incomplete")


def _check_size(content: bytes | bytearray, limit: int) -> None:
    if len(content) > limit:
        raise FetchError("too_large", f"The page is larger than {limit // 1024**2} MB")
