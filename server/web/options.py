"""How the web server is set up, from `plansza serve`'s flags."""

import argparse
import os
import socket
from collections.abc import Callable
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import NamedTuple

from engine.refusal import Refusal
from engine.server_settings import origin_of
from server.arguments import duration
from server.system import logs, network
from server.web.identity import chosen_key

Networks = tuple[IPv4Network | IPv6Network, ...]

METRICS_VARIABLE = "PLANSZA_METRICS_KEY"


class Options(NamedTuple):
    trusted_proxies: Networks = ()
    public_url: str | None = None
    metrics_key: str | None = None
    every_network: bool = False
    stop: Callable[[], None] | None = None
    """Ends the process's server. The console calls it."""
    expiry_seconds: int | None = None
    """How long a finished friendly game is kept. None is for ever."""

    def addresses(self, listener: socket.socket) -> list[str]:
        """Where people reach the server, the likeliest first."""
        return [self.public_url] if self.public_url else network.addresses(listener)


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--trusted-proxies",
        type=networks,
        default=os.environ.get("PLANSZA_TRUSTED_PROXIES", ""),
        metavar="NETWORKS",
        help="whose X-Forwarded-For counts, such as 127.0.0.1,10.0.0.0/8; "
        "default: $PLANSZA_TRUSTED_PROXIES, or nobody's",
    )
    parser.add_argument(
        "--public-url",
        type=_origin,
        default=os.environ.get("PLANSZA_PUBLIC_URL") or None,
        metavar="URL",
        help="where people reach the server through a proxy; default: $PLANSZA_PUBLIC_URL",
    )
    parser.add_argument(
        "--expire-friendly-games",
        type=duration,
        default=os.environ.get("PLANSZA_EXPIRE_FRIENDLY_GAMES") or None,
        metavar="TIME",
        help="on Redis, remove each this long after its end, such as 24h or 7d; "
        "default: $PLANSZA_EXPIRE_FRIENDLY_GAMES, or never",
    )
    parser.add_argument(
        "--log-format",
        type=_log_format,
        default=os.environ.get("PLANSZA_LOG_FORMAT") or None,
        metavar="text|json",
        help="default: $PLANSZA_LOG_FORMAT, or text on a terminal and json elsewhere",
    )


def read(arguments: argparse.Namespace) -> Options:
    logs.configure(arguments.log_format, serving=True)
    return Options(
        arguments.trusted_proxies,
        arguments.public_url,
        chosen_key(METRICS_VARIABLE),
        network.is_everywhere(arguments.host),
        expiry_seconds=arguments.expire_friendly_games,
    )


def networks(text: str) -> Networks:
    try:
        return tuple(ip_network(each, strict=False) for each in text.replace(",", " ").split())
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _origin(text: str) -> str:
    try:
        return origin_of(text)
    except Refusal as refusal:
        raise argparse.ArgumentTypeError(refusal.detail) from None


def _log_format(text: str) -> str:
    if text not in logs.FORMATS:
        raise argparse.ArgumentTypeError(f"expected {' or '.join(logs.FORMATS)}")
    return text
