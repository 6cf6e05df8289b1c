"""Identity without accounts: a token for a device, a key for the organiser."""

import hashlib
import hmac
import os
import sys
from collections.abc import Mapping

from engine.refusal import Refusal
from engine.stream import Actor
from server.errors import UserError

KEY_VARIABLE = "PLANSZA_ADMIN_KEY"
KEY_LENGTHS = range(16, 129)


def chosen_key(variable: str) -> str | None:
    chosen = os.environ.get(variable) or None
    if chosen and len(chosen) not in KEY_LENGTHS:
        raise UserError(f"{variable} must have {KEY_LENGTHS[0]} to {KEY_LENGTHS[-1]} characters")
    return chosen


def organiser_key(secret: str) -> str:
    derived = hmac.digest(secret.encode(), b"organiser", "sha256").hex()[:32]
    return chosen_key(KEY_VARIABLE) or derived


def printable(key: str) -> str:
    """The key as the banner may print it.

    Output that is no terminal ends in a log, so there a chosen key appears as its variable's name.
    """
    return KEY_VARIABLE if chosen_key(KEY_VARIABLE) and not sys.stdout.isatty() else key


def identify(token: str, offered_key: str | None, key: str) -> Actor:
    """The actor behind a `hello`. Only the token's hash is ever stored."""
    person = hashlib.sha256(token.encode()).hexdigest()[:32]
    return Actor(person, is_key(offered_key or "", key))


def is_key(offered: str, key: str) -> bool:
    return hmac.compare_digest(offered.encode(errors="replace"), key.encode())


def has_bearer_key(headers: Mapping[str, str], key: str) -> bool:
    return is_key(headers.get("Authorization", "").removeprefix("Bearer "), key)


def require_organiser(headers: Mapping[str, str], key: str) -> None:
    if not has_bearer_key(headers, key):
        raise Refusal("forbidden", "send the organiser's key as a bearer token")
