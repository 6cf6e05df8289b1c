"""Keeping other sites' pages away from the server, and the server's pages away from other sites."""

import re

from aiohttp import web

from engine.refusal import Refusal

_POLICY = (
    "default-src 'self'; connect-src 'self'{sockets}; img-src 'self' data:; object-src 'none'; "
    "frame-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")
_PROXY_HEADERS = (
    *("X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto"),
    *("Forwarded", "Via", "X-Real-IP"),
)


def require_own(request: web.Request, public_url: str | None) -> None:
    """Refuses a request that another site's page made. A script sends no `Origin`, and passes."""
    origin, host = request.headers.get("Origin"), request.headers.get("Host", "").lower()
    if origin is None or origin.lower() == public_url:
        return
    if not host or origin.lower().partition("://")[2] != host:
        raise Refusal("forbidden", "this page comes from another origin")


def is_forwarded(request: web.Request, public_url: str | None) -> bool:
    """Whether a proxy or a tunnel passed it on. A TCP tunnel shows only in `Host`."""
    given = request.headers
    if any(name in given for name in _PROXY_HEADERS):
        return True
    host = given.get("Host", "").lower()
    named = (given.get("Origin", "").lower(), f"http://{host}", f"https://{host}")
    return public_url in named


def headers(request: web.Request, public_url: str | None) -> dict[str, str]:
    """The security headers of every response."""
    # Older Safaris do not count a socket to the page's own host as 'self'.
    hosts = {request.headers.get("Host", ""), (public_url or "").partition("://")[2]}
    sockets = "".join(f" ws://{h} wss://{h}" for h in sorted(hosts) if _HOST.fullmatch(h))
    return {
        "Content-Security-Policy": _POLICY.format(sockets=sockets),
        "Cross-Origin-Resource-Policy": "same-origin",
        # With no-referrer, some browsers send `Origin: null` on the page's own uploads.
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
