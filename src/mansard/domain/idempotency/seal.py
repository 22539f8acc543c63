"""Answers hold new API keys and people's words, so they are stored under secrets that only the client has."""

import hmac
import secrets
import zlib

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

_NONCE_BYTES = 12
_FASTEST = 1


class Seal:
    def __init__(self, key_id: str, api_secret: str, idempotency_key: str) -> None:
        self._name = f"{key_id}\n{idempotency_key}".encode()
        self._cipher = AESGCM(hmac.digest(api_secret.encode(errors="replace"), b"seal\n" + self._name, "sha256"))

    def digest(self, text: str) -> str:
        return hmac.digest(self._name, text.encode(errors="replace"), "sha256").hex()

    def close(self, content: bytes) -> bytes:
        nonce = secrets.token_bytes(_NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, zlib.compress(content, _FASTEST), None)

    def open(self, sealed: bytes) -> bytes | None:
        """None if it was closed under another secret of the same API key."""
        try:
            return zlib.decompress(self._cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None))
        except InvalidTag:
            return None
