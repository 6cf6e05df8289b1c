"""A Redis URL. It may hold a password, so only `name` is ever shown."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio.connection import AbstractConnection, Connection, parse_url
from redis.exceptions import RedisError

from server.errors import UserError

TIMEOUT_SECONDS = 5
TLS_VARIABLE = "PLANSZA_REDIS_TLS"

_EXPECTED_FORM = (
    "the Redis URL must look like redis://[[USER]:PASSWORD@]HOST[:PORT][/DB], or rediss://… for "
    "TLS, with any of / ? # @ [ ] in the password percent-encoded"
)


class RedisUrl:
    def __init__(self, url: str) -> None:
        url = url.strip()
        try:
            parts = urlsplit(url)
            self._options: dict[str, Any] = dict(parse_url(url))
        except ValueError:
            raise UserError(_EXPECTED_FORM) from None  # its own text may quote the password
        has_database = parts.scheme == "unix" or "db" in self._options or parts.path in ("", "/")
        if "@" in parts.path + parts.query + parts.fragment or not has_database:
            raise UserError(_EXPECTED_FORM)
        self._class = self._options.pop("connection_class", Connection)
        if parts.scheme == "rediss":
            self._options = _tls_options() | self._options
        self.database: int = self._options.get("db", 0)
        self.name = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
        try:
            self.connection()
        except (TypeError, ValueError, RedisError) as error:
            raise UserError(f"the Redis URL has a bad option: {self.explain(error)}") from None

    def connection(self) -> AbstractConnection:
        """A connection that never retries or times out: a silent resend would hide a restart."""
        fixed = {"protocol": 2, "socket_timeout": None, "socket_connect_timeout": TIMEOUT_SECONDS}
        connection: AbstractConnection = self._class(**self._options | fixed, driver_info=None)
        return connection

    def explain(self, error: BaseException) -> str:
        """The error's text, without any password."""
        text = str(error) or "it does not answer"
        for option in ("password", "ssl_password"):
            if secret := self._options.get(option):
                text = text.replace(secret, "…")
        if "CERTIFICATE_VERIFY_FAILED" in text:
            text += f" For a self-signed one, set {TLS_VARIABLE} to its file, or to unverified"
        return text


def _tls_options() -> dict[str, str]:
    """From a variable of its own, since a host may rewrite the URL at any time."""
    chosen = os.environ.get(TLS_VARIABLE, "").strip()
    if not chosen:
        return {}
    if chosen == "unverified":
        return {"ssl_cert_reqs": "none"}
    if not Path(chosen).is_file():
        raise UserError(f"{TLS_VARIABLE} must be unverified, or the file of a certificate")
    return {"ssl_ca_certs": chosen}
