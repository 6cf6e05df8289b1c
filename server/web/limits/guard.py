"""What every HTTP request passes: its origin, its address's allowance, and named refusals."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from engine.refusal import Refusal
from server.store.interface import Unavailable
from server.web import origins, responses
from server.web.identity import bears
from server.web.limits import limits
from server.web.limits.visitors import VISITOR, Visitor, Visitors
from server.web.metrics import Metrics
from server.web.options import Options

log = logging.getLogger(__name__)

_PROBES = ("/healthz", "/readyz")


class Guard:
    def __init__(self, visitors: Visitors, metrics: Metrics, key: str, options: Options) -> None:
        self._visitors = visitors
        self._metrics = metrics
        self._key = key
        self._public_url = options.public_url

    @web.middleware
    async def admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        visitor = request[VISITOR] = self._visitors.of(request)
        try:
            return await self._serve(request, visitor, handler)
        except web.HTTPRequestEntityTooLarge:
            refusal = Refusal("too_large", "the request's body is too large")
        except web.HTTPException:
            raise
        except Refusal as raised:
            refusal = raised
        except Unavailable:
            refusal = Refusal("storage_unavailable", "try again")
        except (web.RequestPayloadError, HttpProcessingError, ConnectionError):
            refusal = Refusal("malformed", "the request's body is damaged or cut short")
        except Exception:  # aiohttp's own answer would be neither JSON nor counted
            route = request.match_info.route.resource
            log.exception("a request failed", extra={"route": route and route.canonical})
            refusal = Refusal("server_error")
        self._metrics.refused(refusal.code)
        if refusal.code == "too_fast":
            visitor.report("requests")
        return responses.refused(refusal)

    async def _serve(
        self, request: web.Request, visitor: Visitor, handler: Handler
    ) -> web.StreamResponse:
        def gone() -> bool:
            return request.transport is None

        free = visitor.local or request.path in _PROBES or bears(request.headers, self._key)
        if not free:
            await visitor.requests.turn(limits.REQUESTS_WAITING, gone)
        if request.method not in ("GET", "HEAD") or request.path == "/ws":
            origins.require_own(request, self._public_url)
        if not request.path.startswith("/api/"):
            return await handler(request)
        if not free:
            if visitor.api_requests >= limits.API_REQUESTS_AT_ONCE:
                raise Refusal("too_fast", "too many requests are in progress")
            await visitor.api.turn(limits.API_REQUESTS_WAITING, gone)
        visitor.api_requests += 1
        try:
            with _brisk_upload(request), nullcontext() if free else _charged(request, visitor):
                response = await handler(request)
            size = response.content_length or 0
            if not free:
                visitor.api.rate.spend(
                    (size + request.content.total_bytes) // limits.API_BYTES_A_REQUEST
                )
            await _send(request, response, size)
            return response
        finally:
            visitor.api_requests -= 1


@contextmanager
def _charged(request: web.Request, visitor: Visitor) -> Iterator[None]:
    if request.method != "POST":
        yield
        return
    if visitor.uploads >= limits.UPLOADS_AT_ONCE or visitor.upload_time.delay() > 0:
        raise Refusal("too_fast", "too many files are coming from your address")
    began = time.monotonic()
    visitor.uploads += 1
    try:
        yield
    finally:
        visitor.uploads -= 1
        visitor.upload_time.spend(time.monotonic() - began)


def _patience(size: int) -> float:
    return limits.TRANSFER_GRACE_SECONDS + size / limits.SLOWEST_BYTES_A_SECOND


@contextmanager
def _brisk_upload(request: web.Request) -> Iterator[None]:
    """Makes whoever reads the body raise a refusal, once it falls behind the slowest pace."""
    loop, body = asyncio.get_running_loop(), request.content
    started = loop.time()

    timer: asyncio.TimerHandle

    def check(had: int) -> None:
        nonlocal timer
        if body.is_eof():
            return
        if body.total_bytes > had:
            timer = loop.call_at(started + _patience(body.total_bytes), check, body.total_bytes)
        else:
            body.set_exception(Refusal("bad_file", "the upload stalled"))

    timer = loop.call_at(started + _patience(0), check, 0)
    try:
        yield
    finally:
        timer.cancel()


async def _send(request: web.Request, response: web.StreamResponse, size: int) -> None:
    """Left to aiohttp, an answer that nobody reads would stay in memory for ever."""
    try:
        async with asyncio.timeout(_patience(size)):
            await response.prepare(request)
            await response.write_eof()
    except (TimeoutError, ConnectionError):
        if request.transport:
            request.transport.abort()
