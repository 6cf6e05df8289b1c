"""JSON answers, downloads and refusals over HTTP."""

import re
import unicodedata
from urllib.parse import quote

import msgspec
from aiohttp import web

from engine.refusal import Refusal
from server.protocol.http_answers import HttpRefusal

_STATUSES = {
    "forbidden": 403,
    "not_found": 404,
    "already_here": 409,
    "too_large": 413,
    "too_fast": 429,
    "server_error": 500,
    "damaged": 500,
    "storage_unavailable": 503,
}


def json(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(value)
    return web.Response(body=body, status=status, content_type="application/json")


def compressed_json(encoded: bytes) -> web.Response:
    response = web.Response(body=encoded, content_type="application/json")
    response.enable_compression()
    return response


def download(body: bytes, content_type: str, title: str, ending: str) -> web.Response:
    return web.Response(body=body, headers=download_headers(content_type, title, ending))


def download_headers(content_type: str, title: str, ending: str) -> dict[str, str]:
    name = ("-".join(re.findall(r"\w+", title))[:60] or "plansza") + ending
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    disposition = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}"
    return {"Content-Type": content_type, "Content-Disposition": disposition}


def refused(refusal: Refusal, status: int | None = None) -> web.Response:
    status = status or _STATUSES.get(refusal.code, 400)
    response = json(HttpRefusal(refusal.code, refusal.detail), status)
    if status in (429, 503):
        response.headers["Retry-After"] = "1"
    return response
