"""The built browser client: its assets, and one HTML file for all of its pages.

They are sent from memory, because Windows Home sends only two files at once: two slow phones would
hold up the hall.
"""

import hashlib
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple, Self

from aiohttp import web

STATIC = files("server.web") / "static"
PAGES = (
    "/",
    "/watch",
    "/phone",
    "/play/{game}",
    "/rules/{game}",
    "/j/{code}",
    "/t/{id}",
    "/r/{id}",
    "/replay",
    "/replay/{id}",
    "/hall/{id}",
    "/referee/{id}",
    "/table/{id}",
    "/print/{id}/{sheet}",
    "/admin",
    "/admin/{id}",
)

_PAGE = "index.html"
_COMPRESSED = {"br": ".br", "gzip": ".gz"}
_TYPES = {
    "css": "text/css; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml",
    "txt": "text/plain; charset=utf-8",
    "woff2": "font/woff2",
}
"""Not `mimetypes`, which on Windows believes whatever other programs put in the registry."""


class _File(NamedTuple):
    body: bytes
    etag: str

    @classmethod
    def of(cls, body: bytes) -> Self:
        return cls(body, hashlib.sha256(body).hexdigest()[:20])


def routes() -> list[web.RouteDef]:
    client = _current_client()

    async def page(request: web.Request) -> web.Response:
        nonlocal client
        client = _current_client()  # `make watch` builds a new one under a running server
        return _answer(request, client, _PAGE)

    async def asset(request: web.Request) -> web.Response:
        return _answer(request, client, f"assets/{request.match_info['name']}")

    return [web.get("/assets/{name}", asset), *(web.get(path, page) for path in PAGES)]


def _current_client() -> dict[str, _File]:
    return _client_of((STATIC / _PAGE).read_bytes())


@lru_cache(maxsize=1)
def _client_of(page: bytes) -> dict[str, _File]:
    """The page names the assets by their hashes, so they change only when it does."""
    assets = {f"assets/{each.name}": each.read_bytes() for each in (STATIC / "assets").iterdir()}
    return {name: _File.of(body) for name, body in {_PAGE: page, **assets}.items()}


def _answer(request: web.Request, client: dict[str, _File], name: str) -> web.Response:
    if (file := client.get(name)) is None:
        raise web.HTTPNotFound
    kind = _TYPES.get(name.rpartition(".")[2], "application/octet-stream")
    headers = {"Content-Type": kind, "Vary": "Accept-Encoding"}
    for encoding, ending in _COMPRESSED.items():
        if encoding in request.headers.get("Accept-Encoding", "") and name + ending in client:
            file, headers["Content-Encoding"] = client[name + ending], encoding
            break
    headers["ETag"] = f'"{file.etag}"'
    if any(held.value == file.etag for held in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    return web.Response(body=file.body, headers=headers)
