"""Replays and reviews of games."""

from aiohttp import web

from server.live.hub import Hub


def routes(hub: Hub) -> list[web.RouteDef]:
    return []
