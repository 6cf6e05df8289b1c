"""The organiser's backups: listing, making, downloading, uploading and restoring them."""

import asyncio
from datetime import datetime
from functools import partial
from pathlib import Path

from aiohttp import web

from engine.refusal import Refusal
from server.backups.folder import SUFFIX
from server.backups.service import Backups
from server.protocol.backups import BackupList
from server.web import fetching, responses
from server.web.identity import require_organiser
from server.web.socket.endpoint import Sockets

MOST_UPLOADED_BYTES = 200 * 2**20
_CHUNK_BYTES = 2**20


def routes(backups: Backups | None, sockets: Sockets, key: str) -> list[web.RouteDef]:
    def allowed(request: web.Request) -> Backups:
        require_organiser(request.headers, key)
        if backups is None:
            raise Refusal("not_offered_here", "Redis makes its own backups; export a tournament")
        return backups

    async def list_(request: web.Request) -> web.Response:
        require_organiser(request.headers, key)
        return responses.json(await backups.list() if backups else BackupList(False, [], None, 0))

    async def make(request: web.Request) -> web.Response:
        return responses.json(await allowed(request).make("manual"), 201)

    async def upload(request: web.Request) -> web.Response:
        service, size = allowed(request), request.content_length
        if size is None:
            raise Refusal("malformed", "send the file with its Content-Length")
        fetching.require_within(request, MOST_UPLOADED_BYTES)
        return responses.json(await service.add(size, partial(_receive, request, size)), 201)

    async def download(request: web.Request) -> web.Response:
        service = allowed(request)
        backup = await service.find(request.match_info["id"])
        file = service.folder.file(backup).open("rb")
        made = datetime.fromtimestamp(backup.at / 1000)
        name = f"plansza {made:%Y-%m-%d-%H%M%S}"
        headers = responses.download_headers("application/vnd.sqlite3", name, SUFFIX)
        headers["Content-Length"] = str(backup.bytes)  # the time that it may take depends on it
        return web.Response(body=file, headers=headers)

    async def preview(request: web.Request) -> web.Response:
        return responses.json(await allowed(request).preview(request.match_info["id"]))

    async def restore(request: web.Request) -> web.Response:
        service, despite_damage = allowed(request), request.query.get("damaged") == "accept"
        await service.restore(request.match_info["id"], despite_damage, sockets.closed)
        return responses.json(await service.list())

    return [
        web.get("/api/backups", list_),
        web.post("/api/backups", make),
        web.post("/api/backups/upload", upload),
        web.get("/api/backups/{id}", download),
        web.get("/api/backups/{id}/preview", preview),
        web.post("/api/backups/{id}/restore", restore),
    ]


async def _receive(request: web.Request, size: int, path: Path) -> None:
    with await asyncio.to_thread(path.open, "wb") as file:
        async for chunk in request.content.iter_chunked(_CHUNK_BYTES):
            if (size := size - len(chunk)) < 0:
                raise Refusal("bad_file", "send the file uncompressed")
            await asyncio.to_thread(file.write, chunk)
