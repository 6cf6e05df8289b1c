"""Identity without accounts: a token for a device, a key for the organiser."""

import hashlib
import hmac
import os

from engine.stream import Actor
from server.errors import UserError

KEY_VARIABLE = "PLANSZA_ADMIN_KEY"
KEY_LENGTHS = range(16, 129)


def organiser_key(secret: str) -> str:
    chosen = os.environ.get(KEY_VARIABLE)
    if not chosen:
        return hmac.digest(secret.encode(), b"organiser", "sha256").hex()[:32]
    if len(chosen) not in KEY_LENGTHS:
        raise UserError(
            f"{KEY_VARIABLE} must have {KEY_LENGTHS[0]} to {KEY_LENGTHS[-1]} characters"
        )
    return chosen


def identify(token: str, offered_key: str | None, key: str) -> Actor:
    """Only the token's hash is ever stored."""
    person = hashlib.sha256(token.encode()).hexdigest()[:32]
    return Actor(person, is_key(offered_key or "", key))


def is_key(offered: str, key: str) -> bool:
    return hmac.compare_digest(offered.encode(errors="replace"), key.encode())
