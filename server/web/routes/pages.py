"""The built browser client: its assets, and one HTML file for all of its pages."""

from pathlib import Path

from aiohttp import web

STATIC = Path(__file__).parents[1] / "static"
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
    "/print/{id}/{sheet}",
    "/admin",
    "/admin/{id}",
)


def routes() -> list[web.AbstractRouteDef]:
    return [web.static("/assets", STATIC / "assets"), *(web.get(path, _page) for path in PAGES)]


async def _page(request: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html")
