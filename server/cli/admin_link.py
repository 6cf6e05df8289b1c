"""`plansza admin-link`: print the link to the organiser's console."""

import asyncio
from pathlib import Path
from urllib.parse import quote

from server.cli.data_folder import ADDRESS_FILE, reading_database
from server.web.identity import organiser_key


def admin_link(address: str, key: str) -> str:
    return f"{address}/admin#{quote(key)}"


def print_admin_link(folder: Path, redis: str | None) -> None:
    if redis:
        from server.store.redis.opening import read_identity  # redis-py is slow to import

        secret, address = asyncio.run(read_identity(redis))
    else:
        with reading_database(folder) as database:
            (secret,) = database.execute("SELECT secret FROM meta").fetchone()
        known = folder / ADDRESS_FILE
        address = known.read_text("utf-8").strip() if known.exists() else "http://localhost:8000"
    print(admin_link(address, organiser_key(secret)))
