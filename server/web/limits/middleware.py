"""The middleware that checks every request's origin and limits, and answers refusals as JSON."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from engine.refusal import Refusal
from server.live.salvage import DamageReports
from server.store.interface import DamagedLog, Unavailable
from server.web import origins, responses
from server.web.identity import has_bearer_key
from server.web.limits import limits
from server.web.limits.addresses import CLIENT_ADDRESS, ClientAddress, ClientAddresses
from server.web.metrics import Metrics
from server.web.public_address import PublicAddress

log = logging.getLogger(__name__)

_PROBES = ("/healthz", "/readyz")


class LimitsMiddleware:
    def __init__(
        self,
        addresses: ClientAddresses,
        metrics: Metrics,
        damage: DamageReports,
        key: str,
        public: PublicAddress,
    ) -> None:
        self._addresses = addresses
        self._metrics = metrics
        self._damage = damage
        self._key = key
        self._public = public

    @web.middleware
    async def handle(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        client = request[CLIENT_ADDRESS] = self._addresses.of(request, self._public.url)
        try:
            return await self._serve(request, client, handler)
        except web.HTTPRequestEntityTooLarge:
            refusal = Refusal("too_large", "the request's body is too large")
        except web.HTTPException:
            raise
        except Refusal as raised:
            refusal = raised
        except DamagedLog as damage:
            refusal = self._damage.report(damage)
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
            client.log_limit("requests")
        return responses.refused(refusal)

    async def _serve(
        self, request: web.Request, client: ClientAddress, handler: Handler
    ) -> web.StreamResponse:
        def gone() -> bool:
            return request.transport is None

        exempt = (
            client.local or request.path in _PROBES or has_bearer_key(request.headers, self._key)
        )
        if not exempt:
            await client.requests.acquire(limits.REQUESTS_WAITING, gone)
        if request.method not in ("GET", "HEAD") or request.path == "/ws":
            origins.require_own(request, self._public.url)
        if not request.path.startswith("/api/"):
            return await handler(request)
        if not exempt:
            if client.api_requests >= limits.API_REQUESTS_AT_ONCE:
                raise Refusal("too_fast", "too many requests are in progress")
            await client.api.acquire(limits.API_REQUESTS_WAITING, gone)
        client.api_requests += 1
        try:
            with (
                _upload_deadline(request),
                nullcontext() if exempt else _charging_upload(request, client),
            ):
                response = await handler(request)
            size = response.content_length or 0
            if not exempt:
                client.api.bucket.spend(
                    (size + request.content.total_bytes) // limits.API_BYTES_A_REQUEST
                )
            await _send_with_deadline(request, response, size)
            return response
        finally:
            client.api_requests -= 1


@contextmanager
def _charging_upload(request: web.Request, client: ClientAddress) -> Iterator[None]:
    """Limits an address's uploads in number, and charges each by the time that it takes."""
    if request.method != "POST":
        yield
        return
    if client.uploads >= limits.UPLOADS_AT_ONCE or client.upload_time.delay() > 0:
        raise Refusal("too_fast", "too many files are coming from your address")
    began = time.monotonic()
    client.uploads += 1
    try:
        yield
    finally:
        client.uploads -= 1
        client.upload_time.spend(time.monotonic() - began)


def _seconds_allowed(size: int) -> float:
    return limits.TRANSFER_GRACE_SECONDS + size / limits.SLOWEST_BYTES_A_SECOND


@contextmanager
def _upload_deadline(request: web.Request) -> Iterator[None]:
    """Makes reading the body raise a refusal, once it arrives more slowly than is allowed."""
    loop, body = asyncio.get_running_loop(), request.content
    started = loop.time()

    timer: asyncio.TimerHandle

    def check(had: int) -> None:
        nonlocal timer
        if body.is_eof():
            return
        if body.total_bytes > had:
            timer = loop.call_at(
                started + _seconds_allowed(body.total_bytes), check, body.total_bytes
            )
        else:
            body.set_exception(Refusal("bad_file", "the upload stalled"))

    timer = loop.call_at(started + _seconds_allowed(0), check, 0)
    try:
        yield
    finally:
        timer.cancel()


async def _send_with_deadline(
    request: web.Request, response: web.StreamResponse, size: int
) -> None:
    """Sends the response in time or drops it: aiohttp would hold an unread one for ever."""
    try:
        async with asyncio.timeout(_seconds_allowed(size)):
            await response.prepare(request)
            await response.write_eof()
    except (TimeoutError, ConnectionError):
        if request.transport:
            request.transport.abort()
