"""`plansza admin-link`: print the link to the organiser's console."""

import asyncio
from pathlib import Path
from urllib.parse import quote

from server.cli.data_folder import last_address, reading_database
from server.cli.setup import USUAL_PORT
from server.system import network
from server.web.identity import organiser_key


def admin_link(address: str, key: str) -> str:
    return f"{address}/admin#{quote(key)}"


def address_and_key(folder: Path, redis: str | None) -> tuple[str, str]:
    """Where this data's server last listened, and its organiser's key."""
    if redis:
        from server.store.redis.opening import read_identity  # redis-py is slow to import

        secret, address = asyncio.run(read_identity(redis))
    else:
        with reading_database(folder) as database:
            (secret,) = database.execute("SELECT secret FROM meta").fetchone()
        address = last_address(folder) or network.url("localhost", USUAL_PORT)
    return address, organiser_key(secret)


def print_admin_link(folder: Path, redis: str | None) -> None:
    print(admin_link(*address_and_key(folder, redis)))
