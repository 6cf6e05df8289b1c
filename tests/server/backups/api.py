"""The routes of backups, as the organiser calls them."""

import asyncio

from tests.server.wire import fetch


async def call(server, path="", body=None):
    return await fetch(server, f"/api/backups{path}", body, server.key)


async def listed(server, reason=None):
    backups = (await call(server)).json["backups"]
    return [each["id"] for each in backups if reason in (None, each["reason"])]


async def make(server):
    made = await call(server, "", b"")
    assert made.status == 201, made.body
    return made.json["id"]


async def restore(server, id, query=""):
    restored = await call(server, f"/{id}/restore{query}", b"")
    assert restored.status == 200, restored.body


async def until_listed(server, reason):
    while not (found := await listed(server, reason)):  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    return found
